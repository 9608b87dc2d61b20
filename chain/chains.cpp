#include "chain/chains.h"

#include "chain/preset.h"
#include "chain/radix_sort.h"

#include <bit>

namespace seqtrawl {
namespace {

struct ChainEnd {
    int64_t anchor;
    int32_t score;
};

} // namespace

std::vector<Chain> traceChains(std::span<const Anchor> anchors, std::span<const Link> links, int32_t mostDrop) {
    std::vector<ChainEnd> ends;
    int32_t best = 0;
    for (int64_t i = 0; i < std::ssize(links); ++i) {
        if (links[i].score >= kLeastChainScore) {
            ends.push_back({i, links[i].score});
            best = std::max(best, links[i].score);
        }
    }
    Buffer<ChainEnd> spare;
    const auto sorted = radixSort(std::span(ends), spare, int(std::bit_width(uint32_t(best))),
                                  [](const ChainEnd &end) { return end.score; });
    std::reverse(sorted.begin(), sorted.end());

    std::vector<Chain> chains;
    std::vector<bool> taken(anchors.size());
    std::vector<int64_t> path;
    for (const ChainEnd &end : sorted) {
        path.clear();
        size_t length = 0;
        int32_t score = 0;
        for (int64_t i = end.anchor; i >= 0 && !taken[i];) {
            path.push_back(i);
            i = links[i].stepsBack ? i - links[i].stepsBack : -1;
            const int32_t sofar = end.score - (i < 0 ? 0 : links[i].score);
            if (sofar > score)
                score = sofar, length = path.size();
            else if (score - sofar > mostDrop)
                break;
        }
        path.resize(length);
        for (const int64_t i : path)
            taken[i] = true;
        if (score < kLeastChainScore || length < kLeastChainAnchors)
            continue;
        Chain &chain = chains.emplace_back(Chain{anchors[end.anchor].target});
        chain.steps.reserve(length);
        std::reverse(path.begin(), path.end());
        for (const int64_t i : path)
            chain.steps.push_back({int64_t(anchors[i].targetPosition) + 1, anchors[i].readPosition + 1, anchors[i].span,
                                   links[i].score - (end.score - score)});
    }
    return chains;
}

} // namespace seqtrawl
