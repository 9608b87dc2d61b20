#pragma once
#include "core/matrix.h"

#include <array>

namespace seqtrawl {

/// `Semiglobal` leaves gaps at all four ends free. Reads are assigned that way, and no search is.
enum class Mode : uint8_t { Local, Whole, Semiglobal };

/// Scores by letter code. A gap of k residues costs gapOpen + k × gapExtend.
struct Scoring {
    Alphabet alphabet = Alphabet::Dna;
    Mode mode = Mode::Local;
    int32_t gapOpen = 10;
    int32_t gapExtend = 1;
    std::array<std::array<int32_t, kMaxCodes>, kMaxCodes> pair{}; ///< [pattern][target]
    std::array<int32_t, kMaxCodes> best{};                        ///< Of each pattern letter, floored at 0.

    static Scoring byLetter(Alphabet alphabet, int32_t match, int32_t mismatch);
    static Scoring byMatrix(Alphabet alphabet, const Matrix &matrix);

    [[nodiscard]] int letterCount() const { return int(lettersOf(alphabet).size()); }
    [[nodiscard]] int64_t maxScore(std::span<const Code> pattern) const;
    /// Scores against the complement of each target letter. With it, the reversed pattern scores on the plus strand
    /// just as the pattern does on the minus strand.
    [[nodiscard]] Scoring complemented() const;
};

/// A pattern as a kernel takes it. It borrows its letters and its scoring.
struct Query {
    const Scoring *scoring = nullptr;
    std::span<const Code> letters;
    int32_t threshold = 1;
    int32_t maxScore = 0;

    [[nodiscard]] int64_t rows() const { return std::ssize(letters); }
    /// What a hit may lose against the best possible score.
    [[nodiscard]] int64_t slack() const { return int64_t(maxScore) - threshold; }
    /// The most target residues that a hit can cover.
    [[nodiscard]] int64_t span() const {
        return rows() + std::max<int64_t>(0, (slack() - scoring->gapOpen) / scoring->gapExtend);
    }
};

} // namespace seqtrawl
