#pragma once
#include "core/hit.h"
#include "core/table.h"

namespace seqtrawl {

/// The seeds that a mapping rests on.
struct SeedChain {
    /// Where a seed ends, counted on the read as sequenced and from the start of the mapping's range.
    struct Point {
        int32_t read;
        int32_t target;

        bool operator==(const Point &) const = default;
    };
    int32_t anchors = 0;
    int32_t score = 0;
    int32_t runnerUpScore = 0; ///< Of the best chain that is secondary to this one.
    std::vector<Point> points; ///< Only for a listener that draws them.

    bool operator==(const SeedChain &) const = default;
};

/// One place of a read.
struct Mapping {
    /// A read has one primary place. A supplementary one places another piece of it, a secondary one the same piece.
    enum class Role : uint8_t { Primary, Supplementary, Secondary };
    static constexpr uint8_t kUnknownQuality = 255;

    int32_t target = 0; ///< Index into MappingInfo::targets.
    Strand strand = Strand::Plus;
    Role role = Role::Primary;
    uint8_t quality = kUnknownQuality;
    Interval range;      ///< On the target's plus strand.
    Interval readRange;  ///< On the read as sequenced.
    int64_t matches = 0; ///< An estimate where there is no alignment, like `columns`.
    int64_t columns = 0;
    /// Along the target's plus strand, without clips. Only A, C, G and T make `=`. From a file, it may hold `M` or `N`.
    Alignment alignment;
    std::optional<int32_t> score; ///< Of the alignment.
    std::optional<SeedChain> chain;

    bool operator==(const Mapping &) const = default;
};

struct MappedRead {
    Record read;
    std::vector<Mapping> mappings; ///< The primary one first. None for a read that has no place.
    int32_t ties = 0;              ///< Of an assignment: the places with the best score, listed or not.
};

/// What all mappings of one task share.
struct MappingInfo {
    std::vector<RecordPtr> targets; ///< With their lengths, and not always their letters.
};

/// The next reads, in input order. A task publishes at least one batch, even with no read.
struct MappingBatch {
    std::shared_ptr<const MappingInfo> info;
    std::vector<MappedRead> reads;
    std::optional<Table> counts; ///< In an assignment's last batch: the reads of each target.
};

} // namespace seqtrawl
