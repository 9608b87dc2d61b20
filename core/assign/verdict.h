#pragma once
#include "core/mapping.h"

#include <memory_resource>

namespace seqtrawl {

/// Where a sequence of read letters belongs. Identical reads share one. All its memory is from a pool
/// that is freed at once, since freeing a million verdicts one by one took longer than scoring them on a GPU.
struct ReadVerdict {
    struct Place {
        int32_t target;
        Strand strand;
        int32_t path; ///< Index into `paths`. Identical references share one.
    };
    /// As in a Mapping. Only those of listed places are filled in, and only if alignments are wanted.
    struct Path {
        std::pmr::vector<Alignment::Run> runs;
        Interval range;
        Interval readRange;
    };

    explicit ReadVerdict(std::pmr::memory_resource *pool) : places(pool), paths(pool) {}

    int32_t score = 0;
    bool belowHalf = false;         ///< Of the best score that the read's letters could have.
    std::pmr::vector<Place> places; ///< All ties, in output order. None for a read that is unassigned.
    std::pmr::vector<Path> paths;

    Path &addPath() { return paths.emplace_back(Path{std::pmr::vector<Alignment::Run>(paths.get_allocator())}); }

    /// What it holds of the pool.
    [[nodiscard]] int64_t bytes() const {
        size_t sum = places.capacity() * sizeof(Place) + paths.capacity() * sizeof(Path);
        for (const Path &path : paths)
            sum += path.runs.size() * sizeof(Alignment::Run);
        return int64_t(sum);
    }
};

/// A read that has not been aligned yet, and where its verdict goes.
struct FreshRead {
    std::span<const Code> codes;
    ReadVerdict *verdict;
};

} // namespace seqtrawl
