// Local alignment, with a different window of the text in each lane.
// With 8 or 16 bits a score of 0 is the type's lowest value, so saturation is the local floor. A penalty that does not
// fit is made smaller, which can only flag more. A score that saturates at the top has been flagged by then.
#include "sw_cpu/lane_scan.h"

#include "core/error.h"
#include "core/windows.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sw_cpu/lane_scan.cpp"
#include <hwy/foreach_target.h>

#include "sw_cpu/lane_codes.h"
#include "sw_cpu/lane_recurrence.h"

HWY_BEFORE_NAMESPACE();
namespace seqtrawl::HWY_NAMESPACE {

/// Rows that stay in the first-level cache while a block's passes go over them.
constexpr int kStripRows = 128;

template <class T>
class LaneScanner {
    using R = LaneRecurrence<T>;
    using D = typename R::D;
    using V = typename R::V;
    using Lanes = typename R::Lanes;
    using Row = typename R::Row;
    static constexpr int kLanes = R::kLanes;
    static constexpr T kZero = R::kFloor;

public:
    explicit LaneScanner(const LaneScan &scan)
        : scan(scan), query(scan.query), threshold(std::min<int64_t>(query.threshold, scoreCeiling(sizeof(T)))),
          rows(query.rows()), rowScores(query.rows()) {
        int64_t reachable = 0;
        for (int i = 0; i < query.rows(); ++i) {
            rowScores[i] = profile[slotOf(query.letters[i])];
            reachable += query.scoring->best[query.letters[i]];
            firstWatchedRow += reachable < threshold;
        }
    }

    std::optional<std::vector<Stretch>> run() {
        const std::vector<Interval> windows = cutWindows(scan.text.parts, query.span(), kLanes);
        for (size_t first = 0; first < windows.size(); first += kLanes) {
            if (!scanGroup(std::span(windows).subspan(first, std::min<size_t>(kLanes, windows.size() - first))))
                return {};
        }
        return std::move(flagged);
    }

private:
    /// Only the letters that the pattern has get scores.
    int slotOf(Code letter) {
        const int slot = int(std::find(slotLetters, slotLetters + slots, letter) - slotLetters);
        if (slot == slots) {
            slotLetters[slots++] = letter;
            for (int code = 0; code < kMaxCodes; ++code)
                tables[slot].set(code, R::clamped(query.scoring->pair[letter][code]));
        }
        return slot;
    }

    bool scanGroup(std::span<const Interval> windows) {
        const D d;
        for (Row &row : rows) {
            hn::Store(hn::Set(d, kZero), d, row.h.values);
            row.e = row.h;
        }
        const LaneReader<kLanes> reader(scan.text.codes, windows);
        for (int64_t j = 0; j < windows.front().length(); j += kBlockColumns) {
            throwIfCancelled(scan.stop);
            reader.gather(j, codes);
            if (query.scoring->letterCount() <= 16)
                lookUpScores<1>();
            else
                lookUpScores<2>();
            const V best = scanBlock();
            if (hn::AllFalse(d, hn::Gt(best, hn::Set(d, T(kZero + threshold - 1)))))
                continue;
            Lanes scores;
            hn::Store(best, d, scores.values);
            size_t reached = 0;
            for (size_t lane = 0; lane < windows.size(); ++lane) {
                if (scores.values[lane] - int64_t(kZero) >= threshold)
                    reached += flagBlock(flagged, scan.queryIndex, windows[lane], j);
            }
            if (threshold < query.threshold && 2 * reached > windows.size())
                return false;
        }
        return true;
    }

    template <int Sixteens>
    void lookUpScores() {
        for (int k = 0; k < kBlockColumns; ++k) {
            const CodeLookup<D, Sixteens> lookUp(codes.column(k));
            for (int slot = 0, end = slots; slot < end; ++slot)
                hn::Store(lookUp(tables[slot]), D(), profile[slot][k].values);
        }
    }

    /// Returns each lane's best score in the block, among the rows that can reach the threshold.
    V scanBlock() {
        const D d;
        const int m = int(rows.size());
        V best = hn::Set(d, kZero);
        Lanes diagonals[kBlockColumns], gaps[kBlockColumns];
        for (int top = 0; top < m; top += kStripRows) {
            const int bottom = std::min(top + kStripRows, m), watched = std::clamp(firstWatchedRow, top, bottom);
            for (int column = 0; column < kBlockColumns; column += kPassColumns) {
                V diagonal[kPassColumns], f[kPassColumns];
                for (int k = 0; k < kPassColumns; ++k) {
                    diagonal[k] = top ? hn::Load(d, diagonals[column + k].values) : hn::Set(d, kZero);
                    f[k] = top ? hn::Load(d, gaps[column + k].values) : hn::Set(d, kZero);
                }
                scanRows<false>(top, watched, column, diagonal, f, best);
                scanRows<true>(watched, bottom, column, diagonal, f, best);
                for (int k = 0; k < kPassColumns && bottom < m; ++k) {
                    hn::Store(diagonal[k], d, diagonals[column + k].values);
                    hn::Store(f[k], d, gaps[column + k].values);
                }
            }
        }
        return best;
    }

    template <bool Watched>
    HWY_INLINE void scanRows(int top, int bottom, int column, V *diagonal, V *f, V &best) {
        const D d;
        const V first = hn::Set(d, firstGap), next = hn::Set(d, nextGap);
        const Lanes *const *scoresOfRow = rowScores.data() + top;
        for (Row *row = rows.data() + top, *const end = rows.data() + bottom; row != end; ++row)
            R::template advance<Watched>(*row, *scoresOfRow++ + column, first, next, diagonal, f, best);
    }

    const LaneScan &scan;
    const Query &query;
    const int64_t threshold;
    const T firstGap = R::clamped(-query.scoring->gapOpen - query.scoring->gapExtend);
    const T nextGap = R::clamped(-query.scoring->gapExtend);
    int firstWatchedRow = 0;
    std::vector<Row> rows;
    std::vector<const Lanes *> rowScores;
    std::vector<Stretch> flagged;

    int slots = 0;
    Code slotLetters[kMaxCodes];
    CodeTable<T> tables[kMaxCodes];
    LaneCodes<kLanes> codes;
    Lanes profile[kMaxCodes][kBlockColumns];
};

std::optional<std::vector<Stretch>> scanLanes(const LaneScan &scan) {
    if (scan.scoreBytes == 1)
        return LaneScanner<int8_t>(scan).run();
    return scan.scoreBytes == 2 ? LaneScanner<int16_t>(scan).run() : LaneScanner<int32_t>(scan).run();
}

} // namespace seqtrawl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace seqtrawl {

std::optional<std::vector<Stretch>> scanLanes(SimdTarget target, const LaneScan &scan) {
    return SEQTRAWL_SIMD_VERSION(target, scanLanes)(scan);
}

} // namespace seqtrawl
#endif
