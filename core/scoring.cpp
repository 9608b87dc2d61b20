#include "core/scoring.h"

#include <algorithm>

namespace seqtrawl {
namespace {

template <class PairScore>
Scoring tabulate(Alphabet alphabet, const PairScore &score) {
    Scoring scoring{alphabet};
    for (int p = 0; p < scoring.letterCount(); ++p) {
        for (int t = 0; t < scoring.letterCount(); ++t) {
            scoring.pair[p][t] = score(Code(p), Code(t));
            scoring.best[p] = std::max(scoring.best[p], scoring.pair[p][t]);
        }
    }
    return scoring;
}

/// Where the matrix has the letter, another spelling of it, or else the letter for "unknown".
size_t placeInMatrix(std::string_view letters, Alphabet alphabet, Code code) {
    std::string spellings(1, lettersOf(alphabet)[code]);
    spellings += alphabet == Alphabet::Protein ? "X" : spellings == "T" ? "UNX" : "NX";
    for (const char letter : spellings) {
        if (const size_t place = letters.find(letter); place != std::string_view::npos)
            return place;
    }
    return std::string_view::npos;
}

} // namespace

Scoring Scoring::byLetter(Alphabet alphabet, int32_t match, int32_t mismatch) {
    return tabulate(alphabet, [=](Code p, Code t) { return matches(alphabet, p, t) ? match : -mismatch; });
}

Scoring Scoring::byMatrix(Alphabet alphabet, const Matrix &matrix) {
    const int32_t lowest = *std::min_element(matrix.scores.begin(), matrix.scores.end());
    return tabulate(alphabet, [&](Code p, Code t) {
        const size_t row = placeInMatrix(matrix.rowLetters, alphabet, p);
        const size_t column = placeInMatrix(matrix.columnLetters, alphabet, t);
        return std::max(row, column) == std::string_view::npos ? lowest : matrix.at(row, column);
    });
}

int64_t Scoring::maxScore(std::span<const Code> pattern) const {
    int64_t sum = 0;
    for (const Code letter : pattern)
        sum += best[letter];
    return sum;
}

Scoring Scoring::complemented() const {
    Scoring result = *this;
    result.pair = tabulate(alphabet, [this](Code p, Code t) { return pair[p][complementCode(t)]; }).pair;
    return result;
}

} // namespace seqtrawl
