#pragma once
#include "core/mapping.h"

namespace seqtrawl {

/// Where a sequence of read letters belongs. Identical reads share one.
struct Verdict {
    struct Place {
        int32_t target;
        Strand strand;
        int32_t path; ///< Index into `paths`. Identical references share one.
    };
    /// As in a Mapping. Only those of listed places are filled in, and only if alignments are wanted.
    struct Path {
        Interval range;
        Interval readRange;
        Alignment alignment;
    };

    int32_t score = 0;
    bool belowHalf = false;    ///< Of the best score that the read's letters could have.
    std::vector<Place> places; ///< All ties, in output order. None for a read that is unassigned.
    std::vector<Path> paths;

    /// About what it holds on the heap.
    [[nodiscard]] int64_t bytes() const {
        int64_t sum = int64_t(places.size() * sizeof(Place) + paths.size() * (sizeof(Path) + 16)) + 32;
        for (const Path &path : paths)
            sum += int64_t(path.alignment.runs.capacity() * sizeof(Alignment::Run));
        return sum;
    }
};

/// A read that has not been aligned yet, and where its verdict goes.
struct FreshRead {
    std::span<const Code> codes;
    Verdict *verdict;
};

} // namespace seqtrawl
