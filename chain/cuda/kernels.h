#pragma once
// CMake 3.25.1 cannot ask nvcc for C++20, so this keeps to C++17.
#include "chain/dp/gpu/packed.h"

#include <cuda_runtime_api.h>

namespace seqtrawl::cuda {

struct Segment {
    int32_t start;
    int32_t length;
};

/// All are zero when a batch begins. The range kernel sets the last three for each micro-batch.
struct ChainCounters {
    unsigned long long longs; ///< Segments times 2^32, plus anchors: one atomic keeps the table in order of offset.
    int32_t ticketsTaken;
    int32_t earlierLongs;
    int32_t shorts;
    int32_t middles;
};

/// A stream's memory on the device, and its sizes.
struct ChainBuffers {
    ChainScoring scoring;
    int32_t shortSegmentAnchors, middleSegmentAnchors, longBufferAnchors;
    ChainCounters *counters;

    // For the micro-batch.
    int32_t startInBatch, anchorCount;
    PackedAnchor *anchors;
    int32_t *ranges;
    uint32_t *cuts; ///< A bit for each anchor that starts a segment, and for the end.
    Segment *shorts, *middles;
    PackedLink *links;

    // For the batch.
    LongSegment *longs;
    PackedAnchor *longAnchors;
    int32_t *longRanges;
    Link *longLinks;
};

/// Finds ranges, lists the segments by size, and moves the long ones to their buffer.
void launchRanges(const ChainBuffers &buffers, cudaStream_t stream);
void launchShort(const ChainBuffers &buffers, cudaStream_t stream);
void launchMiddle(const ChainBuffers &buffers, cudaStream_t stream);
/// `buffers.longs` holds the queue.
void launchLong(const ChainBuffers &buffers, int32_t segments, int32_t tickets, cudaStream_t stream);

} // namespace seqtrawl::cuda
