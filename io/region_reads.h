#pragma once
#include "core/interval.h"
#include "core/sequence.h"

namespace seqtrawl {

/// The reads that a SAM or BAM file places over `range` of `target`, cut to it, along the plus strand and in the order
/// of their places. With `spanning`, only those that reach over all of it. Throws if there is none.
[[nodiscard]] std::vector<RecordPtr> readsOver(const std::string &path, const std::string &target, Interval range,
                                               bool spanning, const MessageSink &warn);

} // namespace seqtrawl
