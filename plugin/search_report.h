#pragma once
#include "core/search/search.h"
#include "host/task.h"

namespace seqtrawl {

/// The plan, as `--dry-run` prints it.
[[nodiscard]] std::vector<TaskPlan::Fact> describeSearchPlan(const Search &search);
/// The lines of `--stats`.
[[nodiscard]] std::vector<Message> describeSearchStats(const Search &search, double seconds);

} // namespace seqtrawl
