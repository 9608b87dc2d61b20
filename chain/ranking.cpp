#include "chain/ranking.h"

#include <algorithm>
#include <cmath>

namespace seqtrawl {
namespace {

/// Two chains of one place may come to one alignment.
bool sharesAnEnd(const Mapping &a, const Mapping &b) {
    const bool sameStart = a.readRange.begin == b.readRange.begin, sameEnd = a.readRange.end == b.readRange.end;
    const bool plus = a.strand == Strand::Plus;
    return a.target == b.target && a.strand == b.strand &&
           ((a.range.begin == b.range.begin && (plus ? sameStart : sameEnd)) ||
            (a.range.end == b.range.end && (plus ? sameEnd : sameStart)));
}

/// The first of the leaders that shares over half of the shorter of the two, less what `range` alone would place.
std::optional<size_t> leaderOver(Interval range, std::span<const Candidate> candidates,
                                 std::span<const size_t> leaders) {
    std::vector<Interval> covers;
    for (const size_t leader : leaders) {
        if (candidates[leader].mapping.readRange.overlaps(range))
            covers.push_back(candidates[leader].mapping.readRange);
    }
    const double uncovered = uncoveredShare(range, std::move(covers)) * double(range.length());
    for (const size_t leader : leaders) {
        const Interval other = candidates[leader].mapping.readRange;
        const auto [shorter, longer] = std::minmax({range.length(), other.length()});
        const int64_t shared = std::min(range.end, other.end) - std::max(range.begin, other.begin);
        if (shared > 0 && double(shared) / double(shorter) - uncovered / double(longer) > 0.5)
            return leader;
    }
    return {};
}

} // namespace

int32_t Candidate::score() const {
    const bool fromStart = steps.data() == chain->steps.data();
    return std::max(steps.back().score - (fromStart ? 0 : steps.front().score - steps.front().span), 1);
}

double uncoveredShare(Interval range, std::vector<Interval> others) {
    std::sort(others.begin(), others.end());
    int64_t uncovered = 0, reached = range.begin;
    for (const Interval other : others) {
        uncovered += std::max<int64_t>(std::min(other.begin, range.end) - reached, 0);
        reached = std::max(reached, other.end);
    }
    return double(uncovered + std::max<int64_t>(range.end - reached, 0)) / double(range.length());
}

void rankCandidates(std::vector<Candidate> &candidates, const Preset &preset, uint64_t tieBreaker) {
    const auto rankOf = [&](const Candidate &candidate) {
        const uint64_t place = uint64_t(candidate.chain->target) << 32 | uint64_t(candidate.mapping.range.begin);
        const uint64_t mixed = (place ^ tieBreaker) * 0x9e3779b97f4a7c15;
        return std::pair(-candidate.merit, (mixed ^ mixed >> 32) * 0xd6e8feb86659fd93);
    };
    std::stable_sort(candidates.begin(), candidates.end(),
                     [&](const Candidate &a, const Candidate &b) { return rankOf(a) < rankOf(b); });

    const int closeMerit = 2 * preset.aligning.match + preset.aligning.mismatch;
    std::vector<size_t> leaders;
    for (size_t i = 0; i < candidates.size(); ++i) {
        Candidate &candidate = candidates[i];
        candidate.leader = leaderOver(candidate.mapping.readRange, candidates, leaders);
        if (!candidate.leader) {
            leaders.push_back(i);
            continue;
        }
        Candidate &leader = candidates[*candidate.leader];
        const bool aligned = leader.mapping.score.has_value();
        if (aligned && sharesAnEnd(leader.mapping, candidate.mapping))
            continue;
        leader.runnerUpScore = std::max(leader.runnerUpScore, candidate.score());
        leader.runnerUpMerit = std::max(leader.runnerUpMerit, candidate.merit);
        leader.rivals +=
            candidate.steps.size() >= leader.steps.size() || (aligned && leader.merit - candidate.merit <= closeMerit);
    }
}

std::vector<bool> worthReporting(std::span<const Candidate> candidates, const Preset &preset) {
    std::vector<bool> worth;
    int secondaries = 0;
    for (const Candidate &candidate : candidates) {
        const auto comesNear = [&](const Candidate &leader) {
            return (5 * candidate.merit >= 4 * leader.merit || candidate.merit + 2 * preset.sketch.k >= leader.merit) &&
                   !(leader.mapping.score && sharesAnEnd(leader.mapping, candidate.mapping));
        };
        worth.push_back(!candidate.leader ||
                        (comesNear(candidates[*candidate.leader]) && ++secondaries <= preset.mostSecondaries));
    }
    return worth;
}

// The estimate of Li (2018), "Minimap2: pairwise alignment for nucleotide sequences": 40 (1 - s2/s1) ln s1, lowered
// for a chain with few anchors or a low score. An alignment refines the ratio, and bounds the result.
uint8_t mappingQuality(const Candidate &leader, double uniqueShare, const Preset &preset) {
    const double score = leader.score();
    const double support = std::min({std::min(score / 100, 1.0) * uniqueShare, double(leader.steps.size()) / 10, 1.0});
    const double chainRatio = double(std::max(leader.runnerUpScore, kLeastChainScore)) / leader.chain->score();
    double quality = 40 * support * (1 - chainRatio) * std::log(score);
    if (leader.mapping.score) {
        const double identity = double(leader.mapping.matches) / double(leader.mapping.columns);
        const double matches = double(leader.merit) / preset.aligning.match;
        const double pathRatio = double(leader.runnerUpMerit) / double(leader.merit);
        const double ratio = pathRatio > 0 ? chainRatio * chainRatio * pathRatio * pathRatio : chainRatio;
        quality = std::min(40 * support * identity * (1 - ratio) * std::log(matches),
                           6 * identity * identity * matches * (1 - pathRatio));
    }
    if (leader.runnerUpScore > 0) {
        // One wrong base can add a seed to one copy of a repeat and take two from another, so a lead of that size says
        // little. Alignments settle it only for a strong chain: a weak one's true place may not be among them. The
        // rates were set on the short, noisy reads of bench/map.py.
        const double lead = std::max(leader.chain->score() - leader.runnerUpScore, 0);
        quality = std::min(quality, 0.65 * lead + (leader.mapping.score ? score / 20 : 0));
    }
    quality -= 10 * std::log10(leader.rivals + 1);
    const bool alignsBest = leader.mapping.score && leader.merit > leader.runnerUpMerit;
    return uint8_t(std::clamp(quality, alignsBest ? 1.0 : 0.0, 60.0));
}

} // namespace seqtrawl
