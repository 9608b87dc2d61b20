#pragma once
#include "host/registry.h"

namespace seqtrawl::xmltest {

struct RunnerSettings {
    std::vector<std::string> paths;
    std::string backend; ///< Overrides IMPL. Empty for none.
    std::optional<int64_t> timeoutSeconds;
    std::string junitPath; ///< Empty for no report.
};

/// A task that publishes a line for each test and then the totals, and fails without words if any test failed.
[[nodiscard]] std::unique_ptr<Task> makeRunnerTask(RunnerSettings settings, const Registry &registry);

} // namespace seqtrawl::xmltest
