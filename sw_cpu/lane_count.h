#pragma once
#include "core/backend.h"
#include "core/simd.h"

namespace seqtrawl {

/// Engine::count(), with one window of the text in each SIMD lane.
[[nodiscard]] std::vector<Stretch> countLanes(SimdTarget target, const ScanText &text,
                                              std::span<const CountQuery> queries, const std::stop_token &stop);

} // namespace seqtrawl
