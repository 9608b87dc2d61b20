#pragma once
#include "chain/dp/anchor.h"
#include "core/interval.h"

#include <span>
#include <vector>

namespace seqtrawl {

/// Anchors that rise on both read and target. On the reverse strand, positions count on the read turned round.
struct Chain {
    struct Step {
        int64_t targetEnd; ///< Just past the anchor, like `readEnd`.
        int32_t readEnd;
        int32_t span;
        int32_t score; ///< Of the chain up to here.
    };
    uint32_t target = 0; ///< As in Anchor.
    std::vector<Step> steps;

    [[nodiscard]] int32_t record() const { return int32_t(target / 2); }
    [[nodiscard]] Strand strand() const { return target % 2 ? Strand::Minus : Strand::Plus; }
    [[nodiscard]] int32_t score() const { return steps.back().score; }
    [[nodiscard]] Interval readRange() const { return {steps[0].readEnd - steps[0].span, steps.back().readEnd}; }
    /// A compressed seed may span fewer bases on the target than on the read, so the start is near, not exact.
    [[nodiscard]] Interval targetRange() const {
        return {std::max<int64_t>(steps[0].targetEnd - steps[0].span, 0), steps.back().targetEnd};
    }
};

/// A range of a read, as counted from its other end.
[[nodiscard]] inline Interval turnedRound(Interval range, int64_t readBases) {
    return {readBases - range.end, readBases - range.begin};
}

/// Follows the links back from the best ends. An anchor goes to one chain only, and a chain begins where it would
/// gain nothing by going on, or lose more than `mostDrop` on the way. Weak chains are left out.
[[nodiscard]] std::vector<Chain> traceChains(std::span<const Anchor> anchors, std::span<const Link> links,
                                             int32_t mostDrop);

} // namespace seqtrawl
