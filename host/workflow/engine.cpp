#include "host/workflow/engine.h"

#include "host/workflow/run_state.h"

#include <algorithm>
#include <filesystem>

namespace seqtrawl::flow {
namespace {

/// An element drains its links one after another. If what feeds a link that is waiting its turn also feeds one that
/// others wait behind, a full queue would stop both for ever, so that link's queue may grow.
std::vector<bool> edgesThatMayGrow(const Graph &graph) {
    const std::vector<Edge> &edges = graph.edges();
    std::vector<bool> waits(edges.size()), awaited(edges.size());
    for (size_t a = 0; a < edges.size(); ++a) {
        for (size_t b = 0; b < edges.size(); ++b) {
            if (edges[a].to == edges[b].to && std::pair(edges[a].port, a) < std::pair(edges[b].port, b))
                awaited[a] = waits[b] = true;
        }
    }
    std::vector<int> awaitedEdgesFed(graph.stages().size());
    for (size_t e = 0; e < edges.size(); ++e) {
        for (const size_t stage : graph.ancestors({edges[e].from}, false))
            awaitedEdgesFed[stage] += awaited[e];
    }
    std::vector<bool> grows(edges.size());
    for (size_t e = 0; e < edges.size(); ++e) {
        for (const size_t stage : graph.ancestors({edges[e].from}, false))
            grows[e] = grows[e] || (waits[e] && awaitedEdgesFed[stage] > int(awaited[e]));
    }
    return grows;
}

class WorkflowTask final : public Task {
public:
    WorkflowTask(Graph graph, std::shared_ptr<RunMonitor> monitor) : state{std::move(graph), std::move(monitor)} {
        state.graph.requireValid();
        if (!state.monitor)
            state.monitor = std::make_shared<RunMonitor>(state.graph.workflow());
        for (const bool grows : edgesThatMayGrow(state.graph))
            state.channels.emplace_back(!grows);
    }

    [[nodiscard]] Message title() const override { return Message("workflow %1", state.graph.workflow().name); }

    /// Folders are listed now, before any element writes into them.
    TaskPlan plan() override {
        const Graph &graph = state.graph;
        for (size_t stage = 0; stage < graph.stages().size(); ++stage) {
            try {
                state.files.push_back(listFiles(graph.stages()[stage].inputs, graph.folders()));
            } catch (const Error &error) {
                throw Error(graph.describe(graph.trace(stage, error)));
            }
            std::error_code ignored;
            for (const InputEntry &file : state.files.back())
                state.inputPaths.insert(std::filesystem::canonical(file.path, ignored));
            const Stage &element = graph.stages()[stage];
            for (const Attribute &attribute : element.type->attributes) {
                if (attribute.role != Attribute::Role::InputFile)
                    continue;
                for (const std::string &path : element.settings.values(attribute.option.name))
                    state.inputPaths.insert(std::filesystem::canonical(path, ignored));
            }
        }
        state.shortcuts = findShortcuts(state);
        TaskPlan plan;
        for (const Problem &problem : graph.problems())
            plan.warnings.push_back(graph.describe(problem));
        return plan;
    }

    void run(TaskContext &context) override {
        std::vector<std::unique_ptr<Task>> subtasks;
        subtasks.reserve(state.files.size());
        for (size_t stage = 0; stage < state.files.size(); ++stage) {
            const auto replaces = [&](const auto &shortcut) {
                return state.graph.edges()[shortcut.first].from == stage;
            };
            if (std::ranges::none_of(state.shortcuts, replaces))
                subtasks.push_back(makeStageTask(state, stage));
        }
        context.runSubtasks(std::move(subtasks));
        for (const std::string &path : state.monitor->outputs())
            context.note(Message("Wrote %1.", path));
    }

private:
    RunState state;
};

} // namespace

std::unique_ptr<Task> makeWorkflowTask(Graph graph, std::shared_ptr<RunMonitor> monitor) {
    return std::make_unique<WorkflowTask>(std::move(graph), std::move(monitor));
}

} // namespace seqtrawl::flow
