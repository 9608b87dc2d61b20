#pragma once
#include "host/task.h"

namespace seqtrawl {

struct Command {
    const TaskType *type = nullptr;
    Settings settings; ///< Of the task's options and of outputOptions().
};

/// Each task type is a subcommand. Gives nothing after printing help or the like, and throws for wrong usage.
[[nodiscard]] std::optional<Command> parseCommandLine(int argc, char **argv, const std::vector<TaskType> &types);

} // namespace seqtrawl
