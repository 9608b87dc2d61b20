// score(i) = max(span(i), score(j) + gain(j, i)) over the predecessors j in range, with one j in each lane. Of equals,
// the nearest wins. A score is at most its read position plus one span, so it fits 32 bits.
//
// No link gains more than its predecessor's span, so score(j) + span(j) is a ceiling on what j can offer. Predecessors
// are taken from near to far. A block is scored only if it has one in the band with a ceiling above the best so far,
// and the search ends when no earlier anchor of the segment has such a ceiling. Neither changes the result.
#include "chain/dp/range_scan.h"

#include "chain/dp/gain.h"
#include "chain/dp/segments.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "chain/dp/range_scan.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace seqtrawl::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Ints = hn::CappedTag<int32_t, 16>;
using Floats = hn::RebindToFloat<Ints>;
using Scores = hn::Vec<Ints>;
constexpr int kLanes = int(hn::MaxLanes(Ints()));
constexpr int kBlock = 32;
constexpr int kMargin = kLanes + kBlock; ///< Entries before the first anchor, out of every range, that loads may touch.

HWY_INLINE Scores all(int32_t value) {
    return hn::Set(Ints(), value);
}

HWY_INLINE Scores load(const int32_t *values) {
    return hn::LoadU(Ints(), values);
}

HWY_INLINE int32_t wrappingSum(int64_t first, int64_t second) {
    return int32_t(first + second);
}

/// The last lane in which the two are equal.
HWY_INLINE int lastEqualLane(Scores first, Scores second) {
    uint8_t bits[8] = {};
    hn::StoreMaskBits(Ints(), hn::Eq(first, second), bits);
    return int(std::bit_width(unsigned(bits[0] | bits[1] << 8))) - 1;
}

/// A stretch of anchors, as a column for each field.
class Columns {
public:
    Columns(std::span<const Anchor> anchors, const ChainScoring &scoring)
        : scoring(scoring), size(kMargin + std::ssize(anchors)),
          memory(std::make_unique_for_overwrite<int32_t[]>(6 * size)) {
        for (int32_t *column : {x, y, span, diagonal, ceiling, highestCeiling})
            std::fill_n(column - kMargin, kMargin, 0);
        int32_t position = scoring.maxTargetGap + 1;
        Anchor previous = anchors.front();
        for (int64_t i = 0; const Anchor anchor : anchors) {
            x[i] = position = wrappingSum(position, clippedGap(previous, anchor, scoring));
            y[i] = anchor.readPosition;
            span[i] = anchor.span;
            diagonal[i++] = wrappingSum(position, -anchor.readPosition);
            previous = anchor;
        }
    }

    /// Fills in the links from `start` on.
    HWY_INLINE void link(std::span<Link> links, int64_t start) {
        int32_t highest = 0;
        const auto note = [&](int64_t i, int32_t score) {
            ceiling[i] = wrappingSum(score, span[i]);
            highestCeiling[i] = highest = std::max(highest & -int32_t(near(i - 1, i)), ceiling[i]);
        };
        for (int64_t i = 0; i < start; ++i)
            note(i, links[i].score);

        // The latest scores stay in a register, since a vector load of what was just stored would stall.
        Scores latest = scoresAt(start - kLanes);
        const auto nextLane = hn::IndicesFromVec(Ints(), hn::And(hn::Iota(Ints(), 1), all(kLanes - 1)));
        const auto olderLanes = hn::FirstN(Ints(), kLanes - 1);
        for (int64_t i = start; i < std::ssize(links); ++i) {
            const Scores offered = offers(i - kLanes, kLanes, i, latest);
            const Scores most = hn::MaxOfLanes(Ints(), offered);
            Scores score = hn::Max(most, all(span[i]));
            Link best{hn::GetLane(score), kLanes - lastEqualLane(offered, most)};
            best.stepsBack &= -int32_t(best.score > span[i]);
            if (mayWin(i - kLanes - 1, i, best)) {
                searchFarther(i, best);
                score = all(best.score);
            }
            links[i] = best;
            note(i, best.score);
            latest = hn::IfThenElse(olderLanes, hn::TableLookupLanes(latest, nextLane), score);
        }
    }

private:
    [[nodiscard]] HWY_INLINE bool near(int64_t j, int64_t i) const {
        return uint32_t(x[i]) - uint32_t(x[j]) <= uint32_t(scoring.maxTargetGap);
    }

    /// Whether j or an anchor before it can beat `best`.
    [[nodiscard]] HWY_INLINE bool mayWin(int64_t j, int64_t i, Link best) const {
        return (int(near(j, i)) & int(highestCeiling[j] > best.score) & int(i - j <= scoring.maxPredecessors)) != 0;
    }

    [[nodiscard]] HWY_INLINE Scores scoresAt(int64_t j) const { return hn::Sub(load(ceiling + j), load(span + j)); }

