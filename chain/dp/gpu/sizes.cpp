#include "chain/dp/gpu/sizes.h"

#include <algorithm>

namespace seqtrawl {

GpuChainSizes chooseSizes(const GpuChainConfig &config, int threads, MemoryEstimate budget) {
    // With bench/chain_bench on an H100, half of this batch took 40% longer, and twice as much gained little.
    int64_t streams = std::min(threads, 16), batchAnchors = 1 << 21;
    constexpr int64_t kLeastBatchAnchors = 1 << 16;
    for (;;) {
        GpuChainSizes sizes{config.streams.value_or(streams)};
        sizes.batchAnchors = config.batchAnchors.value_or(std::max(batchAnchors, config.microBatchAnchors.value_or(0)));
        sizes.microBatchAnchors = config.microBatchAnchors.value_or(std::min(batchAnchors / 4, sizes.batchAnchors));
        sizes.longBufferAnchors = config.longBufferAnchors.value_or(sizes.batchAnchors);
        sizes.middleSegmentAnchors =
            config.middleSegmentAnchors.value_or(std::max<int64_t>(1024, config.shortSegmentAnchors.value_or(0)));
        sizes.shortSegmentAnchors =
            config.shortSegmentAnchors.value_or(std::min<int64_t>(32, sizes.middleSegmentAnchors));
        const MemoryEstimate need = bytesOf(sizes);
        if (need.ramBytes <= budget.ramBytes && need.gpuBytes <= budget.gpuBytes)
            return sizes;
        // Smaller batches send more reads to the CPU, so streams go first.
        if (streams > 1)
            streams /= 2;
        else if (batchAnchors > kLeastBatchAnchors)
            batchAnchors /= 2;
        else
            return sizes;
    }
}

MemoryEstimate bytesOf(const GpuChainSizes &sizes) {
    constexpr int64_t kPageBytes = 2 * kMiB;
    const auto all = [&](int64_t bytes) {
        return sizes.streams * ((bytes + kPageBytes - 1) / kPageBytes * kPageBytes);
    };
    return {all(sizes.streamBytes().ramBytes), all(sizes.streamBytes().gpuBytes)};
}

} // namespace seqtrawl
