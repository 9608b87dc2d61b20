#pragma once
#include "core/backend.h"
#include "core/simd.h"

namespace seqtrawl {

[[nodiscard]] std::shared_ptr<const Backend> makeCpuBackend(SimdTarget target = simdTargets().front());

} // namespace seqtrawl
