#include "core/search/hits.h"

#include "core/backtrace.h"
#include "core/genetic_code.h"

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

void traceHits(const Panel &panel, std::span<Hit> hits, const std::stop_token &stop) {
    const SearchSettings &settings = panel.settings();
    if (!settings.alignment)
        return;
    for (Hit &hit : hits) {
        const std::vector<Code> target =
            encode(panel.scoring().alphabet,
                   settings.geneticCode ? GeneticCode::byId(*settings.geneticCode).translate(hit.site) : hit.site);
        const auto pattern =
            panel.query(hit.pattern).letters.subspan(hit.patternRange.begin, hit.patternRange.length());
        hit.alignment = backtrace(panel.scoring(), {pattern, target, hit.score}, stop);
    }
}

} // namespace seqtrawl
