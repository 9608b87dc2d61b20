#pragma once
#include "poa/band.h"

#include <initializer_list>

#include "core/simd.h"

namespace seqtrawl::poa {

/// fillMatrix() with vectors along the rows. `Score` is int16_t or int32_t.
template <class Score>
bool fillWithSimd(SimdTarget target, const Matrix<Score> &matrix, const Graph &graph, const Read &read, int32_t reach,
                  const Settings &settings, int32_t &summit);

} // namespace seqtrawl::poa
