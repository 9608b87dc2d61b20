#pragma once
#include "core/assign/settings.h"
#include "core/mapping.h"

namespace seqtrawl::test {

struct AssignCase {
    AssignSettings settings;
    std::vector<std::string> references;
    std::vector<std::string> reads;
};

/// What docs/assign.md says, word for word, with whole matrices.
[[nodiscard]] std::vector<MappedRead> assignByOracle(const AssignCase &job);

} // namespace seqtrawl::test
