#include "chain/chains.h"

#include "chain/preset.h"
#include "chain/radix_sort.h"

#include <bit>
#include <optional>

namespace seqtrawl {
namespace {

struct ChainEnd {
    int64_t anchor;
    int32_t score;
};

/// How one chain can be appended to another.
struct Joint {
    size_t firstStep; ///< Those before it overlap the other chain, and are lost.
    int32_t gain;
};

std::optional<Joint> jointBetween(const Chain &front, const Chain &back, int32_t longestGap, float gapPenalty) {
    const Chain::Step &last = front.steps.back();
    const auto first = std::partition_point(back.steps.begin(), back.steps.end(), [&](const Chain::Step &step) {
        return step.targetEnd <= last.targetEnd || step.readEnd <= last.readEnd;
    });
    if (back.steps.end() - first < kLeastChainAnchors)
        return {};
    const int64_t readGap = first->readEnd - last.readEnd, targetGap = first->targetEnd - last.targetEnd;
    if (std::max(readGap, targetGap) > longestGap)
        return {};
    const auto shift = uint32_t(std::abs(readGap - targetGap));
    const int32_t cost = int32_t(gapPenalty * float(shift)) + int32_t(std::bit_width(shift) / 2);
    const int32_t gain =
        back.score() - first->score + int32_t(std::min<int64_t>({first->span, readGap, targetGap})) - cost;
    return gain > 0 ? std::optional(Joint{size_t(first - back.steps.begin()), gain}) : std::nullopt;
}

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

    std::vector<Chain> chains;
    std::vector<bool> taken(anchors.size());
    std::vector<int64_t> path;
    for (auto end = sorted.rbegin(); end != sorted.rend(); ++end) {
        path.clear();
        size_t length = 0;
        int32_t score = 0;
        for (int64_t i = end->anchor; i >= 0 && !taken[i];) {
            path.push_back(i);
            i = links[i].stepsBack ? i - links[i].stepsBack : -1;
            const int32_t sofar = end->score - (i < 0 ? 0 : links[i].score);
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
        Chain &chain = chains.emplace_back(Chain{anchors[end->anchor].target});
        chain.steps.reserve(length);
        for (auto i = path.rbegin(); i != path.rend(); ++i)
            chain.steps.push_back({int64_t(anchors[*i].targetPosition) + 1, anchors[*i].readPosition + 1,
                                   anchors[*i].span, links[*i].score - (end->score - score)});
    }
    return chains;
}

std::vector<Chain> joinChains(std::vector<Chain> chains, int32_t longestGap, float gapPenalty) {
    constexpr int64_t kMostTried = 5000;
    const auto endOf = [](const Chain &chain) { return std::pair(chain.target, chain.steps.back().targetEnd); };
    std::stable_sort(chains.begin(), chains.end(), [&](const Chain &a, const Chain &b) { return endOf(a) < endOf(b); });

    // The same dynamic programme as over anchors, with chains in their place.
    std::vector<int64_t> totals(chains.size()), previous(chains.size(), -1);
    for (int64_t i = 0; i < std::ssize(chains); ++i) {
        totals[i] = chains[i].score();
        const auto reach = std::pair(chains[i].target, chains[i].steps.front().targetEnd - longestGap);
        const auto first = std::partition_point(chains.begin(), chains.begin() + i,
                                                [&](const Chain &chain) { return endOf(chain) < reach; });
        for (int64_t j = first - chains.begin(), end = std::min(i, j + kMostTried); j < end; ++j) {
            const auto joint = jointBetween(chains[j], chains[i], longestGap, gapPenalty);
            if (joint && totals[j] + joint->gain > totals[i])
                totals[i] = totals[j] + joint->gain, previous[i] = j;
        }
    }

    std::vector<int64_t> order(chains.size()), path;
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](int64_t a, int64_t b) { return totals[a] > totals[b]; });
    std::vector<Chain> joined;
    for (const int64_t end : order) {
        path.clear();
        for (int64_t i = end; i >= 0 && !chains[i].steps.empty(); i = previous[i])
            path.push_back(i);
        for (auto i = path.rbegin(); i != path.rend(); ++i) {
            Chain back = std::exchange(chains[*i], {});
            const auto joint =
                i == path.rbegin() ? std::nullopt : jointBetween(joined.back(), back, longestGap, gapPenalty);
            // With its own start gone to a better chain, the front may no longer be worth the gap.
            const int32_t lift = joint ? joined.back().score() + joint->gain - back.score() : 0;
            if (!joint || lift <= 0) {
                joined.push_back(std::move(back));
                continue;
            }
            for (Chain::Step step : std::span(back.steps).subspan(joint->firstStep)) {
                step.score += lift;
                joined.back().steps.push_back(step);
            }
        }
    }
    return joined;
}

} // namespace seqtrawl
