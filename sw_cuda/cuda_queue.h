#pragma once
#include "core/backend.h"
#include "sw_gpu/gpu_queue.h"

#include <memory>

namespace seqtrawl::cuda {

[[nodiscard]] std::unique_ptr<gpu::Queue> openQueue(int device, int64_t arenaBytes, Transfer transfer);

} // namespace seqtrawl::cuda
