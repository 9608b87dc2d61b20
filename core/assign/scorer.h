#pragma once
#include "core/assign/plan.h"
#include "core/assign/stats.h"
#include "core/assign/winners.h"

namespace seqtrawl {

/// Finds the best score of reads, and the places that tie for it.
class ReadScorer {
public:
    ReadScorer(const AssignSettings &settings, const References &references, const AssignPlan &plan,
               EnginePool &engines, AssignStats &stats)
        : settings(settings), scoring(settings.scoring()), references(references), plan(plan), engines(engines),
          stats(stats) {}

    /// Fills in the verdicts but for their paths, and returns the paths that are wanted.
    [[nodiscard]] std::vector<Winner> score(std::vector<FreshRead> reads, const std::stop_token &stop) const;

private:
    void scoreSorted(std::span<const FreshRead> reads, bool onHost, std::vector<Winner> &winners,
                     const std::stop_token &stop) const;
    void judge(const FreshRead &read, int32_t score, std::span<const References::Entry> ties,
               std::vector<Winner> &winners) const;

    const AssignSettings &settings;
    const Scoring scoring;
    const References &references;
    const AssignPlan &plan;
    EnginePool &engines;
    AssignStats &stats;
};

} // namespace seqtrawl
