#include "chain/long_gaps.h"

#include "chain/dp/gain.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace seqtrawl {
namespace {

constexpr int64_t kLongestSteadyGap = 500, kWidestSteadyShift = 50;

/// Steps of one chain, between two jumps.
struct Fragment {
    uint32_t target;
    int32_t stripe; ///< Of the read, in which it ends. A stripe is as wide as the longest gap.
    std::span<const Chain::Step> steps;
    int32_t ownScore; ///< As the start of a chain.
    Chain::Step last = steps.back();

    int32_t total = ownScore; ///< Of the best chain that ends with it.
    Fragment *previous = nullptr;
    size_t overlap = 0; ///< The steps that are lost, since they are not past the end of `previous`.
    bool taken = false;

    /// In this order, a fragment comes after all that it can follow, and those lie in a few short runs.
    [[nodiscard]] auto end() const { return std::tuple(target, stripe, last.targetEnd); }
};

std::vector<Fragment> fragmentsOf(std::span<const Chain> chains, int32_t longestGap) {
    const auto jumps = [](const Chain::Step &a, const Chain::Step &b) {
        const int64_t readGap = b.readEnd - a.readEnd;
        return readGap > kLongestSteadyGap || std::abs(b.targetEnd - a.targetEnd - readGap) > kWidestSteadyShift;
    };
    std::vector<Fragment> fragments;
    for (const Chain &chain : chains) {
        for (auto first = chain.steps.begin(); first != chain.steps.end();) {
            const auto last = std::min(std::adjacent_find(first, chain.steps.end(), jumps), chain.steps.end() - 1);
            const int32_t before = first == chain.steps.begin() ? 0 : first->score - first->span;
            fragments.push_back({chain.target, last->readEnd / longestGap, {first, last + 1}, last->score - before});
            first = last + 1;
        }
    }
    std::stable_sort(fragments.begin(), fragments.end(), [](auto &a, auto &b) { return a.end() < b.end(); });
    return fragments;
}

void follow(Fragment &front, Fragment &back, const ChainScoring &scoring) {
    const Chain::Step &last = front.last;
    const auto overlaps = [&](const Chain::Step &step) {
        return step.targetEnd <= last.targetEnd || step.readEnd <= last.readEnd;
    };
    if (overlaps(back.last) || front.total + last.span + back.ownScore <= back.total)
        return;
    const auto first = std::partition_point(back.steps.begin(), back.steps.end(), overlaps);
    const int64_t targetGap = first->targetEnd - last.targetEnd;
    if (targetGap > scoring.maxTargetGap)
        return;
    const int64_t gain = gainOf(int32_t(targetGap), first->readEnd - last.readEnd, last.span, scoring);
    if (const int64_t total = front.total + gain + back.last.score - first->score; total > back.total) {
        back.total = int32_t(total);
        back.previous = &front;
        back.overlap = first - back.steps.begin();
    }
}

/// Where fragments crowd, as in a satellite, only those that end nearest to its start are tried.
void findPrevious(Fragment &back, std::span<Fragment> earlier, const ChainScoring &scoring) {
    const Chain::Step &start = back.steps.front();
    for (int32_t stripe = back.stripe; stripe >= std::max(start.readEnd / scoring.maxReadGap - 1, 0); --stripe) {
        const auto at = [&](int64_t position) { return std::tuple(back.target, stripe, position); };
        const auto middle = std::partition_point(earlier.begin(), earlier.end(),
                                                 [&](const Fragment &f) { return f.end() < at(start.targetEnd); });
        const auto tryEach = [&](auto first, auto end) {
            for (auto front = first; front != end && front - first < scoring.maxPredecessors; ++front) {
                if (front->end() < at(start.targetEnd - scoring.maxTargetGap) ||
                    front->end() >= at(back.last.targetEnd))
                    break;
                follow(*front, back, scoring);
            }
        };
        tryEach(std::reverse_iterator(middle), earlier.rend());
        tryEach(middle, earlier.end());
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
    std::reverse(path.begin(), path.end());
    for (Fragment *const fragment : path) {
        Fragment &part = *fragment;
        part.taken = true;
        const int32_t lift = score - (end.total - part.total) - part.last.score;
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
    std::vector<Fragment> fragments = fragmentsOf(chains, preset.longestJoin);
    for (size_t i = 0; i < fragments.size(); ++i)
        findPrevious(fragments[i], {fragments.data(), i}, scoring);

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
