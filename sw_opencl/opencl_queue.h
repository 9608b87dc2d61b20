#pragma once
#include "sw_opencl/programs.h"

namespace seqtrawl::opencl {

[[nodiscard]] std::unique_ptr<gpu::Queue> openQueue(std::shared_ptr<Programs> programs, int64_t arenaBytes);

} // namespace seqtrawl::opencl
