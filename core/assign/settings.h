#pragma once
#include "core/interval.h"
#include "core/scoring.h"

namespace seqtrawl {

/// Reads and references are coded 0 to 3 for ACGT. Their other letters get two codes, so that they match nothing.
constexpr Code kOtherInRead = 4;
constexpr Code kOtherInReference = 5;

/// What decides an assignment's answer.
struct AssignSettings {
    Mode mode = Mode::Local;
    int32_t match = 2;
    int32_t mismatch = 1;
    int32_t gapOpen = 9;
    int32_t gapExtend = 1;
    std::vector<Strand> strands{Strand::Plus};
    int32_t minScore = 1; ///< At least 1.
    int32_t maxResults = INT32_MAX;
    bool alignments = true;
    bool countsTies = false; ///< See ReadCounts::table().

    /// For the codes above.
    [[nodiscard]] Scoring scoring() const;
    /// Of a read or a reference. Positions then fit 16 bits, and scores 32.
    [[nodiscard]] int64_t mostLetters() const;
    /// Throws for a read or a reference with more.
    void requireShort(std::string_view name, int64_t letters) const;
};

/// Writes a code for each letter.
void encodeBases(std::string_view letters, Code other, Code *codes);
[[nodiscard]] std::vector<Code> reverseComplementCodes(std::span<const Code> codes);

} // namespace seqtrawl
