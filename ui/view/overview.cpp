#include "ui/view/overview.h"

#include "ui/text.h"
#include "ui/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace seqtrawl::ui {

Overview::Overview(Project &project, Navigator &navigator, QWidget *parent) : Canvas(project, navigator, parent) {
    setAccessibleName(tr("Overview"));
    setFixedHeight(QFontMetrics(labelFont()).height() + 36);
    setCursor(Qt::PointingHandCursor);
}

Scale Overview::scale(int width) const {
    const int inner = std::max(width - 2 * kMargin, 2);
    return {0, double(record().length) / inner, inner};
}

void Overview::draw(QPainter &painter, QSize size) {
    const Record &whole = record();
    const Scale axis = scale(size.width());
    const QFontMetrics metrics = painter.fontMetrics();
    painter.fillRect(0, size.height() - 1, size.width(), 1, colour::rule());
    painter.translate(kMargin, 0);

    const QRect caption(0, 3, axis.width, metrics.height());
    const QString length = Text::length(whole.length, whole.alphabet);
    const QString facts = whole.circular ? tr("%1, circular").arg(length) : length;
    const int room = axis.width - metrics.horizontalAdvance(facts) - 16;
    painter.setPen(colour::muted());
    painter.drawText(caption, Qt::AlignRight, facts);
    const QString name = metrics.elidedText(qstring(whole.name), Qt::ElideRight, room) + "   ";
    const int indent = metrics.horizontalAdvance(name);
    painter.drawText(caption.adjusted(indent, 0, 0, 0), Qt::AlignLeft | Qt::TextSingleLine,
                     metrics.elidedText(qstring(whole.description), Qt::ElideRight, room - indent));
    painter.setPen(colour::ink());
    painter.drawText(caption, Qt::AlignLeft, name);

    const QRectF strip(0, caption.bottom() + 6, axis.width, size.height() - caption.bottom() - 14);
    painter.fillRect(strip, colour::tint(colour::ink(), 0.06F));
    constexpr size_t kMostDrawn = 600;
    const FeatureSet &features = *navigator.sequence()->annotations;
    const QColor faint = colour::tint(colour::ink(), 0.3F);
    if (features.entries().size() > kMostDrawn) {
        const auto featureBegin = [](const FeatureSet::Entry &entry) { return entry.span.begin; };
        drawDensity(painter, density(features.entries(), featureBegin, axis, axis.width),
                    QRectF(0, strip.bottom() - 3, axis.width, 3), faint);
    } else {
        for (const size_t i : shownFeatures(features, {0, whole.length}, project))
            for (const Interval piece : piecesOf(features.entries()[i].span, whole.length))
                painter.fillRect(QRectF(axis.x(double(piece.begin)), strip.bottom() - 3,
                                        std::max(double(piece.length()) / axis.residuesPerPixel - 1, 1.0), 3),
                                 faint);
    }
    for (const SearchPtr &search : project.searches())
        if (search->shown)
            drawDensity(painter, hitDensity(search->hitsOn(*navigator.sequence()), axis, axis.width / 2),
                        strip.adjusted(0, 1, 0, -4), colour::search(search->number));

    const double left = std::floor(axis.x(navigator.begin()));
    const double width = std::max(4.0, std::ceil(navigator.span() / axis.residuesPerPixel));
    painter.setPen(colour::accent());
    painter.setBrush(width < axis.width ? colour::selection() : QBrush());
    painter.drawRect(QRectF(left - 1, strip.top() - 2, width + 1, strip.height() + 3));
}

void Overview::mousePressEvent(QMouseEvent *event) {
    if (event->button() != Qt::LeftButton)
        return;
    const auto span = int64_t(navigator.span());
    const int64_t begin = int64_t(scale(width()).position(event->position().x() - kMargin)) - span / 2;
    const int64_t fitted = std::clamp<int64_t>(begin, 0, record().length - span);
    navigator.show(navigator.sequence(), {fitted, fitted + span});
}

void Overview::mouseMoveEvent(QMouseEvent *event) {
    if (event->buttons() & Qt::LeftButton)
        navigator.centreOn(scale(width()).position(event->position().x() - kMargin));
}

void Overview::wheelEvent(QWheelEvent *event) {
    navigator.zoom(wheelZoom(*event));
}

} // namespace seqtrawl::ui
