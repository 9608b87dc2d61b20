#include "plugin/ugene_scoring.h"

#include "core/error.h"
#include "io/text.h"

#include <QByteArray>

#include <algorithm>

namespace seqtrawl {

Matrix withAbsentLetters(const Matrix &matrix) {
    const Alphabet alphabet = matrix.alphabet();
    const auto placeOf = [alphabet](std::string_view letters, char letter) {
        const std::string_view from = alphabet == Alphabet::Dna ? "TN" : "UO",
                               to = alphabet == Alphabet::Dna ? "UX" : "CK";
        const size_t place = letters.find(letter), other = from.find(letter);
        return place == std::string_view::npos && other != std::string_view::npos ? letters.find(to[other]) : place;
    };
    const int32_t lowest = *std::min_element(matrix.scores.begin(), matrix.scores.end());
    const std::string letters(lettersOf(alphabet));
    Matrix full{matrix.name, matrix.source, letters, letters};
    for (const char rowLetter : letters) {
        for (const char columnLetter : letters) {
            const size_t row = placeOf(matrix.rowLetters, rowLetter),
                         column = placeOf(matrix.columnLetters, columnLetter);
            full.scores.push_back(std::max(row, column) == std::string_view::npos ? lowest : matrix.at(row, column));
        }
    }
    return full;
}

std::string backendOfAlgorithm(std::string_view algorithm) {
    const std::string name = QByteArray(algorithm.data(), qsizetype(algorithm.size())).toLower().toStdString();
    return name == "classic 2" || name == "classic" || name == "sse2" ? "cpu" : name;
}

std::string penaltyOfGapScore(std::string_view score) {
    bool numeric = false;
    const double value = QByteArray(score.data(), qsizetype(score.size())).toDouble(&numeric);
    if (!numeric || !(value <= 0 && value >= -kMaxScoreStep))
        throw Error("Incorrect value '%1'; a gap score is negative, such as -10", excerpt(score));
    return std::to_string(-int32_t(value));
}

} // namespace seqtrawl
