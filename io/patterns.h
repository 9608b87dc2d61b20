#pragma once
#include "core/sequence.h"

namespace seqtrawl {

/// The patterns of a file: in any sequence format, one a line, or a spreadsheet's name and sequence columns.
/// Those without a name are named by their sequence. Throws where there is none, or the file is ambiguous.
[[nodiscard]] std::vector<Pattern> readPatternFile(const std::string &path, const MessageSink &warn);
/// The same for pasted text, which messages call `source`.
[[nodiscard]] std::vector<Pattern> parsePatterns(std::string text, std::string source, const MessageSink &warn);
/// One sequence as a person types it, such as `5'-ACG TTG-3'`, named by its letters.
[[nodiscard]] Pattern typedPattern(std::string_view text, const Message &origin);

} // namespace seqtrawl
