#include "core/assign/settings.h"

#include "core/error.h"

#include <algorithm>

namespace seqtrawl {
namespace {

constexpr int64_t kMostAssignLetters = 65'535;
constexpr int64_t kMostScoreSum = 500'000'000;

} // namespace

Scoring AssignSettings::scoring() const {
    // Among amino acids, a code matches only itself.
    Scoring scoring = Scoring::byLetter(Alphabet::Protein, match, mismatch);
    scoring.mode = mode;
    scoring.gapOpen = gapOpen;
    scoring.gapExtend = gapExtend;
    return scoring;
}

int64_t AssignSettings::mostLetters() const {
    return std::min(kMostAssignLetters, kMostScoreSum / std::max({match, mismatch, gapExtend}));
}

void AssignSettings::requireShort(std::string_view name, int64_t letters) const {
    if (letters > kMostAssignLetters)
        throw Error("'%1' has over %2 letters, the most that assign takes; use `seqtrawl map` for long sequences", name,
                    kMostAssignLetters);
    if (letters > mostLetters())
        throw Error(
            "'%1' has over %2 letters, the most that assign takes with scores this large; scale the scores down", name,
            mostLetters());
}

void encodeBases(std::string_view letters, Code other, Code *codes) {
    encode(Alphabet::Dna, letters, codes);
    std::transform(codes, codes + letters.size(), codes, [other](Code code) { return code < 4 ? code : other; });
}

std::vector<Code> reverseComplementCodes(std::span<const Code> codes) {
    std::vector<Code> turned(codes.size());
    std::transform(codes.rbegin(), codes.rend(), turned.begin(), [](Code code) { return code < 4 ? 3 - code : code; });
    return turned;
}

} // namespace seqtrawl
