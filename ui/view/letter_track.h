#pragma once
#include "core/genetic_code.h"
#include "ui/view/canvas.h"

namespace seqtrawl::ui {

/// A record's letters. DNA has both strands, between the three frames of each. From afar it has no height.
class LetterTrack {
public:
    /// Without `code` there is no translation.
    LetterTrack(SequencePtr sequence, const Scale &scale, const GeneticCode *code, const LetterPainter &letters);

    [[nodiscard]] int height() const;
    void draw(QPainter &painter) const;

private:
    [[nodiscard]] int frameRows() const;
    [[nodiscard]] QRectF cell(int64_t position, int residues, int row) const;
    void drawStrand(QPainter &painter, Strand strand, int row) const;
    void drawFrames(QPainter &painter, Strand strand, int firstRow) const;

    SequencePtr sequence;
    Scale scale;
    const GeneticCode *code;
    const LetterPainter &letters;
    bool dna;
};

} // namespace seqtrawl::ui
