#include "ui/view/letter_painter.h"

#include "ui/theme.h"

#include <cmath>

namespace seqtrawl::ui {

LetterPainter::LetterPainter() {
    const QFontMetricsF metrics(letterFont());
    size = {metrics.horizontalAdvance(u'M'), std::ceil(metrics.height())};
    for (char letter = '!'; letter <= '~'; ++letter) {
        letters[letter].setTextFormat(Qt::PlainText);
        letters[letter].setText(QChar(letter));
    }
}

void LetterPainter::draw(QPainter &painter, const QRectF &cell, char letter) const {
    const QPointF corner = cell.center() - QPointF(size.width(), size.height()) / 2;
    painter.drawStaticText(corner.toPoint(), letters[letter & 127]);
}

} // namespace seqtrawl::ui
