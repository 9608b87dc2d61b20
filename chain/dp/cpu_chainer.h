#pragma once
#include "chain/dp/chainer.h"
#include "core/simd.h"

namespace seqtrawl {

/// With a given instruction set, where the other overload takes the best.
[[nodiscard]] std::unique_ptr<Chainer> makeCpuChainer(SimdTarget target, bool describesInput);

} // namespace seqtrawl
