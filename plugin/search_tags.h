#pragma once
#include "host/registry.h"
#include "host/test_runner/tag.h"

namespace seqtrawl::xmltest {

/// `dna` and `plugin_sw-algorithm`, which check the search against known scores.
[[nodiscard]] std::vector<Tag> searchTags(const Registry &registry);

} // namespace seqtrawl::xmltest
