#include "chain/long_gaps.h"

#include "chain/dp/gain.h"

#include <algorithm>
#include <numeric>

namespace seqtrawl {
namespace {

constexpr int64_t kLongestSteadyGap = 500, kWidestSteadyShift = 50;

/// Steps of one chain, between two jumps.
struct Fragment {
    uint32_t target;
    std::span<const Chain::Step> steps;
    int32_t ownScore; ///< As the start of a chain.

    int32_t total = ownScore; ///< Of the best chain that ends with it.
    Fragment *previous = nullptr;
    size_t overlap = 0; ///< The steps that are lost, since they are not past the end of `previous`.
    bool taken = false;

    [[nodiscard]] std::pair<uint32_t, int64_t> end() const { return {target, steps.back().targetEnd}; }
};

std::vector<Fragment> fragmentsOf(std::span<const Chain> chains) {
    const auto jumps = [](const Chain::Step &a, const Chain::Step &b) {
        const int64_t readGap = b.readEnd - a.readEnd;
        return readGap > kLongestSteadyGap || std::abs(b.targetEnd - a.targetEnd - readGap) > kWidestSteadyShift;
    };
    std::vector<Fragment> fragments;
    for (const Chain &chain : chains) {
        for (auto first = chain.steps.begin(); first != chain.steps.end();) {
            const auto last = std::min(std::adjacent_find(first, chain.steps.end(), jumps), chain.steps.end() - 1);
            const int32_t before = first == chain.steps.begin() ? 0 : first->score - first->span;
            fragments.push_back({chain.target, {first, last + 1}, last->score - before});
            first = last + 1;
        }
    }
    std::stable_sort(fragments.begin(), fragments.end(), [](auto &a, auto &b) { return a.end() < b.end(); });
    return fragments;
}

void follow(Fragment &front, Fragment &back, const ChainScoring &scoring) {
    const Chain::Step &last = front.steps.back();
    const auto overlaps = [&](const Chain::Step &step) {
        return step.targetEnd <= last.targetEnd || step.readEnd <= last.readEnd;
    };
    if (overlaps(back.steps.back()) || back.steps.front().readEnd - last.readEnd > scoring.maxReadGap)
        return;
    const auto first = std::partition_point(back.steps.begin(), back.steps.end(), overlaps);
    if (first->targetEnd - last.targetEnd > scoring.maxTargetGap)
        return;
    const int64_t gain =
        gainOf(int32_t(first->targetEnd - last.targetEnd), first->readEnd - last.readEnd, last.span, scoring);
    if (const int64_t total = front.total + gain + back.steps.back().score - first->score; total > back.total) {
        back.total = int32_t(total);
        back.previous = &front;
        back.overlap = first - back.steps.begin();
    }
}

/// Takes the fragments that lead to `end`, back to where they add the most.
Chain chainEndingIn(Fragment &end) {
    std::vector<Fragment *> path;
    size_t length = 0;
    int32_t score = 0;
    for (Fragment *fragment = &end; fragment && !fragment->taken; fragment = fragment->previous) {
        path.push_back(fragment);
        if (const int32_t sofar = end.total - fragment->total + fragment->ownScore; sofar > score)
            score = sofar, length = path.size();
    }
    path.resize(length);
    Chain chain{end.target};
    for (auto fragment = path.rbegin(); fragment != path.rend(); ++fragment) {
        Fragment &part = **fragment;
        part.taken = true;
        const int32_t lift = score - (end.total - part.total) - part.steps.back().score;
        for (Chain::Step step : part.steps.subspan(chain.steps.empty() ? 0 : part.overlap)) {
            step.score += lift;
            chain.steps.push_back(step);
        }
    }
    return chain;
}

} // namespace

std::vector<Chain> joinChains(std::span<const Chain> chains, const Preset &preset) {
    ChainScoring scoring = preset.chaining;
    scoring.maxTargetGap = scoring.maxReadGap = scoring.bandwidth = preset.longestJoin;
    std::vector<Fragment> fragments = fragmentsOf(chains);
    for (auto back = fragments.begin(); back != fragments.end(); ++back) {
        const std::pair reach(back->target, back->steps.front().targetEnd - preset.longestJoin);
        const auto first = std::partition_point(fragments.begin(), back, [&](auto &f) { return f.end() < reach; });
        for (Fragment &front : std::span(first, std::min<int64_t>(back - first, scoring.maxPredecessors)))
            follow(front, *back, scoring);
    }

    std::vector<Fragment *> ends(fragments.size());
    std::iota(ends.begin(), ends.end(), fragments.data());
    std::stable_sort(ends.begin(), ends.end(), [](auto *a, auto *b) { return a->total > b->total; });
    std::vector<Chain> joined;
    for (Fragment *end : ends) {
        Chain chain = chainEndingIn(*end);
        if (chain.steps.size() >= kLeastChainAnchors && chain.score() >= kLeastChainScore)
            joined.push_back(std::move(chain));
    }
    return joined;
}

} // namespace seqtrawl
