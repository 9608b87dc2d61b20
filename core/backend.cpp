#include "core/backend.h"

namespace seqtrawl {

CountQuery CountQuery::of(const Query &query, Interval rows, bool gaps) {
    CountQuery result{{}, int32_t(rows.length()), int32_t(query.slack()), gaps, query.scoring->alphabet};
    for (int code = 0; code < kMaxCodes; ++code) {
        uint32_t matching = ~0U;
        for (const Code letter : query.letters.subspan(rows.begin, rows.length()))
            matching = matching >> 1 | uint32_t(query.scoring->pair[letter][code] == 0) << 31;
        result.matchingRows[code] = matching;
    }
    return result;
}

int64_t CountQuery::longestSpan(std::span<const CountQuery> queries) {
    int64_t span = 1;
    for (const CountQuery &query : queries)
        span = std::max<int64_t>(span, query.rows + (query.gaps ? query.maxErrors : 0));
    return span;
}

} // namespace seqtrawl
