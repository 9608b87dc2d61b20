#include "core/search/filter.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace seqtrawl {
namespace {

/// A set of positions, on a line or on a circle.
class Coverage {
public:
    explicit Coverage(int64_t period) : period(period) {}

    [[nodiscard]] bool touches(Interval range) const {
        const auto [first, second] = unwrap(range);
        return touchesLinear(first) || (second.length() > 0 && touchesLinear(second));
    }

    void add(Interval range) {
        const auto [first, second] = unwrap(range);
        addLinear(first);
        if (second.length() > 0)
            addLinear(second);
    }

private:
    [[nodiscard]] std::pair<Interval, Interval> unwrap(Interval range) const {
        if (period == 0)
            return {range, {}};
        const int64_t begin = range.begin % period, end = begin + std::min(range.length(), period);
        return {{begin, std::min(end, period)}, {0, end - period}};
    }

    [[nodiscard]] bool touchesLinear(Interval range) const {
        const auto next = beginByEnd.upper_bound(range.begin);
        return next != beginByEnd.end() && next->second < range.end;
    }

    void addLinear(Interval range) {
        auto next = beginByEnd.lower_bound(range.begin);
        for (; next != beginByEnd.end() && next->second <= range.end; next = beginByEnd.erase(next))
            range = {std::min(range.begin, next->second), std::max(range.end, next->first)};
        beginByEnd.emplace_hint(next, range.end, range.begin);
    }

    int64_t period;
    std::map<int64_t, int64_t> beginByEnd;
};

/// The positions that two candidates may not share.
Interval footprint(Interval range, Filter filter, Strand strand) {
    if (filter == Filter::Intersections)
        return range;
    return strand == Strand::Plus ? Interval{range.begin, range.begin + 1} : Interval{range.end - 1, range.end};
}

} // namespace

std::vector<Verdict> judge(std::span<const Candidate> candidates, Filter filter, Strand strand, Interval settled,
                           int64_t period) {
    std::vector<Verdict> verdicts(candidates.size(), Verdict::Kept);
    if (filter == Filter::None)
        return verdicts;
    std::vector<size_t> order(candidates.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](size_t a, size_t b) {
        const Candidate &x = candidates[a], &y = candidates[b];
        return x.score != y.score ? x.score > y.score : x.range < y.range;
    });
    Coverage kept(period), open(period);
    for (const size_t index : order) {
        const Interval range = footprint(candidates[index].range, filter, strand);
        if (kept.touches(range)) {
            verdicts[index] = Verdict::Dropped;
        } else if (!settled.contains(range) || open.touches(range)) {
            verdicts[index] = Verdict::Open;
            open.add(range);
        } else {
            kept.add(range);
        }
    }
    return verdicts;
}

} // namespace seqtrawl
