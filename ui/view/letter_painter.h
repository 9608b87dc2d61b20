#pragma once
#include <QPainter>
#include <QStaticText>

#include <array>

namespace seqtrawl::ui {

/// Draws single letters in letterFont(), each laid out once.
class LetterPainter {
public:
    LetterPainter();

    [[nodiscard]] double width() const { return size.width(); }
    [[nodiscard]] int height() const { return int(size.height()); }
    /// The painter's font must be letterFont().
    void draw(QPainter &painter, const QRectF &cell, char letter) const;

private:
    std::array<QStaticText, 128> letters;
    QSizeF size;
};

} // namespace seqtrawl::ui
