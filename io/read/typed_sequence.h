#pragma once
#include "core/message.h"

namespace seqtrawl {

/// `text` without the `5'-` and `-3'` around it, and with plain blanks and hyphens for a word processor's.
[[nodiscard]] std::string withoutEndMarks(std::string_view text);
/// The residues of a sequence as a person types it. Throws, naming `origin`, for what cannot be one.
[[nodiscard]] std::string typedResidues(std::string_view text, const Message &origin);

} // namespace seqtrawl
