#pragma once
#include "io/read/record_reader.h"

namespace seqtrawl {

using ReaderPtr = std::unique_ptr<RecordReader>;

// Each takes a scanner at the start of the file, or for text after Scanner::startText().

[[nodiscard]] ReaderPtr fastaReader(Scanner &in);
[[nodiscard]] ReaderPtr bareReader(Scanner &in);

} // namespace seqtrawl
