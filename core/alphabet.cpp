#include "core/alphabet.h"

#include <algorithm>
#include <array>

namespace seqtrawl {
namespace {

using ByteTable = std::array<uint8_t, 256>;
constexpr char kCaseBit = 'a' - 'A';

constexpr ByteTable makeCodes(Alphabet alphabet) {
    ByteTable codes{};
    codes.fill(kNoCode);
    const auto assign = [&codes](char letter, size_t code) { codes[letter] = codes[letter | kCaseBit] = Code(code); };
    const std::string_view letters = lettersOf(alphabet);
    for (size_t code = 0; code < letters.size(); ++code)
        assign(letters[code], code);
    if (alphabet == Alphabet::Dna) {
        assign('U', letters.find('T'));
        assign('X', kCodeOfN);
    }
    return codes;
}

constexpr std::array kCodes{makeCodes(Alphabet::Dna), makeCodes(Alphabet::Protein)};

constexpr ByteTable kComplements = [] {
    ByteTable table{};
    for (size_t byte = 0; byte < table.size(); ++byte)
        table[byte] = uint8_t(byte);
    constexpr std::string_view from = "ACGTURYKMBDHV", to = "TGCAAYRMKVHDB";
    for (size_t i = 0; i < from.size(); ++i) {
        table[from[i]] = to[i];
        table[from[i] | kCaseBit] = to[i] | kCaseBit;
    }
    return table;
}();

/// The bases that each nucleotide code stands for: A = 1, C = 2, G = 4, T = 8.
constexpr std::array<uint8_t, 15> kBaseSets{1, 2, 4, 8, 15, 5, 10, 6, 9, 12, 3, 14, 13, 11, 7};

} // namespace

Code codeOf(Alphabet alphabet, char letter) {
    return kCodes[size_t(alphabet)][uint8_t(letter)];
}

std::vector<Code> encode(Alphabet alphabet, std::string_view letters) {
    std::vector<Code> codes(letters.size());
    encode(alphabet, letters, codes.data());
    return codes;
}

std::vector<Code> commonLetters(Alphabet alphabet) {
    return encode(alphabet, alphabet == Alphabet::Dna ? "ACGT" : "ACDEFGHIKLMNPQRSTVWY");
}

bool matches(Alphabet alphabet, Code pattern, Code target) {
    if (alphabet == Alphabet::Protein)
        return pattern == target;
    return target != kCodeOfN && (kBaseSets[target] & ~kBaseSets[pattern]) == 0;
}

Code complementCode(Code base) {
    return codeOf(Alphabet::Dna, complement(lettersOf(Alphabet::Dna)[base]));
}

char complement(char base) {
    return char(kComplements[uint8_t(base)]);
}

std::string reverseComplement(std::string_view bases) {
    std::string result(bases.size(), 0);
    std::transform(bases.rbegin(), bases.rend(), result.begin(), complement);
    return result;
}

std::string upperCase(std::string_view letters) {
    std::string result(letters);
    for (char &letter : result)
        letter = letter >= 'a' && letter <= 'z' ? char(letter - kCaseBit) : letter;
    return result;
}

Alphabet guessAlphabet(std::string_view letters) {
    const std::string_view sample = letters.substr(0, kAlphabetSampleLetters);
    const auto foreign =
        std::count_if(sample.begin(), sample.end(), [](char c) { return codeOf(Alphabet::Dna, c) == kNoCode; });
    return size_t(foreign) * 10 > sample.size() ? Alphabet::Protein : Alphabet::Dna;
}

} // namespace seqtrawl
