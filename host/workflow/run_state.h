#pragma once
#include "host/workflow/channel.h"
#include "host/workflow/engine.h"

#include <set>

namespace seqtrawl::flow {

/// What the elements of one run share.
struct RunState {
    Graph graph;
    std::shared_ptr<RunMonitor> monitor;
    std::deque<Channel> channels;               ///< By edge.
    std::vector<std::vector<InputEntry>> files; ///< By stage.
    std::set<std::string> inputPaths;           ///< Canonical.
    std::map<size_t, Shortcut> shortcuts;       ///< By the edge that each replaces.
};

/// Finds where a reader's files can go straight to a search. It opens them, to learn their alphabet.
[[nodiscard]] std::map<size_t, Shortcut> findShortcuts(const RunState &run);
/// The edges that lead on from the stage, however far.
[[nodiscard]] std::vector<Edge> edgesBelow(const Graph &graph, size_t stage);

/// Runs the element, whose errors it traces to their attribute and line.
[[nodiscard]] std::unique_ptr<Task> makeStageTask(RunState &run, size_t stage);

} // namespace seqtrawl::flow
