#pragma once
#include "chain/dp/chain_statistics.h"
#include "core/message.h"

#include <vector>

namespace seqtrawl {

/// The lines that `--stats` has on chaining.
[[nodiscard]] std::vector<Message> describeChaining(const ChainStatistics &statistics);

} // namespace seqtrawl
