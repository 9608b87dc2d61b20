#include "host/scripting.h"
#include "host/workflow/run_state.h"
#include "io/text.h"

#include <algorithm>
#include <filesystem>
#include <utility>

namespace seqtrawl::flow {
namespace {

constexpr int64_t kBundleBytes = 512 << 10;

/// A step on the way up from a message to the one that a reader sent.
struct Ancestor {
    const Bundle *bundle;
    size_t row;

    void climb() {
        row = bundle->parentRows[row];
        bundle = bundle->parent.get();
    }
    [[nodiscard]] const Value &operator[](size_t slot) const { return bundle->values[row * bundle->width + slot]; }
};

const Value *valueFrom(const Packet &packet, const Source &source) {
    size_t passed = 0;
    for (Ancestor at{packet.bundle.get(), packet.row}; at.bundle; at.climb()) {
        passed += size_t(std::count(source.through.begin(), source.through.end(), at.bundle->stage));
        if (at.bundle->stage == source.stage)
            return passed == source.through.size() && at[source.slot].index() > 0 ? &at[source.slot] : nullptr;
    }
    return nullptr;
}

class StageTask final : public Task, public ElementContext {
public:
    StageTask(RunState &state, size_t index)
        : state(state), graph(state.graph), index(index), stage(graph.stages()[index]), current(stage.settings),
          inlets(stage.sources.size()) {
        for (size_t e = 0; e < graph.edges().size(); ++e) {
            const Edge &edge = graph.edges()[e];
            if (edge.to == index && state.shortcuts.contains(e))
                shortEdge = e;
            else if (edge.to == index)
                inlets[edge.port].edges.push_back(e);
            if (edge.from == index)
                outlets.push_back(e);
        }
    }

    [[nodiscard]] Message title() const override { return Message::verbatim(graph.workflow().elements[index].name); }

    void run(TaskContext &context) override {
        running = &context;
        stop = context.stopToken();
        std::optional<Error> failure;
        try {
            stage.type->run(*this);
            // What is left unread would hold up the senders.
            for (size_t port = 0; port < inlets.size(); ++port) {
                while (take(port))
                    continue;
            }
            flush();
        } catch (const Error &error) {
            failure = error.kind == Error::Kind::Cancelled ? error : Error(graph.describe(graph.trace(index, error)));
        }
        scripts.reset(); // On the thread that made it.
        if (failure)
            throw Error(*failure);
        for (const size_t edge : outlets)
            state.channels[edge].close();
    }

    TaskContext &task() override { return *running; }
    [[nodiscard]] const std::string &id() const override { return graph.workflow().elements[index].id; }
    [[nodiscard]] const Folders &folders() const override { return graph.folders(); }
    [[nodiscard]] bool scripted() const override { return !stage.scripts.empty(); }
    void wrote(const std::string &path) override { state.monitor->addOutput(path); }
    InputFacts &ownInput() override { return input; }

    const Settings &settings(const Packet *packet) override {
        if (!scripted() || (!packet && !inlets.empty()))
            return current;
        if (!scripts)
            scripts = makeScriptEngine(*running);
        for (const Property &script : stage.scripts) {
            if (packet)
                showSlots(*packet, script.value);
            try {
                setAttribute(current, *stage.type->attribute(script.name), scripts->evaluate(script.value), folders());
            } catch (Error &error) {
                error.option = script.name;
                throw;
            }
        }
        return current;
    }

    std::vector<InputEntry> files() override {
        for (const Property &script : stage.scripts) {
            if (stage.type->attribute(script.name)->role == Attribute::Role::Inputs)
                return listFiles(inputEntries(settings(nullptr).text(script.name)), folders());
        }
        return state.files[index];
    }

    [[nodiscard]] bool isInput(const std::string &path) const override {
        std::error_code missing;
        const std::string canonical = std::filesystem::canonical(path, missing);
        return !missing && state.inputPaths.contains(canonical);
    }

    [[nodiscard]] const Shortcut *shortcut() const override {
        return shortEdge ? &state.shortcuts.at(*shortEdge) : nullptr;
    }

    void countRecords(int64_t records, int64_t sent) override {
        state.monitor->addMessages(graph.edges().at(shortEdge.value_or(SIZE_MAX)).link, records);
        for (const Edge &edge : edgesBelow(graph, index))
            state.monitor->addMessages(edge.link, records - sent);
    }