    /// What anchor i scores after each anchor from j on, which is `steps` before it, or 0. This is gainOf() in lanes.
    [[nodiscard]] HWY_INLINE Scores offers(int64_t j, int32_t steps, int64_t i, Scores scores) const {
        const Scores targetGap = hn::Sub(all(x[i]), load(x + j)), readGap = hn::Sub(all(y[i]), load(y + j));
        const Scores shorter = hn::Min(targetGap, readGap), drift = hn::Sub(hn::Max(targetGap, readGap), shorter);
        const auto tooFar =
            hn::Or(hn::Or(hn::Gt(targetGap, all(scoring.maxTargetGap)), hn::Gt(readGap, all(scoring.maxReadGap))),
                   hn::Or(hn::Gt(drift, all(scoring.bandwidth)),
                          hn::Lt(hn::Iota(Ints(), 0), all(steps - scoring.maxPredecessors))));
        const auto allowed = hn::AndNot(tooFar, hn::Gt(shorter, all(0)));

        const Floats f;
        const auto driftBases = hn::ConvertTo(f, drift);
        const Scores bits = hn::BitCast(Ints(), hn::Add(driftBases, hn::Set(f, 1)));
        const auto mantissa = hn::BitCast(f, hn::OrAnd(all(kBitsOfOne), bits, all(kMantissaMask)));
        const auto slope = hn::Add(hn::Mul(hn::Set(f, kLog2A), mantissa), hn::Set(f, kLog2B));
        const auto log2 = hn::Add(hn::ConvertTo(f, hn::Sub(hn::ShiftRight<kMantissaBits>(bits), all(128))),
                                  hn::Add(hn::Mul(slope, mantissa), hn::Set(f, kLog2C)));
        auto logarithmic = hn::Mul(log2, hn::Set(f, 0.5F));
        auto linear = hn::Mul(hn::Set(f, scoring.gapPenalty), driftBases);
        if (scoring.skipPenalty != 0) { // Otherwise no drift rounds down to no penalty by itself.
            const auto drifts = hn::Gt(drift, all(0));
            const Scores skipped = hn::IfThenElseZero(hn::Or(drifts, hn::Gt(shorter, load(span + j))), shorter);
            linear = hn::Add(linear, hn::Mul(hn::Set(f, scoring.skipPenalty), hn::ConvertTo(f, skipped)));
            logarithmic = hn::IfThenElseZero(hn::RebindMask(f, drifts), logarithmic);
        }
        const Scores penalty = hn::ConvertTo(Ints(), hn::Add(linear, logarithmic));
        return hn::IfThenElseZero(allowed, hn::Add(scores, hn::Sub(hn::Min(shorter, load(span + j)), penalty)));
    }

    HWY_INLINE void searchFarther(int64_t i, Link &best) const {
        // The band is moved to the lowest integers, so that one signed comparison tests both of its edges.
        const Scores bandOrigin = all(wrappingSum(diagonal[i], int64_t(INT32_MIN) + scoring.bandwidth));
        const Scores bandEnd = all(INT32_MIN + 2 * scoring.bandwidth + 1);
        const auto promising = [&](int64_t j) HWY_ATTR {
            return hn::And(hn::Lt(hn::Sub(bandOrigin, load(diagonal + j)), bandEnd),
                           hn::Gt(load(ceiling + j), all(best.score)));
        };
        int64_t end = i - kLanes;
        do {
            auto any = promising(end - kLanes);
#pragma GCC unroll 8
            for (int back = 2 * kLanes; back <= kBlock; back += kLanes)
                any = hn::Or(any, promising(end - back));
            if (!hn::AllFalse(Ints(), any))
                scoreBlock(end, i, best);
            end -= kBlock;
        } while (mayWin(end - 1, i, best));
    }

    HWY_INLINE void scoreBlock(int64_t end, int64_t i, Link &best) const {
        Scores scores = all(0), steps = all(0);
        for (int64_t j = end - kLanes; j >= end - kBlock; j -= kLanes) {
            const Scores offered = offers(j, int32_t(i - j), i, scoresAt(j));
            steps = hn::IfThenElse(hn::Gt(offered, scores), hn::Sub(all(int32_t(i - j)), hn::Iota(Ints(), 0)), steps);
            scores = hn::Max(scores, offered);
        }
        const Scores most = hn::MaxOfLanes(Ints(), scores);
        steps = hn::MinOfLanes(Ints(), hn::IfThenElse(hn::Eq(scores, most), steps, all(INT32_MAX)));
        best.stepsBack = hn::GetLane(most) > best.score ? hn::GetLane(steps) : best.stepsBack;
        best.score = std::max(best.score, hn::GetLane(most));
    }

    const ChainScoring scoring;
    const int64_t size;
    const std::unique_ptr<int32_t[]> memory;
    /// Target positions with the gaps between them clipped. They wrap round, so only differences have a meaning.
    int32_t *const x = memory.get() + kMargin;
    int32_t *const y = x + size;
    int32_t *const span = y + size;
    int32_t *const diagonal = span + size;
    int32_t *const ceiling = diagonal + size;
    int32_t *const highestCeiling = ceiling + size; ///< In the segment, up to this anchor.
};

HWY_FLATTEN void scanRanges(const ReadAnchors &read, Interval part, const ChainScoring &scoring) {
    const int64_t first = rangeStart(read.anchors, part.begin, scoring);
    Columns(read.anchors.subspan(first, part.end - first), scoring)
        .link(read.links.subspan(first, part.end - first), part.begin - first);
}

} // namespace seqtrawl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace seqtrawl {

void scanRanges(SimdTarget target, const ReadAnchors &read, Interval part, const ChainScoring &scoring) {
    SEQTRAWL_SIMD_VERSION(target, scanRanges)(read, part, scoring);
}

} // namespace seqtrawl
#endif
