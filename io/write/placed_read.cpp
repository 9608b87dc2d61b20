#include "io/write/placed_read.h"

#include <algorithm>

namespace seqtrawl {

MappedRead asPlacedRead(const SearchInfo &info, const Hit &hit) {
    const int32_t bases = info.geneticCode ? 3 : 1;
    Mapping mapping{.strand = hit.strand,
                    .range = hit.range,
                    .readRange = {hit.patternRange.begin * bases, hit.patternRange.end * bases},
                    .alignment = hit.alignment,
                    .score = hit.score};
    if (hit.strand == Strand::Minus)
        std::reverse(mapping.alignment.runs.begin(), mapping.alignment.runs.end());
    for (Alignment::Run &run : mapping.alignment.runs) {
        run.length *= bases;
        mapping.columns += run.length;
    }
    mapping.matches = mapping.alignment.count('=');
    const Pattern &pattern = info.patterns[size_t(hit.pattern)];
    return {{.name = pattern.name, .length = std::ssize(pattern.residues) * bases}, {std::move(mapping)}};
}

void writeTags(Sink &out, const MappedRead &placed, const Mapping &mapping) {
    if (mapping.score)
        out << "\tAS:i:" << *mapping.score;
    if (!mapping.alignment.runs.empty() && mapping.columns > 0)
        out << "\tNM:i:" << mapping.columns - mapping.matches;
    if (placed.ties > 0)
        out << "\tNH:i:" << placed.mappings.size() << "\tX0:i:" << placed.ties;
    if (mapping.chain || placed.mappings.size() > 1 || placed.ties > 0)
        out << "\ttp:A:" << (mapping.role == Mapping::Role::Secondary ? 'S' : 'P');
    if (const std::optional<SeedChain> &chain = mapping.chain)
        out << "\tcm:i:" << chain->anchors << "\ts1:i:" << chain->score << "\ts2:i:" << chain->runnerUpScore;
}

} // namespace seqtrawl
