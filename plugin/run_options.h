#pragma once
#include "core/job_plan.h"
#include "host/task.h"

namespace seqtrawl {

/// The heading of the options below, and of a task's own that belong with them.
constexpr const char *kRunGroup = "How it runs, which never changes the answer";

/// `backend`, `device`, `threads`, `memory`, `gpu-memory`, `dry-run` and `stats`.
[[nodiscard]] std::vector<Option> runOptions(const BackendList &backends);
/// Throws a usage error for options in conflict.
[[nodiscard]] RunSettings toRunSettings(const Settings &settings);
/// Those of the back ends that have one of these names.
[[nodiscard]] BackendList backendsNamed(const BackendList &backends, std::initializer_list<std::string_view> names);

} // namespace seqtrawl
