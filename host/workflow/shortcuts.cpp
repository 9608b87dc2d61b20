#include "host/workflow/run_state.h"
#include "io/sequence_file.h"

#include <algorithm>
#include <filesystem>

namespace seqtrawl::flow {
namespace {

/// Hits know their record, but do not bring its own annotations.
bool bindsAnnotationsOf(const Graph &graph, const Stage &stage, size_t reader) {
    for (const std::vector<Source> &sources : stage.sources.back()) {
        for (const Source &source : sources) {
            if (source.stage == reader && graph.outputSlots(reader)[source.slot].type == SlotType::Annotations)
                return true;
        }
    }
    return false;
}

RecordDetail detailNeededBelow(const Graph &graph, size_t reader, size_t search) {
    RecordDetail most = RecordDetail::Name;
    for (const Edge &edge : edgesBelow(graph, search)) {
        const Stage &stage = graph.stages()[edge.to];
        if (!stage.type->needsOfRecords || !stage.scripts.empty() || bindsAnnotationsOf(graph, stage, reader))
            return RecordDetail::Residues;
        most = std::max(most, stage.type->needsOfRecords(stage.settings));
    }
    return most;
}

bool onlyHitsBelow(const Graph &graph, size_t search) {
    return std::ranges::all_of(edgesBelow(graph, search), [&](const Edge &edge) {
        return graph.stages()[edge.to].type->inputs[edge.port].contents.at(0).type == SlotType::Hits;
    });
}

/// Nothing for pipes, and for files that one search could not take together. The reader deals with those.
std::optional<Alphabet> sharedAlphabet(const std::vector<std::string> &paths) {
    std::optional<Alphabet> shared;
    for (const std::string &path : paths) {
        if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored))
            return {};
        try {
            SequenceFile file(path, {});
            if (!file.hasResidues() || file.alphabet() != shared.value_or(file.alphabet()))
                return {};
            shared = file.alphabet();
        } catch (const Error &) {
            return {};
        }
    }
    return shared;
}

} // namespace

std::vector<Edge> edgesBelow(const Graph &graph, size_t stage) {
    std::vector<Edge> below;
    for (const Edge &edge : graph.edges()) {
        if (std::ranges::count(graph.ancestors({edge.from}, false), stage) > 0)
            below.push_back(edge);
    }
    return below;
}

std::map<size_t, Shortcut> findShortcuts(const RunState &run) {
    const std::vector<Edge> &edges = run.graph.edges();
    std::map<size_t, Shortcut> shortcuts;
    for (size_t e = 0; e < edges.size(); ++e) {
        const Edge &edge = edges[e];
        const Stage &reader = run.graph.stages()[edge.from], &search = run.graph.stages()[edge.to];
        const auto sharesAnEnd = [&](const Edge &other) {
            return other.from == edge.from || (other.to == edge.to && other.port == edge.port);
        };
        if (!reader.type->readsPlainly || !reader.type->readsPlainly(reader.settings) || !reader.scripts.empty() ||
            !search.type->takesShortcut || edge.port + 1 != search.sources.size() || !search.scripts.empty() ||
            std::ranges::count_if(edges, sharesAnEnd) > 1)
            continue;
        const RecordDetail detail =
            search.type->carriesSlots ? detailNeededBelow(run.graph, edge.from, edge.to) : RecordDetail::Name;
        std::vector<std::string> paths;
        for (const InputEntry &file : run.files[edge.from])
            paths.push_back(file.path);
        if (const auto alphabet = detail == RecordDetail::Residues ? std::nullopt : sharedAlphabet(paths))
            shortcuts[e] = {std::move(paths), *alphabet, detail == RecordDetail::Length,
                            onlyHitsBelow(run.graph, edge.to)};
    }
    return shortcuts;
}

} // namespace seqtrawl::flow
