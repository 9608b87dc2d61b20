#pragma once
#include "core/backend.h"

namespace seqtrawl {

[[nodiscard]] constexpr int64_t divideUp(int64_t a, int64_t b) {
    return (a + b - 1) / b;
}

[[nodiscard]] int64_t totalLength(std::span<const Interval> intervals);

/// Cuts parts into windows that a kernel scans side by side, each from an empty state. Any `span` neighbouring
/// positions of a part lie together in some window. The windows come longest first, so that neighbours end together,
/// and number at most `wanted` where the parts are few and long.
[[nodiscard]] std::vector<Interval> cutWindows(std::span<const Interval> parts, int64_t span, int64_t wanted);

/// All that an alignment of `span` positions can reach while it covers one of `flagged`.
[[nodiscard]] inline Interval widened(Interval flagged, int64_t span) {
    return {flagged.begin - span + 1, flagged.end + span - 1};
}

/// The index of the first part that ends after `position`.
[[nodiscard]] size_t partContaining(std::span<const Interval> parts, int64_t position);

/// Sorts stretches by query and position, cuts them at the ends of parts, and joins those that overlap within a part.
[[nodiscard]] std::vector<Stretch> mergeStretches(std::vector<Stretch> stretches, std::span<const Interval> parts);

/// Appends a stretch, or extends the last one if it goes on from there.
inline void addStretch(std::vector<Stretch> &stretches, Stretch next) {
    if (!stretches.empty() && stretches.back().query == next.query && stretches.back().range.end == next.range.begin)
        stretches.back().range.end = next.range.end;
    else
        stretches.push_back(next);
}

} // namespace seqtrawl
