#pragma once
#include "ui/designer/diagram_items.h"
#include "ui/designer/draft.h"

#include <QGraphicsView>

namespace seqtrawl::flow {
class RunMonitor;
}

namespace seqtrawl::ui {

/// The canvas on which elements are placed and linked.
class Diagram final : public QGraphicsView {
    Q_OBJECT
public:
    explicit Diagram(Draft &draft);

    /// Null for an unknown id.
    [[nodiscard]] NodeItem *node(const std::string &id) const;
    [[nodiscard]] const std::vector<LinkItem *> &links() const { return linkItems; }
    /// Empty unless exactly one element is selected.
    [[nodiscard]] std::string selectedElement() const;
    void select(const std::string &id);
    /// Adds an element around a point of the screen, or else in free space. A point outside the canvas adds nothing.
    void addElement(const std::string &type, std::optional<QPoint> screenPoint, const Draft::Change &prepare = {});
    void removeSelected();
    void showAll();
    void showCounts(const flow::RunMonitor &monitor);

signals:
    void selectionChanged();
    void refused(const QString &why);
    void workflowDropped(const QString &path);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void drawBackground(QPainter *painter, const QRectF &area) override;

private:
    void rebuild();
    [[nodiscard]] NodeItem *outputAt(QPointF point) const;
    [[nodiscard]] std::vector<std::string> inputsTaking(const std::string &from, const NodeItem &target) const;
    void finishLink(QPointF point);
    void keepPositions();

    Draft &draft;
    std::vector<NodeItem *> nodes;
    std::vector<LinkItem *> linkItems;
    NodeItem *linkSource = nullptr; ///< While a link is being drawn.
    QGraphicsPathItem *sketch = nullptr;
    bool rebuilding = false;
};

} // namespace seqtrawl::ui
