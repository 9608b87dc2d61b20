#pragma once
#include "core/search/search.h"
#include "host/task.h"

namespace seqtrawl {

/// The plan, as `--dry-run` prints it.
[[nodiscard]] std::vector<TaskPlan::Fact> describePlan(const Search &search);
/// The lines of `--stats`.
[[nodiscard]] std::vector<Message> describeStats(const Search &search, double seconds);

} // namespace seqtrawl
