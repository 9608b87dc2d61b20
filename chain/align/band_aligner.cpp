// H(i,j) = max(H(i-1,j-1) + pair, I1(i,j), D1(i,j), I2(i,j), D2(i,j)), and the first of these wins a tie.
// Ig(i+1,j) = max(H(i,j) - open g, Ig(i,j)) - extend g, for the short and the long price g; Dg(i,j+1) likewise.
// A direction holds the winner of H in three bits, and a bit for each gap that goes on through the cell.
#include "chain/align/band_aligner.h"

#include "core/backtrace.h"

#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "chain/align/band_aligner.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace seqtrawl::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

template <class T>
void fillBandWith(const AlignScoring &scoring, BandAligner::Matrix &matrix) {
    constexpr T kNever = std::numeric_limits<T>::min() + 1024;
    const hn::ScalableTag<T> d;
    const hn::Rebind<uint8_t, decltype(d)> bytes;
    const auto lanes = int64_t(hn::Lanes(d));
    const int64_t m = std::ssize(matrix.read), n = std::ssize(matrix.target);

    // Arrays go by i or by n - j, so that both rise along an anti-diagonal. Lanes past its end compute rubbish.
    std::vector<T> &scratch = std::get<std::vector<T>>(matrix.lanes);
    scratch.resize(std::max<size_t>(scratch.size(), 6 * m + 3 * n + 9 * (lanes + 3)));
    auto carve = [&, next = scratch.data() + 1](int64_t size) mutable {
        return std::exchange(next, next + size + lanes + 3);
    };
    T *const read = carve(m), *const target = carve(n);
    T *const insertion1 = carve(n), *const insertion2 = carve(n);
    T *const deletion1 = carve(m), *const deletion2 = carve(m);
    T *older = carve(m), *old = carve(m), *fresh = carve(m);
    std::copy(matrix.read.begin(), matrix.read.end(), read + 1);
    std::reverse_copy(matrix.target.begin(), matrix.target.end(), target);
    read[0] = target[n] = kCodeOfN;
    older[-1] = AlignScoring::kAmbiguous; // So that H(0,0) is 0.
    old[-1] = old[0] = insertion1[n] = insertion2[n] = deletion1[0] = deletion2[0] = kNever;

    const auto all = [&](int value) HWY_ATTR { return hn::Set(d, T(value)); };
    const auto match = all(scoring.match), mismatch = all(-scoring.mismatch);
    const auto open1 = all(scoring.shortGap.open), extend1 = all(scoring.shortGap.extend);
    const auto open2 = all(scoring.longGap.open), extend2 = all(scoring.longGap.extend);
    uint8_t *const directions = matrix.directions.data();
    int64_t used = 0;
    int best = 0;
    matrix.endI = matrix.endsAnywhere ? 0 : m;
    matrix.endJ = matrix.endsAnywhere ? 0 : n;
    for (int64_t r = 0, low = 0, high = 0; r <= m + n; ++r, ++high) {
        low = std::max({low, r - n, (r - matrix.highest + 1) >> 1});
        high = std::min({high, m, (r - matrix.lowest) >> 1});
        if (low > high)
            break;
        const int64_t origin = matrix.origins.data()[r] = used - low, shift = n - r;
        used += high + 1 - low;
        auto top = all(kNever);
        for (int64_t i = low; i <= high; i += lanes) {
            const auto a = hn::LoadU(d, read + i), b = hn::LoadU(d, target + (shift + i));
            const auto pair = hn::IfThenElse(hn::Gt(hn::Or(a, b), all(3)), all(-AlignScoring::kAmbiguous),
                                             hn::IfThenElse(hn::Eq(a, b), match, mismatch));
            auto h = hn::Add(hn::LoadU(d, older + i - 1), pair);
            auto direction = hn::Zero(d);
            const auto offer = [&](const T *gaps, int source) HWY_ATTR {
                const auto gap = hn::LoadU(d, gaps);
                direction = hn::Max(direction, hn::IfThenElseZero(hn::Gt(gap, h), all(source)));
                h = hn::Max(h, gap);
                return gap;
            };
            const auto i1 = offer(insertion1 + (shift + i), 1), d1 = offer(deletion1 + i, 2);
            const auto i2 = offer(insertion2 + (shift + i), 3), d2 = offer(deletion2 + i, 4);
            const auto pass = [&](auto gap, auto opened, auto extend, T *gaps, int source) HWY_ATTR {
                direction = hn::Or(direction, hn::IfThenElseZero(hn::Gt(gap, opened), all(4 << source)));
                hn::StoreU(hn::Sub(hn::Max(gap, opened), extend), d, gaps);
            };
            pass(i1, hn::Sub(h, open1), extend1, insertion1 + (shift + i), 1);
            pass(d1, hn::Sub(h, open1), extend1, deletion1 + i, 2);
            pass(i2, hn::Sub(h, open2), extend2, insertion2 + (shift + i), 3);
            pass(d2, hn::Sub(h, open2), extend2, deletion2 + i, 4);
            hn::StoreU(h, d, fresh + i);
            hn::StoreU(hn::DemoteTo(bytes, direction), bytes, directions + (origin + i));
            if (matrix.endsAnywhere)
                top = hn::Max(top, hn::IfThenElse(hn::FirstN(d, size_t(high + 1 - i)), h, top));
        }
        fresh[low - 1] = fresh[high + 1] = deletion1[high + 1] = deletion2[high + 1] = kNever;
        insertion1[shift + low - 1] = insertion2[shift + low - 1] = kNever;
        if (matrix.endsAnywhere) {
            if (!hn::AllFalse(d, hn::Gt(top, all(best)))) {
                matrix.endI = std::max_element(fresh + low, fresh + high + 1) - fresh;
                matrix.endJ = r - matrix.endI;
                best = fresh[matrix.endI];
            }
            while (low <= high && fresh[low] < best - matrix.drop)
                ++low;
            if (low > high)
                break;
            while (fresh[high] < best - matrix.drop)
                --high;
        }
        older = std::exchange(old, std::exchange(fresh, older));
    }
}

