#pragma once
#include "core/mapping.h"
#include "io/write/sink.h"

// What the writers of SAM and PAF share.
namespace seqtrawl {

/// A hit as one place of its pattern, counted in bases. The read has no letters.
[[nodiscard]] MappedRead asPlacedRead(const SearchInfo &info, const Hit &hit);
/// The optional fields that `mapping` has a value for, each after a tab.
void writeTags(Sink &out, const MappedRead &placed, const Mapping &mapping);

} // namespace seqtrawl
