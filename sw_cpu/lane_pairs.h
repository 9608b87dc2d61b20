#pragma once
#include "core/backend.h"
#include "core/simd.h"

namespace seqtrawl {

/// Engine::scorePairs(), with one read in each SIMD lane.
[[nodiscard]] BestPairs scoreLanePairs(SimdTarget target, const Scoring &scoring, const ScanText &reads,
                                       const ScanText &references, const std::stop_token &stop);

} // namespace seqtrawl