void fillBand(const AlignScoring &scoring, BandAligner::Matrix &matrix) {
    // Any cell can be reached by pairs and two gaps, which bounds its score on both sides.
    const auto [shorter, longer] = std::minmax({std::ssize(matrix.read), std::ssize(matrix.target)});
    if (std::max(scoring.match, scoring.mismatch) * shorter + 2 * scoring.gapCost(longer) < 30'000)
        fillBandWith<int16_t>(scoring, matrix);
    else
        fillBandWith<int32_t>(scoring, matrix);
}

} // namespace seqtrawl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace seqtrawl {

Alignment BandAligner::connect(std::span<const Code> read, std::span<const Code> target, int64_t margin) {
    const int64_t shift = std::ssize(target) - std::ssize(read);
    matrix.read = read, matrix.target = target;
    matrix.lowest = std::min<int64_t>(shift, 0) - margin, matrix.highest = std::max<int64_t>(shift, 0) + margin;
    matrix.endsAnywhere = false;
    return align(cells(std::ssize(read), std::ssize(target), margin));
}

Alignment BandAligner::extend(std::span<const Code> read, std::span<const Code> target, int64_t margin, int drop) {
    matrix.read = read, matrix.target = target;
    matrix.lowest = -margin, matrix.highest = margin;
    matrix.endsAnywhere = true, matrix.drop = drop;
    return align((std::ssize(read) + 1) * (2 * margin + 1));
}

Alignment BandAligner::align(int64_t mostCells) {
    constexpr int64_t kMostLanes = 64;
    const uint8_t *const directions = matrix.directions.room(mostCells + kMostLanes);
    const int64_t *const origins = matrix.origins.room(matrix.read.size() + matrix.target.size() + 1);
    SEQTRAWL_SIMD_VERSION(simd, fillBand)(scoring, matrix);

    Alignment path;
    int gap = 0;
    for (int64_t i = matrix.endI, j = matrix.endJ; i + j > 0;) {
        const uint8_t direction = directions[origins[i + j] + i];
        if (gap == 0 || !(direction & 4 << gap))
            gap = direction & 7;
        const char operation = "MIDID"[gap];
        extendPath(path, operation);
        i -= operation != 'D';
        j -= operation != 'I';
    }
    std::reverse(path.runs.begin(), path.runs.end());
    return path;
}

} // namespace seqtrawl
#endif
