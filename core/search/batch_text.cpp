#include "core/search/batch_text.h"

#include "core/genetic_code.h"

namespace seqtrawl {

int64_t BatchText::codesPerBase(const Panel &panel) {
    return panel.translated() ? panel.settings().plus + panel.settings().minus : 1;
}

int64_t BatchText::segmentsPerPart(const Panel &panel) {
    return codesPerBase(panel) * panel.basesPerResidue();
}

void BatchText::encode(const Batch &batch, const Panel &panel) {
    const SearchSettings &settings = panel.settings();
    codes.room(batch.letterCount * codesPerBase(panel));
    codeCount = 0;
    ranges.clear();
    segments.clear();
    basesPerCode = panel.basesPerResidue();
    if (!settings.geneticCode) {
        codeCount = batch.letterCount;
        seqtrawl::encode(panel.scoring().alphabet, {batch.letters.data(), size_t(codeCount)}, codes.data());
    }
    for (int32_t p = 0; p < std::ssize(batch.parts); ++p) {
        const Part &part = batch.parts[p];
        if (!settings.geneticCode) {
            ranges.push_back({part.offset, part.offset + part.range.length()});
            segments.push_back({p, Strand::Plus, part.range.begin});
            continue;
        }
        if (settings.plus)
            addFrames(batch.lettersOf(part), {p, Strand::Plus, part.range.begin}, *settings.geneticCode);
        if (settings.minus)
            addFrames(reverseComplement(batch.lettersOf(part)), {p, Strand::Minus, part.range.end},
                      *settings.geneticCode);
    }
}

void BatchText::addFrames(std::string_view bases, Segment first, int geneticCode) {
    for (int frame = 0; frame < 3 && frame + 3 <= std::ssize(bases); ++frame) {
        const std::string protein = GeneticCode::byId(geneticCode).translate(bases.substr(frame));
        seqtrawl::encode(Alphabet::Protein, protein, codes.data() + codeCount);
        ranges.push_back({codeCount, codeCount + std::ssize(protein)});
        segments.push_back({first.part, first.strand, first.origin + (first.strand == Strand::Plus ? frame : -frame)});
        codeCount += std::ssize(protein);
    }
}

Interval BatchText::toTarget(size_t index, Interval codeRange) const {
    const int64_t begin = (codeRange.begin - ranges[index].begin) * basesPerCode;
    const int64_t end = (codeRange.end - ranges[index].begin) * basesPerCode;
    const Segment &s = segments[index];
    return s.strand == Strand::Plus ? Interval{s.origin + begin, s.origin + end}
                                    : Interval{s.origin - end, s.origin - begin};
}

} // namespace seqtrawl
