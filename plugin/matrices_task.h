#pragma once
#include "host/task.h"

namespace seqtrawl {

[[nodiscard]] TaskType matricesTaskType();

} // namespace seqtrawl
