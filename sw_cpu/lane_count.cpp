// Bit-parallel counts of the differences between up to 32 pattern rows and the text, with a different window in each
// lane. A lane's rows are split into bytes that lie in separate vectors, so that every lane is 8 bits wide: one shuffle
// then looks up eight rows for all lanes, and a 23-mer takes three vectors where 32-bit lanes would take four.
// With gaps it is Myers' algorithm (1999) in his blocks. Without, it adds up the mismatches of each diagonal.
#include "sw_cpu/lane_count.h"

#include "core/windows.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sw_cpu/lane_count.cpp"
#include <hwy/foreach_target.h>

#include "sw_cpu/lane_codes.h"

HWY_BEFORE_NAMESPACE();
namespace seqtrawl::HWY_NAMESPACE {

using Counts = hn::CappedTag<int8_t, 64>;
using Bits = hn::Vec<Counts>;
constexpr int kCountLanes = int(hn::MaxLanes(Counts()));

/// -1 in the lanes whose top bit is set.
HWY_INLINE Bits topBit(Bits bits) {
    return hn::VecFromMask(Counts(), hn::Lt(bits, hn::Zero(Counts())));
}

/// Shifts left, and takes in a bit that is given as 0 or -1.
HWY_INLINE Bits shiftIn(Bits bits, Bits bit) {
    return hn::Sub(hn::Add(bits, bits), bit);
}

template <int Bytes>
class EditCounter {
public:
    explicit EditCounter(const CountQuery &query) : spare(hn::Set(Counts(), int8_t(query.rows - query.maxErrors - 1))) {
        for (int b = 0; b < Bytes; ++b) {
            up[b] = hn::Set(Counts(), int8_t(~0U << (32 - query.rows) >> 8 * (4 - Bytes + b)));
            down[b] = hn::Zero(Counts());
        }
    }

    /// Negative in the lanes where the last row is within the errors allowed.
    HWY_INLINE Bits step(const Bits *matching) {
        Bits rightIn = hn::Zero(Counts()), leftIn = rightIn;
        for (int b = 0; b < Bytes; ++b) {
            const Bits free = hn::Or(matching[b], down[b]);
            const Bits seeded = b ? hn::Or(matching[b], hn::And(leftIn, hn::Set(Counts(), 1))) : matching[b];
            const Bits same = hn::Or(hn::Xor(hn::Add(hn::And(seeded, up[b]), up[b]), up[b]), seeded);
            // These are the complements of the rises to the right, which saves two inversions.
            const Bits noRight = hn::AndNot(down[b], hn::Or(same, up[b])), left = hn::And(up[b], same);
            const Bits noRightAbove = shiftIn(noRight, b ? rightIn : hn::Set(Counts(), -1));
            up[b] = hn::Or(shiftIn(left, leftIn), hn::AndNot(free, noRightAbove));
            down[b] = hn::AndNot(noRightAbove, free);
            rightIn = topBit(noRight);
            leftIn = topBit(left);
        }
        return spare = hn::Add(hn::Add(spare, hn::Set(Counts(), 1)), hn::Add(rightIn, leftIn));
    }

private:
    Bits up[Bytes];
    Bits down[Bytes];
    Bits spare;
};

/// Each row keeps a three-bit count, a bit in each of three words, started so that one mismatch too many overflows.
template <int Bytes>
class MismatchCounter {
public:
    explicit MismatchCounter(const CountQuery &query) {
        for (int bit = 0; bit < 3; ++bit)
            start[bit] = hn::Set(Counts(), int8_t(-((7 - query.maxErrors) >> bit & 1)));
        start[3] = hn::Set(Counts(), -1);
        for (int b = 0; b < Bytes; ++b) {
            std::copy_n(start, 3, words[b]);
            words[b][3] = hn::Set(Counts(), int8_t(~(~0U << (32 - query.rows)) >> 8 * (4 - Bytes + b)));
        }
    }

