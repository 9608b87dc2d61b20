// A group of reads, one in each lane, against one reference after another. The reads end together: the shorter ones
// begin with padding that scores 0, which is as good as the free edge before it.
//
// A local score of 0 is the recurrence's floor. A semiglobal one lies `depth` above it, so the floor acts like a local
// start that costs `depth`. That invents no score above top - depth, where `top` is the most that a pair can score.
// A read whose best is higher is thus exact, ties included, and any other is done again with wider scores.
#include "sw_cpu/lane_pairs.h"

#include "core/windows.h"
#include "sw_cpu/lane_scan.h"

#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sw_cpu/lane_pairs.cpp"
#include <hwy/foreach_target.h>

#include "sw_cpu/lane_codes.h"
#include "sw_cpu/lane_recurrence.h"

HWY_BEFORE_NAMESPACE();
namespace seqtrawl::HWY_NAMESPACE {

template <class T>
class PairScorer {
    using R = LaneRecurrence<T>;
    using D = typename R::D;
    using V = typename R::V;
    using Lanes = typename R::Lanes;
    static constexpr int kLanes = R::kLanes;
    static constexpr int kLetters = 6;
    static constexpr Code kPadding = kLetters;

    struct alignas(kLanes) Column {
        Code codes[kLanes];
    };

public:
    PairScorer(const Scoring &scoring, const ScanText &reads, const ScanText &references, BestPairs &result)
        : scoring(scoring), reads(reads), references(references), result(result) {
        for (int letter = 0; letter < kLetters; ++letter) {
            for (int code = 0; code < kLetters; ++code)
                tables[letter].set(code, R::clamped(scoring.pair[0][letter != code]));
        }
    }

    /// Scores those of the reads that it can, and returns the others. Both lists are in order.
    std::vector<int32_t> run(std::vector<int32_t> pending, const std::stop_token &stop) {
        const int32_t step = std::max({scoring.pair[0][0], -scoring.pair[0][1], scoring.gapOpen + scoring.gapExtend});
        if (pending.empty() || step > std::numeric_limits<T>::max())
            return pending;
        const auto fitting = std::partition_point(pending.begin(), pending.end(), [&](int32_t read) {
            return topOf(read) + (isLocal() ? 0 : topOf(read) / 3) > scoreCeiling(sizeof(T));
        });
        std::vector<int32_t> left(pending.begin(), fitting);
        rows.resize(references.parts.front().length());
        scores.resize(references.parts.size());
        for (std::span<const int32_t> rest(fitting, pending.end()); !rest.empty();) {
            const auto group = rest.first(std::min<size_t>(kLanes, rest.size()));
            scoreGroup(group, left, stop);
            rest = rest.subspan(group.size());
        }
        return left;
    }

private:
    [[nodiscard]] bool isLocal() const { return scoring.mode == Mode::Local; }
    [[nodiscard]] int64_t topOf(int32_t read) const {
        return scoring.pair[0][0] * std::min(reads.parts[read].length(), references.parts.front().length());
    }

    void scoreGroup(std::span<const int32_t> group, std::vector<int32_t> &unsure, const std::stop_token &stop) {
        const D d;
        const int64_t top = topOf(group.front()), depth = isLocal() ? 0 : std::min(top, scoreCeiling(sizeof(T)) - top);
        const auto zero = T(R::kFloor + depth);
        turn(group);
        V best = hn::Set(d, zero);
        for (size_t index = 0; index < scores.size(); ++index) {
            const Interval part = references.parts[index];
            const auto letters = references.codes.subspan(part.begin, part.length());
            const V score = isLocal() ? scoreOne<true>(letters, zero, stop) : scoreOne<false>(letters, zero, stop);
            hn::Store(score, d, scores[index].values);
            best = hn::Max(best, score);
        }
        Lanes bests;
        hn::Store(best, d, bests.values);
        for (size_t lane = 0; lane < group.size(); ++lane) {
            const int32_t read = group[lane], score = bests.values[lane] - zero;
            if (!isLocal() && depth < topOf(read) && score <= topOf(read) - depth) {
                unsure.push_back(read);
                continue;
            }
            result.scores[read] = score;
            for (size_t index = 0; index < scores.size(); ++index) {
                if (scores[index].values[lane] == bests.values[lane])
                    result.tied[index / 32 * reads.parts.size() + read] |= 1U << index % 32;
            }
        }
    }

