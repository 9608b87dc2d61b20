#include "ui/designer/diagram.h"

#include "host/workflow/engine.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QFileInfo>
#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>

#include <set>

namespace seqtrawl::ui {
namespace {

constexpr qreal kPortReach = 14;
constexpr QPointF kNodeMiddle(90, 38);

bool isWithinReach(QPointF port, QPointF point) {
    return QLineF(port, point).length() <= kPortReach;
}

} // namespace

Diagram::Diagram(Draft &draft) : draft(draft) {
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setSceneRect(-2e5, -2e5, 4e5, 4e5); // Fixed, so that nothing jumps when an element is added.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setTransformationAnchor(AnchorUnderMouse);
    setResizeAnchor(AnchorViewCenter);
    setRenderHint(QPainter::Antialiasing);
    setDragMode(ScrollHandDrag);
    setAccessibleName(tr("Workflow diagram"));
    connect(&draft, &Draft::changed, this, &Diagram::rebuild);
    connect(scene(), &QGraphicsScene::selectionChanged, this, [this] {
        if (!rebuilding)
            emit selectionChanged();
    });
}

NodeItem *Diagram::node(const std::string &id) const {
    const auto found = std::find_if(nodes.begin(), nodes.end(), [&](const NodeItem *item) { return item->id == id; });
    return found == nodes.end() ? nullptr : *found;
}

std::string Diagram::selectedElement() const {
    const QList<QGraphicsItem *> selected = scene()->selectedItems();
    const auto *item = selected.size() == 1 ? dynamic_cast<NodeItem *>(selected[0]) : nullptr;
    return item ? item->id : "";
}

void Diagram::select(const std::string &id) {
    scene()->clearSelection();
    if (NodeItem *item = node(id)) {
        item->setSelected(true);
        ensureVisible(item, 4, 4);
    }
}

void Diagram::rebuild() {
    std::set<std::string> selected;
    for (const NodeItem *item : nodes) {
        if (item->isSelected())
            selected.insert(item->id);
    }
    rebuilding = true;
    scene()->clear();
    nodes.clear();
    linkItems.clear();
    linkSource = nullptr;
    const flow::Workflow &workflow = draft.workflow();
    for (size_t stage = 0; stage < workflow.elements.size(); ++stage) {
        NodeItem *item = nodes.emplace_back(new NodeItem(draft.graph(), stage));
        item->setPos(draft.position(item->id));
        scene()->addItem(item);
        item->setSelected(selected.contains(item->id));
    }
    for (size_t index = 0; index < workflow.links.size(); ++index) {
        const flow::Link &link = workflow.links[index];
        const NodeItem *from = node(link.from.element), *to = node(link.to.element);
        if (from && to)
            scene()->addItem(linkItems.emplace_back(new LinkItem(link, index, *from, *to)));
    }
    rebuilding = false;
    viewport()->update();
    emit selectionChanged();
}

void Diagram::addElement(const std::string &type, std::optional<QPoint> screenPoint, const Draft::Change &prepare) {
    const QPoint inView = screenPoint ? viewport()->mapFromGlobal(*screenPoint) : viewport()->rect().center();
    if (!viewport()->rect().contains(inView))
        return;
    QPointF position = mapToScene(inView) - kNodeMiddle;
    while (!screenPoint && !scene()->items(QRectF(position, 2 * kNodeMiddle)).isEmpty())
        position.ry() += 40;
    select(draft.addElement(type, position, prepare));
    setFocus();
}

void Diagram::removeSelected() {
    if (scene()->selectedItems().isEmpty())
        return;
    draft.edit(tr("Delete"), [this](flow::Workflow &workflow) {
        for (const LinkItem *item : linkItems) {
            if (item->isSelected())
                workflow.removeLink(item->link);
        }
        for (const NodeItem *item : nodes) {
            if (item->isSelected())
                workflow.removeElement(item->id);
        }
    });
}

void Diagram::showAll() {
    QRectF all;
    for (const NodeItem *item : nodes)
        all |= item->sceneBoundingRect().adjusted(-10, -10, 10, 10);
    const qreal factor =
        all.isEmpty() ? 1 : std::min({1.0, viewport()->width() / all.width(), viewport()->height() / all.height()});
    setTransform(QTransform::fromScale(factor, factor));
    centerOn(all.center());
}

void Diagram::showCounts(const flow::RunMonitor &monitor) {
    for (LinkItem *item : linkItems)
        item->count = Text::number(monitor.count(item->index));
    viewport()->update();
}

NodeItem *Diagram::outputAt(QPointF point) const {
    const auto found = std::find_if(nodes.begin(), nodes.end(), [&](const NodeItem *item) {
        return item->hasOutput && isWithinReach(item->outputPoint(), point);
    });
    return found == nodes.end() ? nullptr : *found;
}

std::vector<std::string> Diagram::inputsTaking(const std::string &from, const NodeItem &target) const {
    std::vector<std::string> ports = target.inputs;
    std::erase_if(ports, [&](const std::string &port) { return !draft.refusal(from, {target.id, port}).isEmpty(); });
    return ports;
}

void Diagram::mousePressEvent(QMouseEvent *event) {
    if (linkSource)
        return;
    linkSource = event->button() == Qt::LeftButton ? outputAt(mapToScene(event->pos())) : nullptr;
    if (!linkSource) {
        setDragMode(event->modifiers() & Qt::ShiftModifier ? RubberBandDrag : ScrollHandDrag);
        return QGraphicsView::mousePressEvent(event);
    }
    sketch = scene()->addPath({}, QPen(colour::accent(), 2, Qt::DashLine));
    for (NodeItem *item : nodes)
        item->setInviting(inputsTaking(linkSource->id, *item));
}

void Diagram::mouseMoveEvent(QMouseEvent *event) {
    if (linkSource)
        return sketch->setPath(LinkItem::curve(linkSource->outputPoint(), mapToScene(event->pos())));
    QGraphicsView::mouseMoveEvent(event);
    for (LinkItem *item : linkItems)
        item->follow();
    if (event->buttons() == Qt::NoButton)
        viewport()->setCursor(outputAt(mapToScene(event->pos())) ? Qt::CrossCursor : Qt::ArrowCursor);
}

void Diagram::mouseReleaseEvent(QMouseEvent *event) {
    if (linkSource)
        return finishLink(mapToScene(event->pos()));
    QGraphicsView::mouseReleaseEvent(event);
    keepPositions();
}

/// A link that ends anywhere on an element goes to its nearest input.
void Diagram::finishLink(QPointF point) {
    const std::string from = std::exchange(linkSource, nullptr)->id;
    delete sketch;
    std::optional<flow::Address> target;
    qreal nearest = 0;
    for (NodeItem *item : nodes) {
        item->setInviting({});
        for (const std::string &port : item->inputs) {
            const qreal distance = QLineF(item->inputPoint(port), point).length();
            if (item->id != from && item->sceneBoundingRect().contains(point) && (!target || distance < nearest)) {
                target = {item->id, port};
                nearest = distance;
            }
        }
    }
    if (!target)
        return;
    const QString why = draft.refusal(from, *target);
    why.isEmpty() ? draft.link(from, *target) : emit refused(why);
}

void Diagram::keepPositions() {
    if (std::all_of(nodes.begin(), nodes.end(),
                    [this](const NodeItem *item) { return item->pos() == draft.position(item->id); }))
        return;
    draft.edit(tr("Move"), [this](flow::Workflow &workflow) {
        for (const NodeItem *item : nodes) {
            if (item->pos() != draft.position(item->id))
                Draft::place(workflow, item->id, item->pos());
        }
    });
}

void Diagram::wheelEvent(QWheelEvent *event) {
    if (!(event->modifiers() & Qt::ControlModifier))
        return QGraphicsView::wheelEvent(event);
    const qreal now = transform().m11(),
                factor = std::clamp(now * std::pow(1.0015, event->angleDelta().y()), 0.2, 3.0) / now;
    scale(factor, factor);
}

/// It also lets the keyboard make links.
void Diagram::contextMenuEvent(QContextMenuEvent *event) {
    if (QGraphicsItem *item = itemAt(event->pos());
        item && event->reason() == QContextMenuEvent::Mouse && !item->isSelected()) {
        scene()->clearSelection();
        item->setSelected(true);
    }
    QMenu menu;
    const std::string from = selectedElement();
    for (size_t stage = 0; stage < nodes.size() && !from.empty(); ++stage) {
        for (const std::string &port : inputsTaking(from, *nodes[stage])) {
            const QString name = qstring(draft.workflow().elements[stage].name).replace('&', "&&");
            menu.addAction(tr("Link to %1 (%2)").arg(name, qstring(port)),
                           [this, from, to = flow::Address{nodes[stage]->id, port}] { draft.link(from, to); });
        }
    }
    menu.addSeparator();
    menu.addAction(tr("Delete"), this, &Diagram::removeSelected)->setEnabled(!scene()->selectedItems().isEmpty());
    menu.exec(event->globalPos());
}

void Diagram::dragEnterEvent(QDragEnterEvent *event) {
    dragMoveEvent(event);
}

void Diagram::dragMoveEvent(QDragMoveEvent *event) {
    event->setAccepted(event->mimeData()->hasUrls());
}

/// Dropped files make a reader.
void Diagram::dropEvent(QDropEvent *event) {
    std::vector<flow::InputEntry> entries;
    for (const QUrl &url : event->mimeData()->urls()) {
        const QString path = url.toLocalFile();
        if (path.endsWith(".uwl"))
            return emit workflowDropped(path);
        if (!path.isEmpty())
            entries.push_back({"Dataset 1", path.toStdString(), QFileInfo(path).isDir()});
    }
    addElement("read-sequence", viewport()->mapToGlobal(event->position().toPoint()),
               [&](flow::Workflow &workflow) { flow::setInputEntries(workflow.elements.back(), "url-in", entries); });
}

void Diagram::drawBackground(QPainter *painter, const QRectF &area) {
    painter->fillRect(area, colour::paper());
    if (!nodes.empty())
        return;
    painter->save();
    painter->resetTransform();
    painter->setPen(colour::muted());
    painter->drawText(viewport()->rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap,
                      tr("Drag elements here from the list, then drag from an output to an input to link them.\n"
                         "The Samples menu has workflows to start from."));
    painter->restore();
}

} // namespace seqtrawl::ui
