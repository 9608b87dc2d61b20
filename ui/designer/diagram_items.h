#pragma once
#include "host/workflow/graph.h"

#include <QGraphicsItem>

namespace seqtrawl::ui {

[[nodiscard]] QColor groupColour(flow::ElementType::Group group);

/// An element's box, with its inputs on the left and its output on the right.
class NodeItem final : public QGraphicsItem {
public:
    NodeItem(const flow::Graph &graph, size_t stage);

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

    /// Both in the scene's coordinates.
    [[nodiscard]] QPointF inputPoint(std::string_view port) const;
    [[nodiscard]] QPointF outputPoint() const;
    /// Marks the inputs that would take the link being drawn.
    void setInviting(std::vector<std::string> ports);

    const std::string id;
    std::vector<std::string> inputs;
    bool hasOutput = false;

private:
    [[nodiscard]] QRectF box() const;

    QString title, kind, detail, outputLabel;
    QStringList inputLabels;
    QColor hue;
    std::vector<std::string> inviting;
    bool faulty = false;
};

/// A curve between two nodes, with the number of messages that have passed.
class LinkItem final : public QGraphicsPathItem {
public:
    LinkItem(flow::Link link, size_t index, const NodeItem &from, const NodeItem &to);

    [[nodiscard]] static QPainterPath curve(QPointF from, QPointF to);
    [[nodiscard]] QPainterPath shape() const override;
    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;
    void follow();

    const flow::Link link;
    const size_t index;
    QString count;

private:
    const NodeItem &from, &to;
};

} // namespace seqtrawl::ui
