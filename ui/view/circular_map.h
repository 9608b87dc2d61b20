#pragma once
#include "ui/view/canvas.h"

#include <QPainterPath>

namespace seqtrawl::ui {

/// A circular record as a ring, with its features inside, hits outside and labels around.
class CircularMap final : public Canvas {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::CircularMap)
public:
    CircularMap(Project &project, Navigator &navigator, QWidget *parent = nullptr);

protected:
    void draw(QPainter &painter, QSize size) override;
    [[nodiscard]] Selection itemAt(QPointF point) const override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    struct Label {
        Selection item;
        QString text;
        QColor hue;
        double reach; ///< The radius that its line starts at.
    };

    [[nodiscard]] QPointF pointAt(double position, double distance) const;
    [[nodiscard]] QPainterPath band(Interval range, double inner, double outer, std::optional<Strand> head = {}) const;
    void drawBackbone(QPainter &painter);
    void drawFeatures(QPainter &painter, std::vector<Label> &labels);
    void drawHits(QPainter &painter, std::vector<Label> &labels);
    void drawSpokes(QPainter &painter, const std::vector<int> &counts, double from, double length, const QColor &hue);
    void drawArc(QPainter &painter, const Selection &item, const QPainterPath &shape, const QColor &hue);
    void drawLabels(QPainter &painter, QSize size, std::vector<Label> labels);

    // As last drawn.
    QPointF centre;
    double radius = 0;
    std::vector<std::pair<QPainterPath, Selection>> targets;
};

} // namespace seqtrawl::ui
