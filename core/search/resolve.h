#pragma once
#include "core/interval.h"
#include "core/scoring.h"

#include <stop_token>

namespace seqtrawl {

/// The best alignment that ends at one target position.
struct Candidate {
    Interval range;
    int32_t score = 0;
    int32_t patternBegin = 0;
    int32_t patternEnd = 0;
};

/// Appends the candidates within `target` that reach the query's threshold, by rising end.
void resolve(const Query &query, std::span<const Code> target, std::vector<Candidate> &candidates,
             const std::stop_token &stop);

} // namespace seqtrawl