    HWY_INLINE Bits step(const Bits *matching) {
        for (int b = Bytes - 1; b >= 0; --b) {
            Bits *const word = words[b];
            for (int bit = 0; bit < 4; ++bit)
                word[bit] = shiftIn(word[bit], b ? topBit(words[b - 1][bit]) : start[bit]);
            const Bits toTwos = hn::AndNot(matching[b], word[0]), toFours = hn::And(toTwos, word[1]);
            word[3] = hn::AndNot(hn::And(toFours, word[2]), word[3]);
            word[2] = hn::Xor(word[2], toFours);
            word[1] = hn::Xor(word[1], toTwos);
            word[0] = hn::Not(hn::Xor(word[0], matching[b]));
        }
        return words[Bytes - 1][3];
    }

private:
    Bits start[4];
    Bits words[Bytes][4]; ///< The last has a bit for each row that has not overflowed.
};

/// A group of windows, turned once and then read by every query.
struct Columns {
    std::span<const Interval> windows;
    std::vector<LaneCodes<kCountLanes>> blocks;
};

template <template <int> class Counter, int Bytes, int Sixteens>
void countColumns(const Columns &columns, const CountQuery &query, int32_t index, std::vector<Stretch> &flagged) {
    CodeTable<int8_t> tables[Bytes];
    for (int b = 0; b < Bytes; ++b) {
        for (int code = 0; code < kMaxCodes; ++code)
            tables[b].set(code, int8_t(query.matchingRows[code] >> 8 * (4 - Bytes + b)));
    }
    Counter<Bytes> counter(query);
    for (size_t block = 0; block < columns.blocks.size(); ++block) {
        Bits reached = hn::Zero(Counts());
        for (int k = 0; k < kBlockColumns; ++k) {
            const CodeLookup<Counts, Sixteens> lookUp(columns.blocks[block].column(k));
            Bits matching[Bytes];
            for (int b = 0; b < Bytes; ++b)
                matching[b] = lookUp(tables[b]);
            reached = hn::Or(reached, counter.step(matching));
        }
        if (hn::AllFalse(Counts(), hn::Lt(reached, hn::Zero(Counts()))))
            continue;
        int8_t lanes[kCountLanes];
        hn::StoreU(reached, Counts(), lanes);
        for (size_t lane = 0; lane < columns.windows.size(); ++lane) {
            if (lanes[lane] < 0)
                flagBlock(flagged, index, columns.windows[lane], int64_t(block) * kBlockColumns);
        }
    }
}

template <template <int> class Counter, int Sixteens>
auto *kernelFor(int rows) {
    return rows <= 16   ? countColumns<Counter, 2, Sixteens>
           : rows <= 24 ? countColumns<Counter, 3, Sixteens>
                        : countColumns<Counter, 4, Sixteens>;
}

std::vector<Stretch> countLanes(const ScanText &text, std::span<const CountQuery> queries,
                                const std::stop_token &stop) {
    // Windows of about 2,048 columns keep a turned group in the second-level cache.
    const int64_t groups = divideUp(totalLength(text.parts) + 1, 2048 * kCountLanes);
    const std::vector<Interval> windows =
        cutWindows(text.parts, CountQuery::longestSpan(queries), groups * kCountLanes);
    std::vector<Stretch> flagged;
    Columns columns;
    for (size_t first = 0; first < windows.size(); first += kCountLanes) {
        columns.windows = std::span(windows).subspan(first, std::min<size_t>(kCountLanes, windows.size() - first));
        columns.blocks.resize(divideUp(columns.windows.front().length(), kBlockColumns));
        const LaneReader<kCountLanes> reader(text.codes, columns.windows);
        for (size_t block = 0; block < columns.blocks.size(); ++block)
            reader.gather(int64_t(block) * kBlockColumns, columns.blocks[block]);
        for (int32_t q = 0; q < std::ssize(queries); ++q) {
            throwIfCancelled(stop);
            const CountQuery &query = queries[q];
            const bool few = query.alphabet == Alphabet::Dna;
            auto *const kernel =
                query.gaps ? (few ? kernelFor<EditCounter, 1> : kernelFor<EditCounter, 2>)(query.rows)
                           : (few ? kernelFor<MismatchCounter, 1> : kernelFor<MismatchCounter, 2>)(query.rows);
            kernel(columns, query, q, flagged);
        }
    }
    return flagged;
}

} // namespace seqtrawl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace seqtrawl {

std::vector<Stretch> countLanes(SimdTarget target, const ScanText &text, std::span<const CountQuery> queries,
                                const std::stop_token &stop) {
    return SEQTRAWL_SIMD_VERSION(target, countLanes)(text, queries, stop);
}

} // namespace seqtrawl
#endif
