#pragma once
#include "core/assign/verdict.h"

namespace seqtrawl {

/// Each read counts once: for the references that it ties on, or as one below half its best score, or as unassigned.
class ReadCounts {
public:
    explicit ReadCounts(const MappingInfo &info) : info(info), byTarget(info.targets.size()) {}

    /// Fractions are summed in the order of the calls, so that must be the input's.
    void add(const Verdict &verdict);
    [[nodiscard]] Table table() const;

    int64_t reads = 0;
    int64_t belowHalf = 0;
    int64_t unassigned = 0;

private:
    struct Count {
        int64_t unique = 0;
        long double shared = 0;
    };

    const MappingInfo &info;
    std::vector<Count> byTarget;
};

} // namespace seqtrawl
