#pragma once
#include "core/backtrace.h"

namespace seqtrawl {

/// The stretches that an alignment covers.
struct Ends {
    Interval pattern;
    Interval target;

    bool operator==(const Ends &) const = default;
};

/// Where the best local or semiglobal alignment lies, given its positive score and at most 65,535 letters a sequence.
/// Among equals it takes the least pattern end, the least target end, the greatest target start, and then the greatest
/// pattern start.
[[nodiscard]] Ends findEnds(const Scoring &scoring, const TraceRequest &request, const std::stop_token &stop);
/// The diagonals that are long enough for that score.
[[nodiscard]] Band bandOfEnds(const Scoring &scoring, const TraceRequest &request);

} // namespace seqtrawl
