#include "ui/reads/dot_plot.h"

#include "core/read_path.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QPainter>

namespace seqtrawl::ui {
namespace {

bool hasSeeds(const Mapping &mapping) {
    return mapping.chain && !mapping.chain->points.empty();
}

void plotMapping(QPainter &painter, const Mapping &mapping, const QTransform &toPixels, const QColor &hue) {
    QPolygonF line;
    const std::vector<PathPoint> path = pathOf(mapping);
    for (const PathPoint &corner : path) {
        const QPointF point = toPixels.map(QPointF(double(corner.target), double(corner.read)));
        if (line.empty() || (point - line.back()).manhattanLength() >= 1 || &corner == &path.back())
            line << point;
    }
    painter.setPen(QPen(hasSeeds(mapping) ? colour::tint(hue, 0.35F) : hue, 1,
                        mapping.alignment.runs.empty() ? Qt::DashLine : Qt::SolidLine));
    painter.drawPolyline(line);
    if (mapping.chain)
        for (const SeedChain::Point seed : mapping.chain->points)
            painter.fillRect(
                QRect(toPixels.map(QPointF(double(mapping.range.begin + seed.target), seed.read)).toPoint() -
                          QPoint(1, 1),
                      QSize(2, 2)),
                hue);
}

} // namespace

DotPlot::DotPlot(Navigator &navigator) : navigator(navigator) {
    setObjectName("dot-plot");
    setAccessibleName(tr("Dot plot"));
    setMinimumWidth(fontMetrics().averageCharWidth() * 30);
    connect(&navigator, &Navigator::selectionChanged, this, qOverload<>(&QWidget::update));
}

QString DotPlot::caption() const {
    const Selection &selection = navigator.selection();
    if (!selection.reads)
        return tr("Select a placed read to see its dot plot.");
    const Mapping &mapping = *selection.reads->places()[selection.read].mapping;
    if (mapping.chain && hasSeeds(mapping))
        return tr("%Ln seed(s), chain score %1", nullptr, int(mapping.chain->points.size()))
            .arg(Text::number(mapping.chain->score));
    return mapping.alignment.runs.empty() ? tr("Only the ends are known") : tr("From the alignment");
}

void DotPlot::paintEvent(QPaintEvent * /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colour::paper());
    painter.setPen(colour::muted());
    const Selection &selection = navigator.selection();
    if (!selection.reads)
        return painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, caption());
    const ReadPlace &place = selection.reads->places()[selection.read];
    const int64_t length = std::max<int64_t>(place.placed->read.length, 1);
    std::vector<const Mapping *> others;
    Interval across = place.range;
    for (const Mapping &other : place.placed->mappings) {
        if (&other != place.mapping && other.target == place.target &&
            other.range.overlaps({place.range.begin - length, place.range.end + length})) {
            others.push_back(&other);
            across = {std::min(across.begin, other.range.begin), std::max(across.end, other.range.end)};
        }
    }

    painter.setFont(labelFont());
    const QFontMetrics metrics = painter.fontMetrics();
    const int line = metrics.height() + 4;
    const int margin =
        std::max(metrics.horizontalAdvance(Text::number(length)), metrics.horizontalAdvance(tr("read"))) + 12;
    const QRect frame = rect().adjusted(margin, line + 2, -10, -line - 2),
                side(0, frame.top(), margin - 5, frame.height());
    const QRect above(frame.left(), 0, frame.width(), line),
        below(frame.left(), frame.bottom() + 2, frame.width(), line);
    painter.drawText(above, Qt::AlignVCenter, caption());
    painter.drawText(side, Qt::AlignRight | Qt::AlignTop, Text::number(length));
    painter.drawText(side, Qt::AlignRight | Qt::AlignVCenter, tr("read"));
    painter.drawText(side, Qt::AlignRight | Qt::AlignBottom, "1");
    painter.drawText(below, Qt::AlignLeft, Text::number(across.begin + 1));
    painter.drawText(below, Qt::AlignRight, Text::number(across.end));
    painter.drawText(
        below, Qt::AlignHCenter,
        metrics.elidedText(qstring(navigator.sequence()->record->name), Qt::ElideMiddle, frame.width() / 2));
    painter.setPen(colour::rule());
    painter.drawRect(frame);

    QTransform toPixels = QTransform::fromTranslate(frame.left(), frame.bottom() + 1);
    toPixels.scale(frame.width() / double(std::max<int64_t>(across.length(), 1)), -frame.height() / double(length))
        .translate(-double(across.begin), 0);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Mapping *other : others)
        plotMapping(painter, *other, toPixels, colour::muted());
    plotMapping(painter, *place.mapping, toPixels, colour::accent());
}

} // namespace seqtrawl::ui
