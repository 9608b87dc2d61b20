#pragma once
#include "ui/view/canvas.h"

namespace seqtrawl::ui {

/// A captioned band under the ruler, laid out for one stretch and width. Its origin is its top left.
class Track {
public:
    virtual ~Track() = default;

    [[nodiscard]] int height() const { return captionHeight + bodyHeight; }
    void draw(QPainter &painter, const LetterPainter &letters, const Selection &selection) const;
    [[nodiscard]] virtual Selection itemAt(QPointF /*point*/) const { return {}; }

protected:
    Track(const Scale &scale, QString caption);
    virtual void drawBody(QPainter &painter, const LetterPainter &letters, const Selection &selection) const = 0;

    Scale scale;
    QString caption, remark;
    int captionHeight, bodyHeight = 0;
};

} // namespace seqtrawl::ui
