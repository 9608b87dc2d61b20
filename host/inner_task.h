#pragma once
#include "host/task.h"

namespace seqtrawl {

/// Runs `task` as a step of the task that owns `outer`, with its warnings and its stop, but gives its results to
/// `onResult`. Throws what the task threw.
void runInner(std::unique_ptr<Task> task, TaskContext &outer, const std::function<void(Result)> &onResult,
              bool withProgress = false);

/// Publishes a line for a person to read, as the heading of an empty table.
void publishLine(TaskContext &context, std::string line);
/// The line that publishLine() has put in `result`.
[[nodiscard]] std::string lineOf(const Result &result);

} // namespace seqtrawl
