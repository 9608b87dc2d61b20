#include "ui/model/coverage.h"

#include <algorithm>

namespace seqtrawl::ui {

Coverage::Coverage(const std::vector<Interval> &covered) {
    std::vector<std::pair<int64_t, int>> edges;
    edges.reserve(2 * covered.size());
    for (const Interval range : covered)
        edges.insert(edges.end(), {{range.begin, 1}, {range.end, -1}});
    std::sort(edges.begin(), edges.end());
    for (const auto &[position, change] : edges) {
        if (steps.empty() || steps.back().position != position)
            steps.push_back({position, steps.empty() ? 0 : steps.back().depth, areaBefore(position)});
        steps.back().depth += change;
    }
}

int64_t Coverage::areaBefore(int64_t position) const {
    const auto next =
        std::partition_point(steps.begin(), steps.end(), [=](const Step &step) { return step.position <= position; });
    if (next == steps.begin())
        return 0;
    const Step &step = *(next - 1);
    return step.areaBefore + step.depth * (position - step.position);
}

} // namespace seqtrawl::ui
