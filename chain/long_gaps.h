#pragma once
#include "chain/chains.h"
#include "chain/preset.h"

namespace seqtrawl {

/// Chains the chains again, with the preset's `longestJoin` as gap and band. That is how a read crosses an insertion
/// or deletion wider than the chaining band. They are first cut wherever they jump, since a chain that could not make
/// one long jump may have strayed through repeats instead.
[[nodiscard]] std::vector<Chain> joinChains(std::span<const Chain> chains, const Preset &preset);

} // namespace seqtrawl
