#pragma once
#include "core/matrix.h"

namespace seqtrawl {

/// The matrix with a row and a column for every letter of its alphabet, by UGENE's rule: in a protein matrix, U and O
/// score as C and K, and any other absent letter gets the lowest score.
[[nodiscard]] Matrix withAbsentLetters(const Matrix &matrix);
/// Our name for one of UGENE's algorithm versions, such as "SSE2". Any other name comes back in lower case.
[[nodiscard]] std::string backendOfAlgorithm(std::string_view algorithm);
/// Our penalty for a gap score such as "-10.0", whose fraction is dropped. Throws for any other text.
[[nodiscard]] std::string penaltyOfGapScore(std::string_view score);

} // namespace seqtrawl
