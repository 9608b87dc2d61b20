#pragma once
#include "host/task.h"

namespace seqtrawl {

/// Turns UGENE's `--task=NAME`, `--task=FILE` and `--test-suite=FILE` into our commands. For a tool, it also parts
/// `--name=value`, where the value may be empty, and drops UGENE's `--log-...` flags.
[[nodiscard]] std::vector<std::string> respellUgeneWords(std::vector<std::string> words,
                                                         const std::vector<TaskType> &types);

} // namespace seqtrawl
