#pragma once
#include "chain/dp/chain_statistics.h"
#include "chain/dp/gpu/packed.h"
#include "chain/dp/gpu/sizes.h"
#include "core/interval.h"

#include <span>
#include <vector>

namespace seqtrawl {

/// A GPU's buffers for one batch at a time, and a queue of work on them. It is used by one thread at a time. Anchors
/// go in by micro-batches through two slots, so that the host fills or empties one while the GPU has the other.
/// Its links take no account of the leader.
class ChainStream {
public:
    virtual ~ChainStream() = default;

    /// Forgets the batch before, finished or not. The scoring has its effective limits.
    virtual void beginBatch(const ChainScoring &scoring) = 0;
    /// Room for a micro-batch. Filling it ends what collect() or fetchLong() has returned.
    [[nodiscard]] virtual std::span<PackedAnchor> slot(int index) = 0;
    /// Starts on the anchors in the slot, which are that part of the batch.
    virtual void submit(int index, Interval inBatch) = 0;
    /// Waits for the slot's links. Those of long segments are not yet set.
    [[nodiscard]] virtual const PackedLink *collect(int index) = 0;
    /// Those of all micro-batches, by offset.
    [[nodiscard]] virtual std::vector<LongSegment> longSegments() = 0;
    /// Chains these, of which there are some, in this order.
    virtual void chainLong(std::span<const LongSegment> queue) = 0;
    /// The links of a part of the long buffer that is no larger than a micro-batch.
    [[nodiscard]] virtual const Link *fetchLong(Interval part) = 0;
    /// Adds the seconds of the batch's kernels, if it was opened to time them.
    virtual void addSeconds(ChainStatistics &statistics) const = 0;
};

} // namespace seqtrawl

/// What a GPU's module exports. The caller owns the result.
extern "C" seqtrawl::ChainStream *seqtrawlOpenChainStream(int device, const seqtrawl::GpuChainSizes &sizes, bool timed);
