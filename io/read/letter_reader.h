#pragma once
#include "io/read/scanner.h"

namespace seqtrawl {

/// Takes the residues out of sequence lines. Blanks, digits, `-` and `.` are dropped, and comments after `;`
/// or on a line that starts with `#` or `!`.
class LetterReader {
public:
    explicit LetterReader(Scanner &in) : in(in) {}

    /// Starts a sequence that runs up to a line that starts with one of `stops`, which is left unread.
    void start(std::span<const std::string_view> stops);
    /// Fills `letters` and returns their number, which is smaller only at the sequence's end.
    [[nodiscard]] size_t read(std::span<char> letters);
    /// The letters read since start().
    [[nodiscard]] int64_t count() const { return total; }
    /// The digits, `-` and `.` dropped since start().
    [[nodiscard]] int64_t fillers() const { return fillerCount; }
    /// The residues of a sequence that a binary file holds whole.
    [[nodiscard]] std::string clean(std::string_view text);

    /// The first residue that was no nucleotide, as the error for those who need DNA.
    [[nodiscard]] const std::optional<Error> &foreignLetter() const { return foreign; }

private:
    template <bool anyLetter>
    size_t copyPlain(std::span<char> letters);
    size_t takeOdd(char &letter);
    void acceptOdd(std::string_view text);

    Scanner &in;
    std::span<const std::string_view> stopLines;
    int64_t total = 0;
    int64_t fillerCount = 0;
    bool ended = true;
    bool lineHasLetters = false;
    std::optional<Error> foreign;
};

/// The first character of `text` in quotes, or its first byte as a number if it cannot be shown.
[[nodiscard]] std::string describeCharacter(std::string_view text);
/// The length of the no-break space, zero-width space or byte-order mark that `text` starts with, or else 0.
[[nodiscard]] size_t invisiblePrefix(std::string_view text);

} // namespace seqtrawl
