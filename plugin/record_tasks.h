#pragma once
#include "host/task.h"

namespace seqtrawl {

/// `info`: a table with a row for each record.
[[nodiscard]] TaskType infoTaskType();
/// `convert`: the records themselves, for the output to write in another format.
[[nodiscard]] TaskType convertTaskType();

} // namespace seqtrawl
