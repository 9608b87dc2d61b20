#include "chain/dp/chain_tally.h"

#include "chain/dp/gain.h"
#include "chain/dp/segments.h"

#include <bit>

namespace seqtrawl {

void describeSegments(std::span<const Anchor> anchors, const ChainScoring &scoring, ChainStatistics &statistics,
                      const std::function<ChainKernel(Interval)> &kernelOf) {
    const Stopwatch watch;
    const ChainScoring limits = withEffectiveLimits(scoring);
    const auto count = [](Distribution &distribution, uint64_t value) {
        ++distribution[std::min<size_t>(std::bit_width(value), distribution.size() - 1)];
    };
    for (Interval segment; segment.end < std::ssize(anchors);) {
        segment = segmentAround(anchors, segment.end, limits);
        count(statistics.segments, segment.length());
        KernelWork &work = statistics.of(kernelOf(segment));
        work.anchors += segment.length();
        for (int64_t first = segment.begin, i = first; i < segment.end; ++i) {
            while (i - first > limits.maxPredecessors || !areNear(anchors[first], anchors[i], limits))
                ++first;
            count(statistics.ranges, i - first);
            work.pairs += i - first;
        }
    }
    statistics.describingSeconds += watch.seconds();
}

} // namespace seqtrawl
