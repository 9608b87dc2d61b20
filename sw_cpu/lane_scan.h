#pragma once
#include "core/backend.h"
#include "core/simd.h"

namespace seqtrawl {

struct LaneScan {
    const Query &query;
    int32_t queryIndex;
    ScanText text;
    int scoreBytes; ///< 1, 2 or 4. Every reward must fit.
    const std::stop_token &stop;
};

/// The highest score that this many bytes tell apart from the next lower one.
[[nodiscard]] constexpr int64_t scoreCeiling(int scoreBytes) {
    return scoreBytes == 4 ? INT32_MAX : (int64_t(1) << 8 * scoreBytes) - 1;
}

/// Scans the text with one window in each SIMD lane, and flags where the threshold or else the score ceiling is
/// reached. Gives up, and returns nothing, when most lanes reach a ceiling below the threshold at once.
[[nodiscard]] std::optional<std::vector<Stretch>> scanLanes(SimdTarget target, const LaneScan &scan);

} // namespace seqtrawl
