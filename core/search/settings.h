#pragma once
#include "core/hit.h"
#include "core/run_settings.h"
#include "core/scoring.h"

namespace seqtrawl {

constexpr int64_t kMaxPatternResidues = 100'000;

enum class Filter : uint8_t { Intersections, Starts, None };

struct Region {
    std::string name;
    int64_t begin = 0;
    int64_t end = 0; ///< At or before `begin` when it crosses the origin.
};

/// Everything that decides which hits a search returns. docs/search.md defines each.
struct SearchSettings {
    std::optional<int32_t> match;
    std::optional<int32_t> mismatch;
    std::optional<Matrix> matrix;
    int32_t gapOpen = 10;
    int32_t gapExtend = 1;
    Mode mode = Mode::Local;

    /// At most one of these four.
    std::optional<int64_t> minPercentMillionths;
    std::optional<int32_t> minScore;
    std::optional<int32_t> maxEdits;
    std::optional<int32_t> maxMismatches;

    bool plus = true;
    bool minus = true;
    std::optional<int> geneticCode; ///< Present to search the translation.
    std::optional<bool> circular;   ///< Overrides what the records say.
    std::optional<Region> region;
    bool alphabetStated = false;

    /// The pattern letters at each end that a hit must pair with matches.
    int32_t exactFivePrime = 0;
    int32_t exactThreePrime = 0;

    Filter filter = Filter::Intersections;
    std::optional<int64_t> top;
    bool alignment = true;
};

} // namespace seqtrawl
