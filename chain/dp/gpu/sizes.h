#pragma once
#include "core/memory.h"

#include <optional>

namespace seqtrawl {

/// How the GPU's work is cut up, which never changes the links. docs/chaining.md explains each.
struct GpuChainSizes {
    /// With batches no larger, whatever a kernel counts fits 32 bits, however many anchors a call has.
    static constexpr int64_t kMostAnchors = 1 << 30;

    int64_t streams; ///< On each device.
    int64_t microBatchAnchors;
    int64_t batchAnchors;
    int64_t longBufferAnchors;
    int64_t shortSegmentAnchors;
    int64_t middleSegmentAnchors;

    [[nodiscard]] int64_t mostLongSegments() const { return batchAnchors / (middleSegmentAnchors + 1) + 1; }
    /// What one stream allocates.
    [[nodiscard]] MemoryEstimate streamBytes() const {
        constexpr int64_t kAlignmentBytes = 4096;
        const int64_t table = 32 * mostLongSegments() + kAlignmentBytes;
        return {16 * microBatchAnchors + table, 25 * microBatchAnchors + 20 * longBufferAnchors + table};
    }
};

/// Sizes that the user has set.
struct GpuChainConfig {
    std::optional<int64_t> streams;
    std::optional<int64_t> microBatchAnchors;
    std::optional<int64_t> batchAnchors;
    std::optional<int64_t> longBufferAnchors;
    std::optional<int64_t> shortSegmentAnchors;
    std::optional<int64_t> middleSegmentAnchors;
};

/// Fills in the other sizes, for so many threads on one device. It lowers them to fit the budget, as far as it can.
[[nodiscard]] GpuChainSizes chooseSizes(const GpuChainConfig &config, int threads, MemoryEstimate budget);
/// Of all streams of one device, as drivers round it.
[[nodiscard]] MemoryEstimate bytesOf(const GpuChainSizes &sizes);

} // namespace seqtrawl
