#pragma once
#include "core/search/plan.h"
#include "core/search/stats.h"
#include "core/sequence_source.h"

namespace seqtrawl {

struct SearchListener {
    /// Called in output order, one call at a time, with the share of the targets that is done.
    std::function<void(HitBatch, double progress)> publish;
    MessageSink warn;
    std::stop_token stop;
};

/// A search from its settings to its hits.
class Search {
public:
    /// Checks the input and makes the plan.
    Search(SearchSettings settings, std::vector<Pattern> patterns, std::shared_ptr<SequenceSource> source,
           const BackendList &backends, RunSettings run, const MessageSink &warn);

    [[nodiscard]] const Panel &panel() const { return patternPanel; }
    [[nodiscard]] const SearchPlan &plan() const { return searchPlan; }
    [[nodiscard]] const SearchStats &stats() const { return counters; }

    /// Runs once, on the calling thread and on as many more as the plan has.
    void run(const SearchListener &listener);

private:
    class Run;

    std::shared_ptr<SequenceSource> targets;
    RunSettings runSettings;
    Panel patternPanel;
    SearchPlan searchPlan;
    SearchStats counters;
};

} // namespace seqtrawl
