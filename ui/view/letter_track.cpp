#include "ui/view/letter_track.h"

#include "ui/theme.h"

#include <QPainter>

namespace seqtrawl::ui {
namespace {
constexpr int kLetterPadding = 4;
}

LetterTrack::LetterTrack(SequencePtr sequence, const Scale &scale, const GeneticCode *code,
                         const LetterPainter &letters)
    : sequence(std::move(sequence)), scale(scale), code(code), letters(letters),
      dna(this->sequence->record->alphabet == Alphabet::Dna) {}

int LetterTrack::frameRows() const {
    return dna && code ? 3 : 0;
}

int LetterTrack::height() const {
    // DNA shows as soon as a codon has room for a letter.
    if (scale.pixelsPerResidue() * (dna ? 3 : 1) < letters.width())
        return 0;
    return (dna ? 2 + 2 * frameRows() : 1) * letters.height() + 2 * kLetterPadding;
}

QRectF LetterTrack::cell(int64_t position, int residues, int row) const {
    return {scale.x(double(position)), double(kLetterPadding + row * letters.height()),
            residues * scale.pixelsPerResidue(), double(letters.height())};
}

void LetterTrack::draw(QPainter &painter) const {
    if (height() == 0)
        return;
    painter.setFont(letterFont());
    drawStrand(painter, Strand::Plus, frameRows());
    if (dna)
        drawStrand(painter, Strand::Minus, frameRows() + 1);
    if (frameRows() > 0) {
        drawFrames(painter, Strand::Plus, 0);
        drawFrames(painter, Strand::Minus, 5);
    }
    painter.fillRect(0, height() - 1, scale.width, 1, colour::rule());
}

void LetterTrack::drawStrand(QPainter &painter, Strand strand, int row) const {
    const Interval range = scale.visible(sequence->record->length);
    const bool lettered = scale.pixelsPerResidue() >= letters.width();
    const float strength = (lettered ? 0.3F : 0.7F) * (strand == Strand::Plus ? 1 : 0.55F);
    painter.setPen(strand == Strand::Plus ? colour::ink() : colour::muted());
    for (int64_t position = range.begin; position < range.end; ++position) {
        const char plus = sequence->record->residues[position];
        const char letter = strand == Strand::Plus ? plus : complement(plus);
        const QRectF box = cell(position, 1, row);
        if (dna)
            painter.fillRect(box.adjusted(0, 0, 0, -1), colour::tint(colour::base(letter), strength));
        if (lettered)
            letters.draw(painter, box, letter);
    }
}

void LetterTrack::drawFrames(QPainter &painter, Strand strand, int firstRow) const {
    const Record &record = *sequence->record;
    const Interval range = scale.visible(record.length);
    const QColor stop = colour::mismatch(), start = colour::startCodon(), stripe = colour::tint(colour::ink(), 0.06F);
    painter.setPen(colour::tint(colour::ink(), 0.8F));
    for (int64_t position = range.begin - 2; position < range.end; ++position) {
        if (!record.circular && (position < 0 || position + 3 > record.length))
            continue;
        const std::string codon = sequence->letters(Interval{position, position + 3});
        const char aminoAcid = code->translate(strand == Strand::Plus ? codon : reverseComplement(codon)).front();
        const int64_t offset = 3 + (strand == Strand::Plus ? position : record.length - position);
        const QRectF box = cell(position, 3, firstRow + int(offset % 3));
        painter.fillRect(box.adjusted(0, 0, -1, -1), aminoAcid == '*' ? stop : aminoAcid == 'M' ? start : stripe);
        letters.draw(painter, box, aminoAcid);
    }
}

} // namespace seqtrawl::ui
