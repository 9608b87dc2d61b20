#pragma once
#include "sw_gpu/arena.h"
#include "sw_gpu/gpu_queue.h"

namespace seqtrawl::gpu {

/// Engine::scorePairs(), for reads whose codes are in the arena already.
[[nodiscard]] BestPairs scoreLoadedPairs(Queue &queue, const Arena &arena, const Scoring &scoring,
                                         std::span<const Interval> reads, const ScanText &references,
                                         const std::stop_token &stop);

} // namespace seqtrawl::gpu
