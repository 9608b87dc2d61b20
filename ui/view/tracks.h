#pragma once
#include "ui/view/canvas.h"

namespace seqtrawl::ui {

/// One feature or hit, placed in a row. One across the origin has a glyph on each side.
struct Glyph {
    Selection item;
    int64_t shift = 0; ///< Added to the item's positions: minus the record's length for the side after the origin.
    QString label;
    QRectF box; ///< From the top of its track.
    enum class Side { Inside, Left, Right } labelSide = Side::Inside;
};

/// The features of a record or the hits of a search: glyphs packed in rows or, where they are too many, their density.
class Track {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::Track)
public:
    Track(const SequencePtr &sequence, const Project &project, const Scale &scale);
    Track(const SequencePtr &sequence, const SearchPtr &search, const Scale &scale);

    [[nodiscard]] int height() const { return captionHeight + bodyHeight; }
    /// The painter's origin is the track's top left, as is that of `point`.
    void draw(QPainter &painter, const LetterPainter &letters, const Selection &selection) const;
    [[nodiscard]] Selection itemAt(QPointF point) const;

private:
    void addGlyphs(const Selection &item, const QString &label);
    [[nodiscard]] bool isSpliced(const Glyph &glyph) const;
    void pack(int mostRows);
    void drawFeature(QPainter &painter, const Glyph &glyph, bool selected) const;
    void drawHit(QPainter &painter, const LetterPainter &letters, const Glyph &glyph, bool selected) const;
    void drawLabel(QPainter &painter, const Glyph &glyph) const;
    /// Half a view is packed on each side too, so that rows stay put while the view is dragged.
    [[nodiscard]] Interval packedRange() const;

    SequencePtr sequence;
    FeatureSetPtr features;
    Scale scale;
    QString caption, remark;
    QColor hue;
    std::vector<Glyph> glyphs;
    std::vector<int> counts;
    int captionHeight = 0, bodyHeight = 0;
};

} // namespace seqtrawl::ui
