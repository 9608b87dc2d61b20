#include "core/search/hits.h"

namespace seqtrawl {

Hit makeHit(int32_t pattern, Strand strand, const Candidate &candidate, Excerpt excerpt) {
    const std::string_view bases =
        excerpt.letters.substr(candidate.range.begin - excerpt.begin, candidate.range.length());
    return {pattern,
            candidate.score,
            strand,
            candidate.range,
            {candidate.patternBegin, candidate.patternEnd},
            strand == Strand::Plus ? upperCase(bases) : upperCase(reverseComplement(bases))};
}

} // namespace seqtrawl
