#include "ui/designer/diagram_items.h"

#include "ui/text.h"
#include "ui/theme.h"

#include <QFileInfo>
#include <QPainter>

namespace seqtrawl::ui {
namespace {

constexpr qreal kNodeWidth = 180, kNodeHead = 28, kNodeRow = 20, kPortRadius = 6, kNodePad = 12;

/// "sequence" for "in-sequence".
QString portLabel(const std::string &name) {
    return qstring(name).section('-', name.starts_with("in-") || name.starts_with("out-"));
}

/// What tells this element from others of its kind: its files, or else the values that it states.
QString detailOf(const flow::Element &element, const flow::Stage &stage) {
    QStringList words;
    for (const flow::InputEntry &entry : stage.inputs)
        words << QFileInfo(qstring(entry.path)).fileName();
    if (const std::string output = element.body.valueOf("url-out"); !output.empty() && stage.scripts.empty())
        return QFileInfo(qstring(output)).fileName();
    for (const flow::Property &property : element.body.children) {
        if (!stage.inputs.empty() || property.form != flow::Property::Form::Plain)
            continue;
        const flow::Attribute *attribute = stage.type ? stage.type->attribute(property.name) : nullptr;
        words << (attribute && attribute->option.type == Option::Type::Path
                      ? QFileInfo(qstring(property.value)).fileName()
                      : qstring(property.name + ' ' + property.value));
    }
    return words.join(", ").simplified();
}

} // namespace

QColor groupColour(flow::ElementType::Group group) {
    static const QColor hues[] = {{0, 158, 115}, {0, 114, 178}, {204, 121, 167}, {230, 159, 0}, {128, 128, 128}};
    return hues[int(group)];
}

NodeItem::NodeItem(const flow::Graph &graph, size_t stage) : id(graph.workflow().elements[stage].id) {
    const flow::Element &element = graph.workflow().elements[stage];
    const flow::ElementTypePtr &type = graph.stages()[stage].type;
    title = qstring(element.name);
    detail = detailOf(element, graph.stages()[stage]);
    kind = type ? Text::of(type->label) : qstring(element.type);
    hue = groupColour(type ? type->group : flow::ElementType::Group::Task);
    for (size_t port = 0; type && port < type->inputs.size(); ++port) {
        inputs.push_back(type->inputs[port].name);
        inputLabels << portLabel(inputs.back());
    }
    if (type && type->output)
        outputLabel = portLabel(type->output->name);
    hasOutput = !outputLabel.isEmpty();
    QStringList notes{kind};
    for (const flow::Problem &problem : graph.problems()) {
        if (problem.element == id) {
            notes << Text::sentence(problem.text);
            faulty = faulty || !problem.warning;
        }
    }
    setToolTip(Text::tooltip(notes.join('\n')));
    setFlags(ItemIsMovable | ItemIsSelectable);
}

QRectF NodeItem::box() const {
    return {0, 0, kNodeWidth, kNodeHead + kNodeRow * qreal(std::max<size_t>(inputs.size(), 1) + 1) + 8};
}

QRectF NodeItem::boundingRect() const {
    return box().adjusted(-12, -4, 12, 4);
}

QPointF NodeItem::inputPoint(std::string_view port) const {
    const auto row = std::find(inputs.begin(), inputs.end(), port) - inputs.begin();
    return pos() + QPointF(0, kNodeHead + kNodeRow * (qreal(row) + 1.5) + 4);
}

QPointF NodeItem::outputPoint() const {
    return pos() + QPointF(kNodeWidth, box().height() - kNodeRow / 2 - 4);
}

void NodeItem::setInviting(std::vector<std::string> ports) {
    inviting = std::move(ports);
    update();
}

void NodeItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/, QWidget * /*widget*/) {
    QPainterPath outline;
    outline.addRoundedRect(box(), 6, 6);
    painter->fillPath(outline, colour::tint(hue, 0.07F));
    QPainterPath head;
    head.addRect(0, 0, kNodeWidth, kNodeHead);
    painter->fillPath(outline & head, colour::tint(hue, 0.35F));
    painter->strokePath(outline, isSelected() ? QPen(colour::accent(), 2.5)
                                              : QPen(faulty ? colour::problem() : colour::muted(), 1));

    const auto write = [painter](const QString &text, const QRectF &area, Qt::Alignment side = Qt::AlignLeft) {
        painter->drawText(area, int(side | Qt::AlignVCenter),
                          painter->fontMetrics().elidedText(text, Qt::ElideRight, int(area.width())));
    };
    const qreal width = kNodeWidth - 2 * kNodePad;
    QFont bold = labelFont();
    bold.setBold(true);
    painter->setFont(bold);
    painter->setPen(colour::ink());
    write(title, {kNodePad, 0, width - (faulty ? 14 : 0), kNodeHead});
    if (faulty) {
        const QRectF badge(kNodeWidth - 22, 6, 16, 16);
        painter->setPen(Qt::NoPen);
        painter->setBrush(colour::problem());
        painter->drawEllipse(badge);
        painter->setPen(colour::paper());
        write("!", badge, Qt::AlignHCenter);
    }
    painter->setFont(labelFont());
    painter->setPen(colour::ink());
    write(detail.isEmpty() && kind != title ? kind : detail, {kNodePad, kNodeHead + 3, width, kNodeRow});
    const auto drawPort = [&](QPointF point, const QString &label, Qt::Alignment side, bool lit) {
        point -= pos();
        painter->setPen(colour::muted());
        write(label, {kNodePad, point.y() - kNodeRow / 2, width, kNodeRow}, side);
        painter->setPen(QPen(lit ? colour::accent() : colour::muted(), 1.5));
        painter->setBrush(lit ? colour::accent() : colour::paper());
        painter->drawEllipse(point, kPortRadius + 2 * lit, kPortRadius + 2 * lit);
    };
    for (size_t i = 0; i < inputs.size(); ++i)
        drawPort(inputPoint(inputs[i]), inputLabels[qsizetype(i)], Qt::AlignLeft,
                 std::count(inviting.begin(), inviting.end(), inputs[i]) > 0);
    if (hasOutput)
        drawPort(outputPoint(), outputLabel, Qt::AlignRight, false);
}

