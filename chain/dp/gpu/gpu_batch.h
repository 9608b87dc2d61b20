#pragma once
#include "chain/dp/gpu/chain_stream.h"
#include "chain/dp/read_chainer.h"

namespace seqtrawl {

/// The host's side of one batch: it packs reads into micro-batches, and brings their links back to them.
class GpuBatch {
public:
    GpuBatch(ChainStream &stream, const GpuChainSizes &sizes, const ChainScoring &scoring, const ReadChainer &cpu);

    /// Whether the read belongs in the next batch instead.
    [[nodiscard]] bool isFullFor(const ReadAnchors &read) const;
    void add(const ReadAnchors &read);
    /// Completes the links of all reads.
    void finish();

    /// The reads and segments that the GPU could not take, with their links complete.
    [[nodiscard]] const std::vector<ReadAnchors> &leftToCpu() const { return refused; }
    [[nodiscard]] double cpuSeconds() const { return refusedSeconds; }

private:
    struct Placed {
        ReadAnchors read;
        int64_t start; ///< In the batch.
    };

    [[nodiscard]] bool pack(std::span<const Anchor> anchors, PackedAnchor *packed);
    void sendMicroBatch();
    void receiveMicroBatch(int slot);
    void chainLongSegments();
    void chainOnCpu(const ReadAnchors &read);
    [[nodiscard]] ReadAnchors anchorsOf(const LongSegment &segment) const;

    ChainStream &stream;
    const GpuChainSizes &sizes;
    const ChainScoring scoring;
    const ReadChainer &cpu;

    std::vector<Placed> placed;
    size_t sentReads = 0, receivedReads = 0;
    int64_t placedAnchors = 0, sentAnchors = 0;
    int fillingSlot = 0;
    uint32_t targetPosition = 0;

    std::vector<ReadAnchors> refused;
    double refusedSeconds = 0;
};

} // namespace seqtrawl
