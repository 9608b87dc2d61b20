#include "chain/dp/reference_chain.h"

#include <algorithm>
#include <cmath>

namespace seqtrawl {
namespace {

/// A parabola through each octave. It is minimap2's approximation, which equal scores call for.
float roughLog2(float value) {
    int exponent = 0;
    const float mantissa = 2 * std::frexp(value, &exponent);
    return float(exponent - 2) + ((-0.34484843F * mantissa + 2.02466578F) * mantissa - 0.67487759F);
}

} // namespace

void chainPlainly(const ReadAnchors &read, const ChainScoring &scoring) {
    const auto &[anchors, links] = read;
    const int64_t maxTargetGap = std::max(scoring.maxTargetGap, scoring.bandwidth);
    const int64_t maxReadGap = std::min<int64_t>(maxTargetGap, std::max(scoring.maxReadGap, scoring.bandwidth));
    const auto targetGap = [&](int64_t j, int64_t i) {
        return int64_t(read.anchors[i].targetPosition) - read.anchors[j].targetPosition;
    };
    const auto near = [&](int64_t j, int64_t i) {
        return read.anchors[j].target == read.anchors[i].target && targetGap(j, i) <= maxTargetGap;
    };
    const auto tryLink = [&](int64_t j, int64_t i) {
        const int64_t readGap = read.anchors[i].readPosition - read.anchors[j].readPosition;
        const int64_t shorter = std::min(readGap, targetGap(j, i)), drift = std::abs(readGap - targetGap(j, i));
        if (shorter <= 0 || readGap > maxReadGap || drift > scoring.bandwidth)
            return;
        int64_t score = read.links[j].score + std::min<int64_t>(shorter, read.anchors[j].span);
        if (drift > 0 || shorter > read.anchors[j].span) {
            const float linear = scoring.gapPenalty * float(drift) + scoring.skipPenalty * float(shorter);
            score -= int64_t(linear + (drift > 0 ? 0.5F * roughLog2(float(drift + 1)) : 0.0F));
        }
        if (score > read.links[i].score)
            read.links[i] = {int32_t(score), int32_t(i - j)};
    };

    for (int64_t i = 0, first = 0, leader = 0; i < std::ssize(anchors); ++i) {
        while (!near(first, i) || i - first > scoring.maxPredecessors)
            ++first;
        links[i] = {anchors[i].span, 0};
        for (int64_t j = i - 1; j >= first; --j)
            tryLink(j, i);
        if (!near(leader, i)) {
            leader = i;
            for (int64_t j = first; j < i; ++j)
                if (j == first || links[j].score >= links[leader].score)
                    leader = j;
        }
        if (leader < first - 1)
            tryLink(leader, i);
        if (links[i].score > links[leader].score)
            leader = i;
    }
}

} // namespace seqtrawl
