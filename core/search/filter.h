#pragma once
#include "core/search/resolve.h"
#include "core/search/settings.h"

#include <limits>

namespace seqtrawl {

constexpr Interval kEverywhere{std::numeric_limits<int64_t>::min(), std::numeric_limits<int64_t>::max()};

enum class Verdict : uint8_t { Dropped, Kept, Open };

/// Filters some of the candidates of one pattern, record and strand. No other candidate touches `settled`, so a verdict
/// is Open only where it hangs on what lies outside. With a `period`, positions are compared modulo that length.
[[nodiscard]] std::vector<Verdict> judge(std::span<const Candidate> candidates, Filter filter, Strand strand,
                                         Interval settled, int64_t period = 0);

} // namespace seqtrawl
