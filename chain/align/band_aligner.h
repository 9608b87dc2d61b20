#pragma once
#include "chain/align/align_scoring.h"
#include "core/buffer.h"
#include "core/hit.h"
#include "core/simd.h"

#include <tuple>

namespace seqtrawl {

/// Aligns within a band of diagonals, with SIMD along the anti-diagonals. Paths are runs of `M`, `I` and `D`.
class BandAligner {
public:
    explicit BandAligner(const AlignScoring &scoring, SimdTarget simd = simdTargets().front())
        : scoring(scoring), simd(simd) {}

    /// The best path from start to end of both that strays at most `margin` (1 or more) from the corners' diagonals.
    [[nodiscard]] Alignment connect(std::span<const Code> read, std::span<const Code> target, int64_t margin);
    /// The best path from the start of both to anywhere, within `margin` of the diagonal. It does not look past cells
    /// that lie more than `drop` below the best so far.
    [[nodiscard]] Alignment extend(std::span<const Code> read, std::span<const Code> target, int64_t margin, int drop);
    /// The bytes of directions that connect() needs.
    [[nodiscard]] static int64_t cells(int64_t readBases, int64_t targetBases, int64_t margin) {
        return (std::min(readBases, targetBases) + 1) * (std::abs(readBases - targetBases) + 2 * margin + 1);
    }

    /// What the kernel is asked, and leaves behind. Cell (i, j) follows i bases of the read and j of the target.
    struct Matrix {
        std::span<const Code> read, target;
        int64_t lowest = 0, highest = 0; ///< The band: the bounds of j - i.
        bool endsAnywhere = false;
        int drop = 0;
        int64_t endI = 0, endJ = 0;
        Buffer<uint8_t> directions; ///< That of cell (i, j) is at origins[i + j] + i.
        Buffer<int64_t> origins;
        std::tuple<std::vector<int16_t>, std::vector<int32_t>> lanes;
    };

private:
    [[nodiscard]] Alignment align(int64_t mostCells);

    AlignScoring scoring;
    SimdTarget simd;
    Matrix matrix;
};

} // namespace seqtrawl
