#pragma once
#include "core/mapping.h"

namespace seqtrawl {

/// A position on the target, with that on the read as sequenced.
struct PathPoint {
    int64_t target;
    int64_t read;
};

/// In percent. Absent without an alignment, or where a file does not say how much of it matches.
[[nodiscard]] std::optional<double> identityOf(const Mapping &mapping);
/// The corners of a mapping from left to right: those of its alignment, or else its ends with any seeds between.
[[nodiscard]] std::vector<PathPoint> pathOf(const Mapping &mapping);
/// The letters and qualities that lie over `range`, along the target's plus strand. The read must have letters.
[[nodiscard]] Record pieceOf(const Record &read, const Mapping &mapping, Interval range);
/// The read's letter `offset` bases into the mapping, along the target's plus strand. 0 if it has none.
[[nodiscard]] char letterAt(const Record &read, const Mapping &mapping, int64_t offset);
/// Turns `M` into `=` and `X`, if the read has letters.
void findMismatches(const Record &read, Mapping &mapping, const Record &target);

} // namespace seqtrawl
