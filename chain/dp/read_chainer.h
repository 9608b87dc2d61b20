#pragma once
#include "chain/dp/chainer.h"
#include "core/interval.h"
#include "core/simd.h"

namespace seqtrawl {

/// Chains one read at a time on the calling thread. Kernels know only of ranges; the rule of the leader, which seldom
/// changes a link and is sequential, is applied here to what they found.
class ReadChainer {
public:
    /// More than it allocates, for ranges of up to 30,000 predecessors.
    static constexpr int64_t kScratchBytes = kMiB;

    ReadChainer(SimdTarget target, const ChainScoring &scoring, std::stop_token stop);

    void chain(const ReadAnchors &read) const;
    /// Completes links that were found without the leader.
    void addLeaders(const ReadAnchors &read) const;

private:
    void scan(const ReadAnchors &read, Interval part) const;
    void followLeader(const ReadAnchors &read, Interval segment, int64_t scannedEnd) const;

    SimdTarget target;
    ChainScoring scoring;
    std::stop_token stop;
};

} // namespace seqtrawl
