#pragma once
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace seqtrawl {

/// `Dna` covers RNA and the IUPAC ambiguity letters too.
enum class Alphabet : uint8_t { Dna, Protein };

/// A letter's index in lettersOf(). Case is ignored; in nucleotides U is T and X is N.
using Code = uint8_t;
constexpr int kMaxCodes = 32;
constexpr Code kNoCode = 0xff;
constexpr Code kCodeOfN = 4;

/// The letters in code order. ACGT come first, so that a code below 4 is a plain base.
constexpr std::string_view lettersOf(Alphabet alphabet) {
    return alphabet == Alphabet::Dna ? "ACGTNRYSWKMBDHV" : "ABCDEFGHIJKLMNOPQRSTUVWXYZ*";
}

/// kNoCode for a letter outside the alphabet.
[[nodiscard]] Code codeOf(Alphabet alphabet, char letter);
/// Writes one code a letter. A letter outside the alphabet reads as N or X.
void encode(Alphabet alphabet, std::string_view letters, Code *codes);
[[nodiscard]] std::vector<Code> encode(Alphabet alphabet, std::string_view letters);

/// The four bases, or the twenty amino acids.
[[nodiscard]] std::vector<Code> commonLetters(Alphabet alphabet);

/// Whether a target letter matches a pattern letter: `=` in a CIGAR.
[[nodiscard]] bool matches(Alphabet alphabet, Code pattern, Code target);
[[nodiscard]] Code complementCode(Code base);
/// Keeps case. Anything that is no nucleotide stays as it is.
[[nodiscard]] char complement(char base);
[[nodiscard]] std::string reverseComplement(std::string_view bases);
/// ASCII only, whatever the locale.
[[nodiscard]] std::string upperCase(std::string_view letters);

constexpr size_t kAlphabetSampleLetters = 10'000;
/// Protein when over 10% of the first kAlphabetSampleLetters are no IUPAC nucleotide or X.
[[nodiscard]] Alphabet guessAlphabet(std::string_view letters);

} // namespace seqtrawl
