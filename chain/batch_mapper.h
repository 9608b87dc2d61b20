#pragma once
#include "chain/dp/chainer.h"
#include "chain/large_pages.h"
#include "chain/map_stats.h"
#include "chain/placer.h"
#include "chain/seed/seeder.h"
#include "chain/spare_memory.h"
#include "core/stopwatch.h"

namespace seqtrawl {

/// One worker's way from reads to mappings: seed reads until their anchors make a group, chain it, and place each.
class BatchMapper {
public:
    /// What all workers share.
    struct Shared {
        const Genome &genome;
        const SeedIndex &index;
        const Preset &preset;
        MappingDetail detail;
        int64_t seedCap;
        int64_t groupAnchors; ///< The most that go to the chainer at once, unless one read has more.
        std::function<void(std::span<const ReadAnchors>, const std::stop_token &)> chain;
        SpareMemory &memory;
    };
    static constexpr int64_t kBytesPerGroupAnchor = sizeof(Anchor) + sizeof(Link);

    explicit BatchMapper(const Shared &shared);

    /// Fills in the mappings of each.
    MapStats map(std::span<MappedRead> reads, const std::stop_token &stop);

private:
    struct Seeded {
        MappedRead *read;
        int64_t repetitiveBases;
    };

    [[nodiscard]] int64_t bytesFor(int64_t bases, int64_t anchorCount) const;
    void seed(MappedRead &read, const std::stop_token &stop);
    void finishGroup(const std::stop_token &stop);

    const Shared &shared;
    Seeder seeder;
    Placer placer;
    LargePageBuffer<Anchor> anchors;
    LargePageBuffer<Link> links;
    int64_t groupedAnchors = 0;
    std::vector<ReadAnchors> group;
    std::vector<Seeded> seeded; ///< One for each of `group`.
    MapStats stats;
    Stopwatch watch;
};

} // namespace seqtrawl
