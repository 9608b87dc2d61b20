#pragma once
#include "ui/view/track.h"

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
class GlyphTrack final : public Track {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::GlyphTrack)
public:
    GlyphTrack(const SequencePtr &sequence, const Project &project, const Scale &scale);
    GlyphTrack(const SequencePtr &sequence, const SearchPtr &search, const Scale &scale);

    [[nodiscard]] Selection itemAt(QPointF point) const override;

private:
    void drawBody(QPainter &painter, const LetterPainter &letters, const Selection &selection) const override;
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

    QColor hue;
    std::vector<Glyph> glyphs;
    std::vector<int> counts;
};

} // namespace seqtrawl::ui
