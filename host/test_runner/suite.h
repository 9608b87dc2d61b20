#pragma once
#include "host/test_runner/tag.h"

namespace seqtrawl::xmltest {

struct TestCase {
    std::string path;
    std::string suite;
    std::map<std::string, std::string> variables; ///< The suite's.
    std::optional<int64_t> timeoutSeconds;        ///< The suite's; 0 for none.
    std::optional<Message> exclusion;             ///< Why it is skipped.
    std::optional<Message> failure;               ///< Why it cannot even be tried.
};

/// The tests of a test file, a folder or a suite file, in the order of their paths.
[[nodiscard]] std::vector<TestCase> collectTests(const std::string &path);

} // namespace seqtrawl::xmltest
