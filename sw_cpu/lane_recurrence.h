// Gotoh's recurrence, scores only, with a different text in each lane:
//   H(i,j) = max(H(i-1,j-1) + s(i,j), E(i,j), F(i,j))
//   E(i,j+1) = max(E(i,j) - extend, H(i,j) - open - extend), and F likewise down the column.
// No sum goes below kFloor, which makes alignments local where that stands for a score of 0.
// Included once for each instruction set, so it has Highway's guard.
#if defined(SEQTRAWL_LANE_RECURRENCE_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SEQTRAWL_LANE_RECURRENCE_H
#undef SEQTRAWL_LANE_RECURRENCE_H
#else
#define SEQTRAWL_LANE_RECURRENCE_H
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <limits>

HWY_BEFORE_NAMESPACE();
namespace seqtrawl::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Columns that share one load and store of a row's state.
constexpr int kPassColumns = 4;

template <class T>
struct LaneRecurrence {
    using D = hn::CappedTag<T, 64 / sizeof(T)>;
    using V = hn::Vec<D>;
    static constexpr int kLanes = int(hn::MaxLanes(D()));
    static constexpr bool kSaturates = sizeof(T) < 4;
    static constexpr T kFloor = kSaturates ? std::numeric_limits<T>::min() : 0;

    struct alignas(kLanes * sizeof(T)) Lanes {
        T values[kLanes];
    };
    struct Row {
        Lanes h;
        Lanes e;
    };

    static T clamped(int64_t score) { return T(std::max<int64_t>(score, std::numeric_limits<T>::min())); }

    static V add(V a, V b) {
        if constexpr (kSaturates)
            return hn::SaturatedAdd(a, b);
        else
            return hn::Max(hn::Add(a, b), hn::Zero(D()));
    }

    /// Takes a row through the columns of a pass. `first` and `next` are what a gap's residues add. `diagonal` and `f`
    /// come from the row above, and are left ready for the row below.
    template <bool Watched>
    static HWY_INLINE void advance(Row &row, const Lanes *scores, V first, V next, V *diagonal, V *f, V &best) {
        const D d;
        V left = hn::Load(d, row.h.values), e = hn::Load(d, row.e.values);
        for (int k = 0; k < kPassColumns; ++k) {
            const V h = hn::Max(hn::Max(add(diagonal[k], hn::Load(d, scores[k].values)), f[k]), e);
            const V opened = add(h, first);
            e = hn::Max(add(e, next), opened);
            f[k] = hn::Max(add(f[k], next), opened);
            if constexpr (Watched)
                best = hn::Max(best, h);
            diagonal[k] = left;
            left = h;
        }
        hn::Store(left, d, row.h.values);
        hn::Store(e, d, row.e.values);
    }
};

} // namespace seqtrawl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