    /// Makes a vector of each column of the reads.
    void turn(std::span<const int32_t> group) {
        Column padding;
        std::fill_n(padding.codes, kLanes, kPadding);
        columns.assign(divideUp(reads.parts[group.front()].length(), kPassColumns) * kPassColumns, padding);
        for (size_t lane = 0; lane < group.size(); ++lane) {
            const Interval part = reads.parts[group[lane]];
            for (int64_t at = part.begin; at < part.end; ++at)
                columns[std::ssize(columns) - (part.end - at)].codes[lane] = reads.codes[at];
        }
    }

    /// The best of all cells if `Local`, and else of the last row and column.
    template <bool Local>
    HWY_NOINLINE V scoreOne(std::span<const Code> letters, T zero, const std::stop_token &stop) {
        const D d;
        const V first = hn::Set(d, T(-scoring.gapOpen - scoring.gapExtend)), next = hn::Set(d, T(-scoring.gapExtend));
        const std::span state(rows.data(), letters.size());
        V best = hn::Set(d, zero);
        for (auto &row : state) {
            hn::Store(best, d, row.h.values);
            hn::Store(R::add(best, first), d, row.e.values);
        }
        Lanes profile[kLetters][kPassColumns];
        for (size_t j = 0; j < columns.size(); j += kPassColumns) {
            if (j % 256 == 0)
                throwIfCancelled(stop);
            V diagonal[kPassColumns], f[kPassColumns];
            for (int k = 0; k < kPassColumns; ++k) {
                const CodeLookup<D, 1> lookUp(columns[j + k].codes);
                for (int letter = 0; letter < kLetters; ++letter)
                    hn::Store(lookUp(tables[letter]), d, profile[letter][k].values);
                diagonal[k] = hn::Set(d, zero);
                f[k] = R::add(diagonal[k], first);
            }
            for (size_t i = 0; i < letters.size(); ++i)
                R::template advance<Local>(state[i], profile[letters[i]], first, next, diagonal, f, best);
            for (int k = 0; k < kPassColumns && !Local; ++k)
                best = hn::Max(best, diagonal[k]);
        }
        for (size_t i = 0; i < state.size() && !Local; ++i)
            best = hn::Max(best, hn::Load(d, state[i].h.values));
        return best;
    }

    const Scoring &scoring;
    const ScanText &reads;
    const ScanText &references;
    BestPairs &result;
    CodeTable<T> tables[kLetters] = {};
    std::vector<Column> columns;
    std::vector<typename R::Row> rows;
    std::vector<Lanes> scores; ///< Of each reference.
};

BestPairs scoreLanePairs(const Scoring &scoring, const ScanText &reads, const ScanText &references,
                         const std::stop_token &stop) {
    const size_t count = reads.parts.size();
    BestPairs result{std::vector<int32_t>(count),
                     std::vector<uint32_t>(count * divideUp(std::ssize(references.parts), 32))};
    std::vector<int32_t> left(count);
    std::iota(left.begin(), left.end(), 0);
    left = PairScorer<int8_t>(scoring, reads, references, result).run(std::move(left), stop);
    left = PairScorer<int16_t>(scoring, reads, references, result).run(std::move(left), stop);
    PairScorer<int32_t>(scoring, reads, references, result).run(std::move(left), stop);
    return result;
}

} // namespace seqtrawl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace seqtrawl {

BestPairs scoreLanePairs(SimdTarget target, const Scoring &scoring, const ScanText &reads, const ScanText &references,
                         const std::stop_token &stop) {
    return SEQTRAWL_SIMD_VERSION(target, scoreLanePairs)(scoring, reads, references, stop);
}

} // namespace seqtrawl
#endif
