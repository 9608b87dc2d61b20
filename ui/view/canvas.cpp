#include "ui/view/canvas.h"

#include "ui/text.h"
#include "ui/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace seqtrawl::ui {
namespace {

QString featureTooltip(const Feature &feature, const Selection &place, const Record &record) {
    constexpr int kMostQualifiers = 10, kLongestValue = 90;
    const QString where = Text::place(place.range, place.strand, record);
    QString html = QString("<p style='white-space:pre'><b>%1</b>  %2<br>%3, %4</p><table>")
                       .arg(qstring(labelOf(feature)).toHtmlEscaped(), qstring(feature.type).toHtmlEscaped(), where,
                            Text::length(place.range.length(), record.alphabet));
    int rows = 0;
    for (const Qualifier &qualifier : feature.qualifiers) {
        if (qualifier.name == "translation" || ++rows > kMostQualifiers)
            continue;
        QString value = qstring(qualifier.value.value_or(""));
        if (value.size() > kLongestValue)
            value = value.left(kLongestValue) + u'…';
        html += QString("<tr><td><i>%1</i>&nbsp;</td><td>%2</td></tr>")
                    .arg(qstring(qualifier.name).toHtmlEscaped(), value.toHtmlEscaped());
    }
    return html + "</table>";
}

} // namespace

QString fitted(const QString &label, const QFontMetrics &metrics, double width) {
    // A locus tag differs from its neighbours only at its end.
    const bool tag = label.contains(u'_') && label.back().isDigit();
    return metrics.elidedText(label, tag ? Qt::ElideLeft : Qt::ElideRight, int(width));
}

double wheelZoom(const QWheelEvent &event) {
    return std::pow(1.4, event.angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep));
}

Canvas::Canvas(Project &project, Navigator &navigator, QWidget *parent)
    : QWidget(parent), project(project), navigator(navigator) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&project, &Project::tracksChanged, this, qOverload<>(&QWidget::update));
    connect(&navigator, &Navigator::viewChanged, this, qOverload<>(&QWidget::update));
    connect(&navigator, &Navigator::selectionChanged, this, qOverload<>(&QWidget::update));
}

void Canvas::drawOn(QPainter &painter, QSize size) {
    painter.save();
    painter.fillRect(QRect({}, size), colour::paper());
    painter.setFont(labelFont());
    if (navigator.sequence() && record().length > 0)
        draw(painter, size);
    painter.restore();
}

bool Canvas::event(QEvent *event) {
    if (!navigator.sequence() || record().length == 0) {
        if (event->isPointerEvent())
            return false;
    } else if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        const Selection item = itemAt(help->pos());
        const FeatureSet &features = *navigator.sequence()->annotations;
        QString text;
        if (item.search)
            text = Text::tooltip(item.search->describe(item.hit));
        else if (item.reads)
            text = Text::tooltip(item.reads->describe(item.read));
        else if (item.entry >= 0)
            text = featureTooltip(features.features()[features.entries()[item.entry].feature], item, record());
        QToolTip::showText(help->globalPos(), text, this, QRect(help->pos(), QSize(1, 1)).adjusted(-6, -6, 6, 6));
        return true;
    } else if (event->type() == QEvent::ContextMenu) {
        // The menu acts on what it was opened over.
        const auto *request = static_cast<QContextMenuEvent *>(event);
        const Selection item = request->reason() == QContextMenuEvent::Mouse ? itemAt(request->pos()) : Selection();
        if (!item.empty())
            navigator.select(item);
    }
    return QWidget::event(event);
}

void Canvas::paintEvent(QPaintEvent * /*event*/) {
    QPainter painter(this);
    drawOn(painter, size());
}

void Canvas::mouseDoubleClickEvent(QMouseEvent *event) {
    if (const Selection item = itemAt(event->position()); !item.empty())
        navigator.showAround(navigator.sequence(), item.range);
}

std::vector<size_t> shownFeatures(const FeatureSet &features, Interval range, const Project &project) {
    std::vector<size_t> found = features.overlapping(range);
    const std::vector<FeatureSet::Entry> &entries = features.entries();
    const auto shown = [&](size_t i) { return project.isShown(features.groups()[entries[i].group]); };
    const auto featureAt = [&](size_t i) -> const Feature & { return features.features()[entries[i].feature]; };
    const auto strandAt = [&](size_t i) { return featureAt(i).location.parts.front().strand; };
    // Entries with one span stand side by side.
    const auto hasTwin = [&](size_t i) {
        for (const size_t j : {i - 1, i + 1})
            if (j < entries.size() && entries[j].span == entries[i].span && shown(j) && entries[j].drawnBy < 0 &&
                strandAt(j) == strandAt(i) &&
                (featureAt(j).type == "CDS" || featureAt(j).type.ends_with("RNA") || featureAt(j).type == "transcript"))
                return true;
        return false;
    };
    std::erase_if(found, [&](size_t i) {
        const int32_t whole = entries[i].drawnBy;
        return !shown(i) || (whole >= 0 && project.isShown(features.groups()[whole])) ||
               ((featureAt(i).type == "gene" || featureAt(i).type == "exon") && hasTwin(i));
    });
    return found;
}

} // namespace seqtrawl::ui
