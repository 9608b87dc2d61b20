// The recurrence of band.h, with neighbouring cells of a row in the lanes. Vectors have at most 256 bits, which hold
// a granule of 16-bit scores: most rows are only three or four granules long.
#include "poa/simd_rows.h"

#include "poa/reference_rows.h"

#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "poa/simd_rows.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace seqtrawl::poa::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR
template <class Score, bool Local>
using SimdRows = ReferenceRows;
#else
namespace hn = hwy::HWY_NAMESPACE;

template <class Score, bool Local>
struct SimdRows {
    static constexpr int kBlock = 16 / sizeof(Score); ///< The lanes that one shuffle can reach.
    static constexpr int kLanes = HWY_MAX_BYTES >= 32 && !HWY_HAVE_SCALABLE ? 2 * kBlock : kBlock;
    static constexpr hn::CappedTag<Score, kLanes> d{};
    using Vector = hn::Vec<decltype(d)>;

    /// Each lane's left neighbour, with the last of `before` for the first.
    static HWY_INLINE Vector shifted(Vector cells, Vector before) {
        if constexpr (kLanes > kBlock)
            before = hn::ConcatLowerUpper(d, cells, before);
        return hn::CombineShiftRightLanes<kBlock - 1>(d, cells, before);
    }

    /// The running maximum of scores that are not negative. All lanes of `carry` hold that of the vectors before.
    static HWY_INLINE Vector runningMax(Vector cells, Vector &carry) {
        cells = hn::Max(cells, hn::ShiftLeftLanes<1>(d, cells));
        cells = hn::Max(cells, hn::ShiftLeftLanes<2>(d, cells));
        if constexpr (kBlock > 4)
            cells = hn::Max(cells, hn::ShiftLeftLanes<4>(d, cells));
        Vector last = hn::Broadcast<kBlock - 1>(cells);
        if constexpr (kLanes > kBlock) {
            cells = hn::Max(cells, hn::ConcatLowerLower(d, last, hn::Zero(d)));
            last = hn::Max(last, hn::ConcatLowerUpper(d, last, last));
        }
        cells = hn::Max(cells, carry);
        carry = hn::Max(carry, last);
        return cells;
    }

    static Peak fill(const Matrix<Score> &matrix, const RowJob &job, const Settings &settings) {
        const auto all = [](int32_t value) HWY_ATTR { return hn::Set(d, Score(value)); };
        const Vector open = all(settings.gapOpen), extend = all(settings.gapExtend), letter = all(job.letter);
        const Vector match = all(settings.gapExtend + settings.match);
        const Vector mismatch = all(settings.gapExtend - settings.mismatch);
        const Row row = job.row, heaviest = matrix.rows[job.edges[0].from];

        Vector columns = hn::Add(hn::Iota(d, 0), all(row.begin)), before = hn::Zero(d), carry = hn::Zero(d);
        Vector peaks = all(std::numeric_limits<Score>::min()), peakColumns = columns;
        for (int32_t j = row.begin, cell = row.offset; j < row.begin + row.width; j += kLanes, cell += kLanes) {
            Vector above = hn::LoadU(d, matrix.best + heaviest.cell(j));
            Vector vertical = hn::LoadU(d, matrix.gapped + heaviest.cell(j));
            for (int32_t e = 1; e < job.edgeCount; ++e) {
                const int32_t other = matrix.rows[job.edges[e].from].cell(j);
                const Vector toll = all(job.edges[e].toll);
                above = hn::Max(above, hn::Sub(hn::LoadU(d, matrix.best + other), toll));
                vertical = hn::Max(vertical, hn::Sub(hn::LoadU(d, matrix.gapped + other), toll));
            }
            const Vector pair = hn::IfThenElse(hn::Eq(hn::LoadU(d, matrix.letters + j), letter), match, mismatch);
            const Vector tilt = hn::Mul(columns, extend);
            const Vector floor = Local ? hn::Add(tilt, all(matrix.origin)) : hn::Zero(d);
            const Vector closed = hn::Max(hn::Add(shifted(above, before), pair), hn::Max(vertical, floor));
            const Vector score = hn::Max(closed, hn::Sub(runningMax(closed, carry), open));
            hn::StoreU(score, d, matrix.best + cell);
            hn::StoreU(hn::Sub(hn::Max(hn::Sub(score, open), vertical), extend), d, matrix.gapped + cell);

            const Vector real = hn::Sub(closed, tilt); // No peak ends in a gap along the row.
            peakColumns = hn::IfThenElse(hn::Gt(real, peaks), columns, peakColumns);
            peaks = hn::Max(peaks, real);
            columns = hn::Add(columns, all(kLanes));
            before = above;
        }
        const Vector highest = maxOfLanes(peaks);
        const Vector first = maxOfLanes(hn::IfThenElse(hn::Eq(peaks, highest), hn::Neg(peakColumns), hn::Neg(columns)));
        return {hn::GetLane(highest), -hn::GetLane(first)};
    }

    static HWY_INLINE Vector maxOfLanes(Vector cells) {
        if constexpr (kLanes > kBlock)
            cells = hn::Max(cells, hn::ConcatLowerUpper(d, cells, cells));
        cells = hn::Max(cells, hn::CombineShiftRightLanes<1>(d, cells, cells));
        cells = hn::Max(cells, hn::CombineShiftRightLanes<2>(d, cells, cells));
        if constexpr (kBlock > 4)
            cells = hn::Max(cells, hn::CombineShiftRightLanes<4>(d, cells, cells));
        return cells;
    }
};
#endif

/// Takes its arguments by value, so that no store to the matrix can seem to change them.
template <class Score>
HWY_FLATTEN bool fillRows(Matrix<Score> matrix, Graph graph, Read read, int32_t reach, Settings settings,
                          int32_t &summit) {
    return settings.local ? fillMatrix<Solo, SimdRows<Score, true>>(matrix, graph, read, reach, settings, summit)
                          : fillMatrix<Solo, SimdRows<Score, false>>(matrix, graph, read, reach, settings, summit);
}

} // namespace seqtrawl::poa::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace seqtrawl::poa {

template <class Score>
bool fillWithSimd(SimdTarget target, const Matrix<Score> &matrix, const Graph &graph, const Read &read, int32_t reach,
                  const Settings &settings, int32_t &summit) {
    return SEQTRAWL_SIMD_VERSION(target, fillRows<Score>)(matrix, graph, read, reach, settings, summit);
}

template bool fillWithSimd(SimdTarget, const Matrix<int16_t> &, const Graph &, const Read &, int32_t, const Settings &,
                           int32_t &);
template bool fillWithSimd(SimdTarget, const Matrix<int32_t> &, const Graph &, const Read &, int32_t, const Settings &,
                           int32_t &);

} // namespace seqtrawl::poa
#endif