    std::optional<Packet> take(size_t port) override {
        throwIfCancelled(stop);
        Inlet &inlet = inlets[port];
        while (!inlet.bundle || inlet.row == inlet.bundle->size()) {
            if (inlet.edges.empty())
                return {};
            inlet.row = 0;
            inlet.bundle.reset();
            if (!(inlet.bundle = state.channels[inlet.edges.front()].pop(stop)))
                inlet.edges.pop_front();
            else if (port + 1 == inlets.size())
                running->setProgress(inlet.bundle->input.progress);
        }
        return Packet{inlet.bundle, inlet.row++, port};
    }

    [[nodiscard]] const Value *value(const Packet &packet, std::string_view slot, size_t skipped) const override {
        const std::vector<Slot> &contents = stage.type->inputs[packet.port].contents;
        for (size_t s = 0; s < contents.size(); ++s) {
            if (contents[s].name != slot || (skipped > 0 && !contents[s].list))
                continue;
            for (const Source &source : stage.sources[packet.port][s]) {
                if (const Value *found = valueFrom(packet, source); found && skipped-- == 0)
                    return found;
            }
        }
        return nullptr;
    }

    [[nodiscard]] bool wanted(std::string_view slot) const override {
        for (const Stage &other : graph.stages()) {
            for (const Property &script : other.scripts) {
                if (contains(script.value, slot))
                    return true;
            }
            for (const auto &port : other.sources) {
                for (const std::vector<Source> &sources : port) {
                    const auto isThat = [&](const Source &s) {
                        return s.stage == index && graph.addressOf(s).part == slot;
                    };
                    if (std::any_of(sources.begin(), sources.end(), isThat))
                        return true;
                }
            }
        }
        return false;
    }

    [[nodiscard]] bool alignmentsWanted() const override {
        return std::ranges::any_of(edgesBelow(graph, index), [this](const Edge &edge) {
            const Stage &below = graph.stages()[edge.to];
            return below.type->needsAlignments &&
                   (!below.scripts.empty() || below.type->needsAlignments(below.settings));
        });
    }

    void send(const Packet *cause, std::span<Value> values) override {
        if (open && (cause ? open->parent != cause->bundle : open->parent || open->input.path != input.path))
            flush();
        if (!open) {
            open = std::make_shared<Bundle>(Bundle{index, cause ? cause->bundle : nullptr});
            open->input = cause ? cause->bundle->input : input;
            open->width = values.size();
            open->values.reserve(lastSize * values.size());
        }
        open->parentRows.push_back(cause ? uint32_t(cause->row) : 0);
        for (Value &value : values) {
            open->bytes += weightBytes(value);
            open->values.push_back(std::move(value));
        }
        if (open->bytes >= kBundleBytes || (cause && cause->row + 1 == cause->bundle->size()))
            flush();
    }

private:
    struct Inlet {
        std::deque<size_t> edges; ///< Those not yet drained.
        BundlePtr bundle;
        size_t row = 0;
    };

    void flush() {
        throwIfCancelled(stop);
        if (!open)
            return;
        lastSize = open->size();
        if (inlets.empty())
            running->setProgress(open->input.progress = input.progress);
        const BundlePtr bundle = std::exchange(open, nullptr);
        for (const size_t edge : outlets) {
            state.channels[edge].push(bundle, stop);
            state.monitor->addMessages(graph.edges()[edge].link, int64_t(bundle->size()));
        }
    }

    /// Makes a variable of each slot upstream that the script mentions: what is bound, or else the nearest.
    void showSlots(const Packet &packet, const std::string &script) {
        std::set<std::string_view> shown;
        for (Ancestor at{packet.bundle.get(), packet.row}; at.bundle; at.climb()) {
            const std::span<const Slot> offered = graph.outputSlots(at.bundle->stage);
            for (size_t slot = 0; slot < offered.size(); ++slot) {
                const std::string &name = offered[slot].name;
                const Value *bound = value(packet, name, 0);
                if (contains(script, name) && shown.insert(name).second)
                    scripts->set(name, bound ? *bound : at[slot]);
            }
        }
    }

    RunState &state;
    const Graph &graph;
    const size_t index;
    const Stage &stage;
    TaskContext *running = nullptr;
    std::stop_token stop;
    Settings current;
    std::unique_ptr<ScriptEngine> scripts;
    std::vector<Inlet> inlets;
    std::vector<size_t> outlets;
    std::optional<size_t> shortEdge;
    std::shared_ptr<Bundle> open;
    size_t lastSize = 0;
    InputFacts input;
};

} // namespace

std::unique_ptr<Task> makeStageTask(RunState &run, size_t stage) {
    return std::make_unique<StageTask>(run, stage);
}

} // namespace seqtrawl::flow
