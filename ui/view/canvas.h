#pragma once
#include "ui/model/navigator.h"
#include "ui/view/letter_painter.h"
#include "ui/view/scale.h"

#include <QWidget>

namespace seqtrawl::ui {

/// A label, cut to `width`.
[[nodiscard]] QString fitted(const QString &label, const QFontMetrics &metrics, double width);

/// The factor that a turn of the wheel zooms by.
[[nodiscard]] double wheelZoom(const QWheelEvent &event);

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
