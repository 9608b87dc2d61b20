// mg_lchain_dp returns only the chains that it picks. To compare every anchor, the linker sends its calls of kfree()
// here, and its arrays are read before they are freed.
#include "tests/chain_dp/minimap2_links.h"

#include <mmpriv.h>

#include <cstdlib>

namespace {
std::vector<std::unique_ptr<void, decltype(&std::free)>> freedByMinimap2;
}

extern "C" void __wrap_kfree(void * /*pool*/, void *memory) { // NOLINT: the linker sets the name.
    freedByMinimap2.emplace_back(memory, std::free);
}

namespace seqtrawl {

std::vector<Link> minimap2Links(std::span<const Anchor> anchors, const ChainScoring &scoring) {
    auto *theirs = static_cast<mm128_t *>(std::malloc(anchors.size() * sizeof(mm128_t)));
    for (size_t i = 0; i < anchors.size(); ++i)
        theirs[i] = {anchors[i].key(), uint64_t(anchors[i].span) << 32 | uint32_t(anchors[i].readPosition)};
    freedByMinimap2.clear();
    int chainCount = 0;
    uint64_t *chains = nullptr;
    // No chain reaches the least score, so the predecessors and then the scores are the first things that it frees.
    mg_lchain_dp(scoring.maxTargetGap, scoring.maxReadGap, scoring.bandwidth, INT32_MAX, scoring.maxPredecessors, 1,
                 INT32_MAX, scoring.gapPenalty, scoring.skipPenalty, 0, 1, std::ssize(anchors), theirs, &chainCount,
                 &chains, nullptr);
    const auto *predecessors = static_cast<const int64_t *>(freedByMinimap2.at(0).get());
    const auto *scores = static_cast<const int32_t *>(freedByMinimap2.at(1).get());
    std::vector<Link> links(anchors.size());
    for (int64_t i = 0; i < std::ssize(anchors); ++i)
        links[i] = {scores[i], predecessors[i] < 0 ? 0 : int32_t(i - predecessors[i])};
    return links;
}

} // namespace seqtrawl
