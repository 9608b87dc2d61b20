#pragma once
#include "chain/chains.h"
#include "chain/preset.h"
#include "core/mapping.h"

namespace seqtrawl {

/// A place that a read may have. One that no better place hides *leads*, and becomes primary or supplementary.
struct Candidate {
    Mapping mapping;                    ///< Without its role, quality and seeds.
    const Chain *chain = nullptr;       ///< Which it is, or is a piece of.
    std::span<const Chain::Step> steps; ///< Those that lie in it.
    int64_t merit = 0;                  ///< The chain's score or, once aligned, the path's merit.

    std::optional<size_t> leader; ///< The candidate that hides it.
    int32_t runnerUpScore = 0;    ///< Of the chains that it hides.
    int64_t runnerUpMerit = 0;
    int32_t rivals = 0; ///< Hidden ones that are about as good.

    [[nodiscard]] int32_t score() const;
};

/// Sorts the best first, and finds each one's leader. `tieBreaker` spreads reads over equal copies of a repeat.
void rankCandidates(std::vector<Candidate> &candidates, const Preset &preset, uint64_t tieBreaker);
/// Of ranked candidates, whether each leads or is among the few secondary ones that come near their leader.
[[nodiscard]] std::vector<bool> worthReporting(std::span<const Candidate> candidates, const Preset &preset);
/// The share of `range` that none of `others` covers, from 0 to 1.
[[nodiscard]] double uncoveredShare(Interval range, std::vector<Interval> others);
/// From 0 to 60. `uniqueShare` is how much of the read's evidence was not lost to the cap on repetitive seeds.
[[nodiscard]] uint8_t mappingQuality(const Candidate &leader, double uniqueShare, const Preset &preset);

} // namespace seqtrawl
