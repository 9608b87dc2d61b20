#pragma once
#include "core/assign/verdict.h"

#include <map>

namespace seqtrawl {

/// Each read counts once: for the references that it ties on, or as one below half its best score, or as unassigned.
class ReadCounts {
public:
    explicit ReadCounts(const MappingInfo &info) : info(info), byTarget(info.targets.size()) {}

    void add(const ReadVerdict &verdict);
    /// `withTies` adds a column of `ties:reads`, from which the tables of several runs can be added exactly.
    [[nodiscard]] Table table(bool withTies) const;

    int64_t reads = 0;
    int64_t belowHalf = 0;
    int64_t unassigned = 0;

private:
    /// A reference's reads, by the number of references that they tie on.
    using Count = std::map<int, int64_t>;

    const MappingInfo &info;
    std::vector<Count> byTarget;
};

} // namespace seqtrawl
