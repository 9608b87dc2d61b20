#pragma once
#include "chain/dp/anchor.h"
#include "chain/dp/chain_statistics.h"
#include "core/memory.h"

#include <memory>
#include <span>
#include <stop_token>

namespace seqtrawl {

/// One read's anchors, sorted by Anchor::key(), and room for as many links. It may have none.
struct ReadAnchors {
    std::span<const Anchor> anchors;
    std::span<Link> links;
};

/// Finds the best chain that ends in each anchor. All chainers give the same links, ties included.
class Chainer {
public:
    virtual ~Chainer() = default;

    /// Begins in the background what the first call would otherwise wait for.
    virtual void start() {}
    /// Fills in all links, and returns when that is done. Any number of threads may call it at once.
    virtual void chain(std::span<const ReadAnchors> reads, const ChainScoring &scoring,
                       const std::stop_token &stop) = 0;
    /// The anchors in one call at which it runs at full speed. Any other number works too.
    [[nodiscard]] virtual int64_t preferredAnchors() const { return 1; }
    /// What it needs, beside the anchors and links, for so many calling threads.
    [[nodiscard]] virtual MemoryEstimate estimate(int threads) const = 0;
    /// Of all calls that have returned.
    [[nodiscard]] virtual ChainStatistics statistics() const = 0;
};

/// `describesInput` adds the pairs and the distributions to the statistics, which takes a little time.
[[nodiscard]] std::unique_ptr<Chainer> makeCpuChainer(bool describesInput = false);

} // namespace seqtrawl
