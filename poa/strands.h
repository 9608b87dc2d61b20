#pragma once
#include "core/hit.h"

namespace seqtrawl::poa {

/// For each read, the strand on which it shares more short words with the others. Only the differences between the
/// answers mean anything. A read that shares as many either way is on plus.
[[nodiscard]] std::vector<Strand> findStrands(std::span<const std::string_view> reads);

} // namespace seqtrawl::poa
