#pragma once

#include "core/scoring.h"

namespace seqtrawl {

/// Stretches of a pattern, of which every hit holds at least one exactly. docs/pruning.md has the argument.
struct Pieces {
    static constexpr int kLeastLength = 4;
    static constexpr int kMostLength = 32;

    int length = 0;
    std::vector<int32_t> firstRows; ///< Rising, and at least `length` apart.
    int64_t leastLoss = 0;          ///< Of a pair that loses anything, a clipped letter or a gap.
    std::vector<Code> letters;      ///< For each pattern row, the target letter that scores best against it.

    /// For a query that cannot afford a gap: the rows that lose with any other letter, and how many of them may.
    std::vector<bool> fixed;
    int64_t mostChanges = 0;
};

/// The least that an alignment loses if it holds none of the pieces exactly.
[[nodiscard]] int64_t leastLossToSpoil(const Query &query, const Pieces &pieces);

/// The longest pieces that no hit can spoil. Absent if they would be shorter than kLeastLength.
[[nodiscard]] std::optional<Pieces> cutPieces(const Query &query);

/// False if no hit can pair the piece at `firstRow` with the text from `position` on, which matches it exactly.
/// It looks only a short way to each side, and answers true when that does not settle it.
[[nodiscard]] bool mayExtend(const Query &query, const Pieces &pieces, int32_t firstRow, std::span<const Code> text,
                             int64_t position);

} // namespace seqtrawl
