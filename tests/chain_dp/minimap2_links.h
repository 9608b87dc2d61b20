#pragma once
#include "chain/dp/chainer.h"

#include <vector>

namespace seqtrawl {

/// The score and predecessor that mg_lchain_dp gives each anchor, with unlimited skip. There must be some.
[[nodiscard]] std::vector<Link> minimap2Links(std::span<const Anchor> anchors, const ChainScoring &scoring);

} // namespace seqtrawl
