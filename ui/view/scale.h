#pragma once
#include "ui/model/search.h"

#include <QPainter>

#include <algorithm>

namespace seqtrawl::ui {

/// Maps positions to pixels.
struct Scale {
    double begin = 0;
    double residuesPerPixel = 1;
    int width = 0;

    /// Kept near the screen, since painting slows with far coordinates.
    [[nodiscard]] double x(double position) const {
        return std::clamp((position - begin) / residuesPerPixel, -2.0 * width, 3.0 * width);
    }
    [[nodiscard]] double position(double x) const { return begin + x * residuesPerPixel; }
    [[nodiscard]] double pixelsPerResidue() const { return 1 / residuesPerPixel; }
    [[nodiscard]] Interval visible(int64_t recordLength) const;
};

/// A round distance between ticks, of at least `least` residues.
[[nodiscard]] int64_t tickStep(double least);

/// How many items begin in each of `bins` equal shares of the scale. `items` are sorted by `beginOf`.
template <class Items, class BeginOf>
[[nodiscard]] std::vector<int> density(const Items &items, BeginOf beginOf, const Scale &scale, int bins) {
    std::vector<int> counts(bins);
    auto from = items.begin();
    for (int bin = -1; bin < bins; ++bin) {
        const double end = scale.position(double(bin + 1) * scale.width / bins);
        const auto to = std::partition_point(from, items.end(), [&](const auto &item) { return beginOf(item) < end; });
        if (bin >= 0)
            counts[bin] = int(to - from);
        from = to;
    }
    return counts;
}

[[nodiscard]] std::vector<int> hitDensity(std::span<const HitRef> hits, const Scale &scale, int bins);
/// Bars that stand on the bottom of `box`. The least count still shows.
void drawDensity(QPainter &painter, const std::vector<int> &counts, const QRectF &box, const QColor &colour);

} // namespace seqtrawl::ui
