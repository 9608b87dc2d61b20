#pragma once
// The values that chaining takes and gives. CUDA kernels include this, so it keeps to C++17.
#include <cstdint>

namespace seqtrawl {

/// A seed that a read shares with the reference. Both positions are those of its last base. On the reverse strand it
/// is the read that is turned round, so that both positions rise along a chain.
struct Anchor {
    uint32_t targetPosition; ///< Within its record, so that only a single record is limited to 2^32 bases.
    uint32_t target;         ///< Twice the record's index, plus 1 on the reverse strand.
    int32_t readPosition;    ///< Not negative.
    int32_t span;            ///< The read bases that it covers: 1 to 255.

    /// A read's anchors are sorted by this. Equal keys may come in any order, but that order decides ties.
    [[nodiscard]] constexpr uint64_t key() const { return uint64_t(target) << 32 | targetPosition; }
};

/// The best chain that ends in an anchor.
struct Link {
    int32_t score;
    int32_t stepsBack; ///< Anchor i follows anchor i - stepsBack. With 0, it starts the chain.
};

/// The limits and penalties of docs/chaining.md. Distances are at most 2^24, and penalties from 0 to 50.
struct ChainScoring {
    int32_t maxTargetGap = 5000;    ///< minimap2's max_dist_x. Never less than the bandwidth, which else stands for it.
    int32_t maxReadGap = 5000;      ///< Its max_dist_y; likewise.
    int32_t bandwidth = 500;        ///< The most by which the two gaps may differ.
    int32_t maxPredecessors = 5000; ///< Its max_iter: 1 or more.
    float gapPenalty = 0.12F;       ///< For each base of that difference: 0.008 times k in the presets.
    float skipPenalty = 0;          ///< For each base of the shorter gap.
};

} // namespace seqtrawl
