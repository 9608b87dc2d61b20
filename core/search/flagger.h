#pragma once
#include "core/prune/strategy.h"
#include "core/search/engine_pool.h"

namespace seqtrawl {

/// Finds the stretches of a text in which hits can lie, each probe by its cheapest method. It watches what pruning
/// really costs, and takes a probe back to the full scan when repeats have made that the cheaper. Workers share it.
class Flagger {
public:
    Flagger(const Panel &panel, const SearchPlan &plan, EnginePool &engines, SearchStats &stats);

    /// Stretches by probe and position, which do not overlap and hold every hit whole.
    [[nodiscard]] std::vector<Stretch> flag(const ScanText &text, std::span<const Probe> probes,
                                            const std::stop_token &stop);

private:
    class Pass;

    [[nodiscard]] std::shared_ptr<const Strategy> strategyFor(std::span<const Probe> probes);

    const Panel &panel;
    const SearchPlan &plan;
    EnginePool &engines;
    SearchStats &stats;
    std::mutex mutex;
    std::shared_ptr<const Strategy> strategy;
    std::vector<Probe> chosenFor;
    int64_t basesWhenChosen = 0;
    /// For each probe, the seconds that pruning has saved. Once it is below zero, the probe is no longer pruned.
    std::vector<std::atomic<double>> credits;
};

} // namespace seqtrawl
