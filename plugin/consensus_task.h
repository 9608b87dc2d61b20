#pragma once
#include "core/backend.h"
#include "host/task.h"

namespace seqtrawl {

[[nodiscard]] TaskType consensusTaskType(const BackendList &backends);

} // namespace seqtrawl
