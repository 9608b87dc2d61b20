#pragma once
#include "core/backend.h"
#include "host/task.h"

namespace seqtrawl {

[[nodiscard]] TaskType devicesTaskType(const BackendList &backends);

} // namespace seqtrawl