LinkItem::LinkItem(flow::Link link, size_t index, const NodeItem &from, const NodeItem &to)
    : link(std::move(link)), index(index), from(from), to(to) {
    setFlag(ItemIsSelectable);
    setZValue(-1);
    follow();
}

QPainterPath LinkItem::curve(QPointF from, QPointF to) {
    const QPointF pull(std::max(std::abs(to.x() - from.x()) / 2, 40.0), 0);
    QPainterPath path(from);
    path.cubicTo(from + pull, to - pull, to);
    return path;
}

void LinkItem::follow() {
    setPath(curve(from.outputPoint(), to.inputPoint(link.to.part)));
}

QPainterPath LinkItem::shape() const {
    return QPainterPathStroker(QPen(Qt::black, 12)).createStroke(path());
}

QRectF LinkItem::boundingRect() const {
    return path().boundingRect().adjusted(-60, -16, 60, 16);
}

void LinkItem::paint(QPainter *painter, const QStyleOptionGraphicsItem * /*option*/, QWidget * /*widget*/) {
    const QPen pen(isSelected() ? colour::accent() : colour::muted(), isSelected() ? 3 : 1.5);
    painter->strokePath(path(), pen);
    if (count.isEmpty())
        return;
    painter->setFont(labelFont());
    QRectF label = QRectF(painter->fontMetrics().boundingRect(count)).adjusted(-7, -1, 7, 1);
    label.moveCenter(path().pointAtPercent(0.5));
    painter->setPen(QPen(pen.color(), 1));
    painter->setBrush(colour::paper());
    painter->drawRoundedRect(label, 8, 8);
    painter->setPen(colour::ink());
    painter->drawText(label, Qt::AlignCenter, count);
}

} // namespace seqtrawl::ui
