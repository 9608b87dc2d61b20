#include "core/windows.h"

#include <algorithm>

namespace seqtrawl {

int64_t totalLength(std::span<const Interval> intervals) {
    int64_t total = 0;
    for (const Interval interval : intervals)
        total += interval.length();
    return total;
}

std::vector<Interval> cutWindows(std::span<const Interval> parts, int64_t span, int64_t wanted) {
    const int64_t overlap = span - 1;
    const int64_t share = totalLength(parts) / wanted;
    int64_t longParts = 0, longLength = 0;
    for (const Interval part : parts) {
        longParts += part.length() > share;
        longLength += part.length() > share ? part.length() : 0;
    }
    // Each long part but one may round its number of windows up.
    const int64_t even = std::max(wanted - (longParts - 1), divideUp(wanted, 2));
    const int64_t stride =
        std::max({divideUp(longLength, even), longParts ? share / 2 : share, overlap / 4, int64_t(32)});
    std::vector<Interval> windows;
    windows.reserve(parts.size());
    for (const Interval part : parts) {
        const int64_t fresh = std::max<int64_t>(part.length() - overlap, 1);
        const int64_t step = fresh <= stride ? fresh : divideUp(fresh, divideUp(fresh, stride));
        for (int64_t begin = part.begin; begin < part.begin + fresh && begin < part.end; begin += step)
            windows.push_back({begin, std::min(begin + step + overlap, part.end)});
    }
    const auto longer = [](Interval a, Interval b) { return a.length() > b.length(); };
    if (!std::is_sorted(windows.begin(), windows.end(), longer))
        std::stable_sort(windows.begin(), windows.end(), longer);
    return windows;
}

size_t partContaining(std::span<const Interval> parts, int64_t position) {
    return std::partition_point(parts.begin(), parts.end(), [=](Interval part) { return part.end <= position; }) -
           parts.begin();
}

std::vector<Stretch> mergeStretches(std::vector<Stretch> stretches, std::span<const Interval> parts) {
    std::sort(stretches.begin(), stretches.end(), [](const Stretch &a, const Stretch &b) {
        return a.query != b.query ? a.query < b.query : a.range.begin < b.range.begin;
    });
    std::vector<Stretch> merged;
    for (size_t next = 0; next < stretches.size();) {
        auto [query, range] = stretches[next];
        for (++next;
             next < stretches.size() && stretches[next].query == query && stretches[next].range.begin < range.end;
             ++next)
            range.end = std::max(range.end, stretches[next].range.end);
        for (size_t p = partContaining(parts, range.begin); p < parts.size() && parts[p].begin < range.end; ++p) {
            if (parts[p].length() > 0)
                merged.push_back({query, {std::max(range.begin, parts[p].begin), std::min(range.end, parts[p].end)}});
        }
    }
    return merged;
}

} // namespace seqtrawl
