#pragma once
#include "tests/search/support/cases.h"

namespace seqtrawl::test {

/// docs/search.md written out in the plainest way: whole matrices over whole records, with no parts, bands or bounds.
/// Of the product it uses only the scoring and thresholds.
std::vector<std::string> oracle(const Case &job);

} // namespace seqtrawl::test
