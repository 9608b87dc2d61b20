#pragma once
// How chainers keep their statistics.
#include "chain/dp/anchor.h"
#include "chain/dp/chain_statistics.h"
#include "core/interval.h"
#include "core/stopwatch.h"

#include <functional>
#include <mutex>
#include <span>

namespace seqtrawl {

/// Sums the statistics of calls on several threads.
class ChainTally {
public:
    void add(const ChainStatistics &call) {
        const std::lock_guard lock(mutex);
        sum += call;
    }
    [[nodiscard]] ChainStatistics total() const {
        const std::lock_guard lock(mutex);
        return sum;
    }

private:
    mutable std::mutex mutex;
    ChainStatistics sum;
};

/// Adds a read to the distributions, and the anchors and pairs of each segment to the kernel that took it.
void describeSegments(std::span<const Anchor> anchors, const ChainScoring &scoring, ChainStatistics &statistics,
                      const std::function<ChainKernel(Interval)> &kernelOf);

} // namespace seqtrawl
