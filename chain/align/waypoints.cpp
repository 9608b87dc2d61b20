#include "chain/align/waypoints.h"

#include <algorithm>

namespace seqtrawl {
namespace {

constexpr int64_t kWaypointBases = 200;
/// A stretch this long is trusted, whatever jumps lie beside it.
constexpr int64_t kTrustedBases = 500;
/// After this far, a doubtful waypoint is better than none.
constexpr int64_t kFurthestBases = 2000;

/// Steps that keep to about one diagonal.
struct SteadyStretch {
    size_t first, last;
    int64_t jumpBefore = 0, jumpAfter = 0;
};

int64_t basesBetween(const Chain::Step &a, const Chain::Step &b) {
    return std::min<int64_t>(b.readEnd - a.readEnd, b.targetEnd - a.targetEnd);
}

std::vector<SteadyStretch> steadyStretches(std::span<const Chain::Step> steps) {
    std::vector<SteadyStretch> stretches{{0, 0}};
    for (size_t i = 1; i < steps.size(); ++i) {
        const Chain::Step &a = steps[i - 1], &b = steps[i];
        const int64_t jump = std::abs((b.readEnd - a.readEnd) - (b.targetEnd - a.targetEnd));
        if (jump > 10 + basesBetween(a, b) / 10) { // More than a noisy read's own insertions add up to.
            stretches.back().jumpAfter = jump;
            stretches.push_back({i, i, jump});
        }
        stretches.back().last = i;
    }
    return stretches;
}

} // namespace

std::vector<size_t> chooseWaypoints(std::span<const Chain::Step> steps) {
    const std::vector<SteadyStretch> stretches = steadyStretches(steps);
    const auto basesOf = [&](const SteadyStretch &stretch) {
        return steps[stretch.first].span + basesBetween(steps[stretch.first], steps[stretch.last]);
    };
    const auto longest = std::max_element(stretches.begin(), stretches.end(),
                                          [&](const auto &a, const auto &b) { return basesOf(a) < basesOf(b); });
    const auto isTrusted = [&](const SteadyStretch &stretch) {
        return &stretch == &*longest ||
               basesOf(stretch) >= std::min(2 * (stretch.jumpBefore + stretch.jumpAfter), kTrustedBases);
    };
    const std::span trimmed(std::find_if(stretches.begin(), stretches.end(), isTrusted),
                            std::find_if(stretches.rbegin(), stretches.rend(), isTrusted).base());

    std::vector<size_t> waypoints{trimmed.front().first};
    for (const SteadyStretch &stretch : trimmed) {
        const int64_t spacing = isTrusted(stretch) ? kWaypointBases : kFurthestBases;
        for (size_t i = stretch.first; i <= stretch.last; ++i) {
            const int64_t bases = basesBetween(steps[waypoints.back()], steps[i]);
            if (bases >= spacing || (bases > 0 && i == trimmed.back().last))
                waypoints.push_back(i);
        }
    }
    return waypoints;
}

} // namespace seqtrawl
