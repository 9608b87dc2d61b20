#include "ui/view/track.h"

#include "ui/theme.h"

namespace seqtrawl::ui {

Track::Track(const Scale &scale, QString caption)
    : scale(scale), caption(std::move(caption)), captionHeight(int(QFontMetricsF(labelFont()).height()) + 8) {}

void Track::draw(QPainter &painter, const LetterPainter &letters, const Selection &selection) const {
    painter.setFont(labelFont());
    painter.setPen(colour::muted());
    painter.drawText(QRect(8, 0, scale.width - 16, captionHeight), Qt::AlignLeft | Qt::AlignVCenter,
                     remark.isEmpty() ? caption : caption + " · " + remark);
    painter.fillRect(0, height() - 1, scale.width, 1, colour::rule());
    drawBody(painter, letters, selection);
}

} // namespace seqtrawl::ui
