#pragma once
// What crosses to and from the GPU. The host's memory traffic is what limits the GPU, so it is half of the size of
// anchors and links. CUDA kernels include this, so it keeps to C++17.
#include "chain/dp/gain.h"

namespace seqtrawl {

struct alignas(8) PackedAnchor {
    static constexpr int32_t kReadPositions = 1 << 24;

    /// The sum of the clipped gaps before it, so another read or record is just one more gap that is too long. It
    /// wraps round, so only differences have a meaning.
    uint32_t targetPosition;
    uint32_t readPositionAndSpan;

    [[nodiscard]] SEQTRAWL_EVERYWHERE int32_t readPosition() const { return int32_t(readPositionAndSpan >> 8); }
    [[nodiscard]] SEQTRAWL_EVERYWHERE int32_t span() const { return int32_t(readPositionAndSpan & 255); }
};

/// A link of a short or middle segment. Each of its anchors adds at most 255, so the score fits 20 bits.
struct PackedLink {
    static constexpr int kStepBits = 12;
    static constexpr int32_t kLongestSegment = 1 << kStepBits;

    uint32_t bits;

    [[nodiscard]] SEQTRAWL_EVERYWHERE static PackedLink of(Link link) {
        return {uint32_t(link.score) << kStepBits | uint32_t(link.stepsBack)};
    }
    [[nodiscard]] SEQTRAWL_EVERYWHERE Link unpacked() const {
        return {int32_t(bits >> kStepBits), int32_t(bits % kLongestSegment)};
    }
};

/// The anchors that a warp chains side by side.
constexpr int kTileAnchors = 32;

struct LongSegment {
    int32_t start; ///< In its batch.
    int32_t length;
    int32_t offset;     ///< In the long buffer, past whose end it was not stored.
    int32_t ticketsEnd; ///< In the queue. Each ticket, from the previous segment's on, sends one warp to it.
    int32_t tilesTaken;
    unsigned long long pairs; ///< The type of CUDA's atomics.
};

} // namespace seqtrawl
