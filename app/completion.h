#pragma once
#include "host/task.h"

namespace seqtrawl {

/// What the last of `words`, which follow `seqtrawl`, can become: a line each, with a tab before its description.
/// Where it gives none, the scripts in packaging/completion offer files.
[[nodiscard]] std::string completions(std::vector<std::string> words, const std::vector<TaskType> &types);

} // namespace seqtrawl
