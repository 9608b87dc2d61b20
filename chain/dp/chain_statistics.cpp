#include "chain/dp/chain_statistics.h"

namespace seqtrawl {

ChainStatistics &ChainStatistics::operator+=(const ChainStatistics &other) {
    anchors += other.anchors;
    describingSeconds += other.describingSeconds;
    for (int k = 0; k < kChainKernels; ++k) {
        kernels[k].anchors += other.kernels[k].anchors;
        kernels[k].pairs += other.kernels[k].pairs;
        kernels[k].seconds += other.kernels[k].seconds;
    }
    for (std::size_t digits = 0; digits < ranges.size(); ++digits) {
        ranges[digits] += other.ranges[digits];
        segments[digits] += other.segments[digits];
    }
    return *this;
}

} // namespace seqtrawl
