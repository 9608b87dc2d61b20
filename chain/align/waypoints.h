#pragma once
#include "chain/chains.h"

namespace seqtrawl {

/// The steps of a chain that its alignment is made to pass through, by index; at least one. They lie some 200 bases
/// apart, and avoid the short stretches between jumps that seeds in a tandem repeat or chance matches make.
[[nodiscard]] std::vector<size_t> chooseWaypoints(std::span<const Chain::Step> steps);

} // namespace seqtrawl
