#pragma once
#include "core/backend.h"
#include "host/task.h"

namespace seqtrawl {

[[nodiscard]] TaskType assignTaskType(const BackendList &backends);

} // namespace seqtrawl
