#pragma once
#include "core/sequence.h"
#include "io/read/scanner.h"

namespace seqtrawl {

/// Patterns one a line, or in a table as a spreadsheet saves it. The separator, the columns of sequences and names,
/// and where the titles end are all told from the content.
[[nodiscard]] std::vector<Pattern> readPatternTable(Scanner &in);

} // namespace seqtrawl
