#pragma once
#include "chain/dp/chainer.h"
#include "core/interval.h"
#include "core/simd.h"

namespace seqtrawl {

/// Links each anchor of `part` to the best predecessor in its range, given the links before `part`. The scoring has its
/// effective limits. It takes 24 bytes for each anchor of the part and of the first one's range.
void scanRanges(SimdTarget target, const ReadAnchors &read, Interval part, const ChainScoring &scoring);

} // namespace seqtrawl
