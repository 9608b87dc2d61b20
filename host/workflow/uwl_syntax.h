#pragma once
#include "host/workflow/workflow.h"

namespace seqtrawl::flow {

constexpr int kMaxBraceDepth = 100;

/// Turns the text of a .uwl file into properties, knowing only which blocks are raw. Errors name the line.
class UwlScanner {
public:
    enum class Place { Workflow, Element, Meta, Tree };

    UwlScanner(std::string_view text, std::string source, int firstLine)
        : rest(text), source(std::move(source)), line(firstLine) {}

    /// Skips blanks, `;` and comments, and gives the character after them, or 0 at the end.
    char peek();
    /// A word, a link, or text in quotes.
    std::string word();
    /// The entries between `{` and its `}`.
    std::vector<Property> block(Place place, int depth = 1);
    /// The comments that were skipped since the last entry.
    std::string takeComments();

    [[nodiscard]] int currentLine() const { return line; }
    [[noreturn]] void fail(int where, const Message &problem) const;

private:
    Property entry(Place place, int depth);
    std::string plainValue();
    std::string rawBlock(bool script);
    std::string_view advance(size_t count);

    std::string_view rest;
    std::string source;
    int line;
    std::string comments;
};

/// Where the `}` is that closes a block whose content starts `text`, or npos. Braces in strings, and in a script's
/// comments, do not count. Sets `deepest` to how far braces nest.
[[nodiscard]] size_t closingBrace(std::string_view text, bool script, int &deepest);

} // namespace seqtrawl::flow
