#pragma once
#include "core/alphabet.h"

#include <algorithm>

namespace seqtrawl {

/// A gap costs the lesser of two affine prices, so that a long one stays in one piece.
struct AlignScoring {
    struct Gap {
        int open;
        int extend; ///< For every base, the first too.
    };
    static constexpr int kAmbiguous = 1; ///< The cost of a pair with any letter but A, C, G and T.

    int match = 2;
    int mismatch = 4;
    Gap shortGap{4, 2};
    Gap longGap{24, 1};
    int drop = 400;      ///< An alignment ends where its score falls by more than this.
    int leastScore = 80; ///< Of an alignment that is reported.

    [[nodiscard]] int pair(Code a, Code b) const { return (a | b) > 3 ? -kAmbiguous : a == b ? match : -mismatch; }
    [[nodiscard]] int64_t gapCost(int64_t bases) const {
        return std::min(shortGap.open + bases * shortGap.extend, longGap.open + bases * longGap.extend);
    }
};

} // namespace seqtrawl
