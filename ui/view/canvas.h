#pragma once
#include "ui/model/navigator.h"

#include <QStaticText>
#include <QWidget>

#include <array>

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

/// A label, cut to `width`.
[[nodiscard]] QString fitted(const QString &label, const QFontMetrics &metrics, double width);

/// The factor that a turn of the wheel zooms by.
[[nodiscard]] double wheelZoom(const QWheelEvent &event);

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

/// Draws single letters in letterFont(), each laid out once.
class LetterPainter {
public:
    LetterPainter();

    [[nodiscard]] double width() const { return size.width(); }
    [[nodiscard]] int height() const { return int(size.height()); }
    /// The painter's font must be letterFont().
    void draw(QPainter &painter, const QRectF &cell, char letter) const;

private:
    std::array<QStaticText, 128> letters;
    QSizeF size;
};

/// A widget that shows the navigator's record, and can draw itself on any device.
class Canvas : public QWidget {
public:
    Canvas(Project &project, Navigator &navigator, QWidget *parent);

    /// Paints `size` from the origin, over paper.
    void drawOn(QPainter &painter, QSize size);

protected:
    /// Called only while there is a record.
    virtual void draw(QPainter &painter, QSize size) = 0;
    /// What is drawn at `point`. Empty for nothing.
    [[nodiscard]] virtual Selection itemAt(QPointF /*point*/) const { return {}; }
    [[nodiscard]] const Record &record() const { return *navigator.sequence()->record; }

    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

    Project &project;
    Navigator &navigator;
};

/// The features worth drawing in `range`, as indices into entries(): those of shown groups, without a gene or exon
/// that another of them already stands for.
[[nodiscard]] std::vector<size_t> shownFeatures(const FeatureSet &features, Interval range, const Project &project);

} // namespace seqtrawl::ui
