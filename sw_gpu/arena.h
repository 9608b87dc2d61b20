#pragma once
#include "core/backend.h"

namespace seqtrawl::gpu {

/// The layout of an engine's one allocation. Since it follows from the shape alone, estimates are exact.
struct Arena {
    struct Area {
        uint32_t at = 0;
        int64_t bytes = 0;
    };

    /// Codes after the text that kernels may read and flag.
    static constexpr int64_t kTextPadding = 8;

    explicit Arena(const ScanShape &shape);

    [[nodiscard]] static int64_t flagWordsFor(int64_t residues);

    Area text;
    Area windows;
    Area queries;
    Area flags; ///< All zero between launches.
    Area list;
    Area carry;
    Area pairScores;
    Area bestPairs;
    // A backtrace and a scan never run together on one engine, so these lie over the four above.
    Area traceLetters;
    Area traceJobs;
    Area tracePaths;
    Area traceScratch;
    int64_t bytes = 0;
};

} // namespace seqtrawl::gpu
