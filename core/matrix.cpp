#include "core/matrix.h"

#include "core/error.h"

#include <algorithm>
#include <charconv>

namespace seqtrawl {
namespace {

struct EmbeddedMatrix {
    std::string_view name;
    std::string_view text;
};
constexpr EmbeddedMatrix kEmbeddedMatrices[] = {
#include "matrices.inc"
};

std::vector<std::string_view> wordsOf(std::string_view line) {
    constexpr std::string_view kBlanks = " \t\",;"; // As a spreadsheet saves it, too.
    std::vector<std::string_view> words;
    for (size_t begin = line.find_first_not_of(kBlanks); begin < line.size();) {
        const size_t end = std::min(line.find_first_of(kBlanks, begin), line.size());
        words.push_back(line.substr(begin, end - begin));
        begin = line.find_first_not_of(kBlanks, end);
    }
    return words;
}

void addLetter(std::string &letters, std::string_view word) {
    if (word.size() != 1 || std::isdigit(uint8_t(word[0])))
        throw Error("'%1' is not a letter; a matrix has a line of letters, then a row for each letter",
                    word.substr(0, 20));
    if (letters.find(upperCase(word)) != std::string::npos)
        throw Error("the letter '%1' comes twice; remove one", word);
    letters += upperCase(word);
}

int32_t parseScore(std::string_view word) {
    const std::string_view digits = word.substr(word.starts_with('+'));
    int32_t score = 0;
    const auto [end, problem] = std::from_chars(digits.begin(), digits.end(), score);
    if (problem != std::errc() || end != digits.end() || score < -kMaxScoreStep || score > kMaxScoreStep)
        throw Error("'%1' is not a whole number from -%2 to %2; scale and round the matrix", word.substr(0, 20),
                    kMaxScoreStep);
    return score;
}

void addLine(Matrix &matrix, const std::vector<std::string_view> &words) {
    if (matrix.columnLetters.empty()) {
        for (const std::string_view word : words)
            addLetter(matrix.columnLetters, word);
        return;
    }
    if (words.size() != matrix.columnLetters.size() + 1)
        throw Error("a row needs its letter and %1 scores, but this one has %2", matrix.columnLetters.size(),
                    words.size() - 1);
    addLetter(matrix.rowLetters, words.front());
    std::transform(words.begin() + 1, words.end(), std::back_inserter(matrix.scores), parseScore);
}

} // namespace

Matrix Matrix::parse(std::string_view text, std::string name) {
    Matrix matrix{std::move(name)};
    for (int lineNumber = 1; !text.empty(); ++lineNumber) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : !text.empty());
        try {
            if (const auto words = wordsOf(line.substr(0, line.find('#'))); !words.empty())
                addLine(matrix, words);
        } catch (const Error &error) {
            throw Error("%1, line %2: %3", matrix.name, lineNumber, error.message).about("matrix");
        }
    }
    if (matrix.columnLetters.empty())
        throw Error("%1 holds no matrix; give one in NCBI's text format", matrix.name).about("matrix");
    for (const char letter : matrix.columnLetters) {
        if (matrix.rowLetters.find(letter) == std::string::npos)
            throw Error("%1 has no row for '%2'; check that the file is whole", matrix.name, letter).about("matrix");
    }
    return matrix;
}

std::vector<std::string> Matrix::builtInNames() {
    std::vector<std::string> names;
    for (const EmbeddedMatrix &embedded : kEmbeddedMatrices)
        names.emplace_back(embedded.name);
    return names;
}

std::optional<Matrix> Matrix::builtIn(std::string_view name) {
    for (const auto &[known, text] : kEmbeddedMatrices) {
        if (upperCase(known) == upperCase(name)) {
            Matrix matrix = parse(text, std::string(known));
            const std::string_view credit = text.substr(0, text.find('\n'));
            matrix.source = credit.substr(credit.find("from ") + 5);
            return matrix;
        }
    }
    return {};
}

Alphabet Matrix::alphabet() const {
    const auto isBase = [](char letter) { return letter == '*' || codeOf(Alphabet::Dna, letter) != kNoCode; };
    return std::all_of(columnLetters.begin(), columnLetters.end(), isBase) ? Alphabet::Dna : Alphabet::Protein;
}

} // namespace seqtrawl
