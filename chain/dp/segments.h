#pragma once
// How far back an anchor reaches. All scorings here have their effective limits.
#include "chain/dp/anchor.h"
#include "core/interval.h"

#include <algorithm>
#include <span>

namespace seqtrawl {

/// The distance on the target, or one more than a link may cross if it is more than that.
[[nodiscard]] inline uint32_t clippedGap(const Anchor &earlier, const Anchor &later, const ChainScoring &scoring) {
    const uint32_t otherTarget = earlier.target == later.target ? 0 : UINT32_MAX;
    return std::min((later.targetPosition - earlier.targetPosition) | otherTarget, uint32_t(scoring.maxTargetGap) + 1);
}

[[nodiscard]] inline bool areNear(const Anchor &earlier, const Anchor &later, const ChainScoring &scoring) {
    return clippedGap(earlier, later, scoring) <= uint32_t(scoring.maxTargetGap);
}

/// The first anchor of the range of anchor `i`, or `i` if that is empty.
[[nodiscard]] inline int64_t rangeStart(std::span<const Anchor> anchors, int64_t i, const ChainScoring &scoring) {
    return std::partition_point(anchors.begin() + std::max<int64_t>(0, i - scoring.maxPredecessors),
                                anchors.begin() + i,
                                [&](const Anchor &earlier) { return !areNear(earlier, anchors[i], scoring); }) -
           anchors.begin();
}

/// The run of anchors around anchor `i` in which each is near the next. No link leaves it.
[[nodiscard]] inline Interval segmentAround(std::span<const Anchor> anchors, int64_t i, const ChainScoring &scoring) {
    Interval segment{i, i + 1};
    while (segment.begin > 0 && areNear(anchors[segment.begin - 1], anchors[segment.begin], scoring))
        --segment.begin;
    while (segment.end < std::ssize(anchors) && areNear(anchors[segment.end - 1], anchors[segment.end], scoring))
        ++segment.end;
    return segment;
}

} // namespace seqtrawl
