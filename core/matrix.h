#pragma once
#include "core/alphabet.h"

#include <optional>

namespace seqtrawl {

/// The largest reward or penalty, so that sums over a pattern can be checked in 64 bits and run in 32.
constexpr int32_t kMaxScoreStep = 1'000'000;

/// A substitution matrix as it was written. The row is the pattern's letter.
struct Matrix {
    std::string name;
    std::string source; ///< Where a built-in one comes from.
    std::string rowLetters;
    std::string columnLetters;
    std::vector<int32_t> scores; ///< Row by row.

    /// Reads NCBI's text format. `name` is also what errors call the text.
    static Matrix parse(std::string_view text, std::string name);
    static std::vector<std::string> builtInNames();
    /// Case does not matter.
    static std::optional<Matrix> builtIn(std::string_view name);

    [[nodiscard]] int32_t at(size_t row, size_t column) const { return scores[row * columnLetters.size() + column]; }
    /// Dna if it has only nucleotide letters.
    [[nodiscard]] Alphabet alphabet() const;
};

} // namespace seqtrawl
