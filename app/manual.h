#pragma once
#include "host/task.h"

namespace seqtrawl {

/// seqtrawl(1), in roff.
[[nodiscard]] std::string manualPage(const std::vector<TaskType> &types);

} // namespace seqtrawl
