#pragma once
#include "io/read/record_reader.h"

namespace seqtrawl {

using ReaderPtr = std::unique_ptr<RecordReader>;

// Each takes a scanner at the start of the file, or for text after Scanner::startText().

[[nodiscard]] ReaderPtr fastaReader(Scanner &in);
[[nodiscard]] ReaderPtr bareReader(Scanner &in);
[[nodiscard]] ReaderPtr fastqReader(Scanner &in);
[[nodiscard]] ReaderPtr genBankReader(Scanner &in);
[[nodiscard]] ReaderPtr emblReader(Scanner &in);
[[nodiscard]] ReaderPtr gffReader(Scanner &in);
[[nodiscard]] ReaderPtr bedReader(Scanner &in);
[[nodiscard]] ReaderPtr snapGeneReader(Scanner &in);
[[nodiscard]] ReaderPtr abiReader(Scanner &in);
[[nodiscard]] ReaderPtr twoBitReader(Scanner &in);
[[nodiscard]] ReaderPtr samReader(Scanner &in);
/// htslib reads `stream` itself, and `in` only names it.
[[nodiscard]] ReaderPtr bamReader(Scanner &in, FileStream &stream);

[[nodiscard]] bool isFastaHeader(std::string_view line);
/// Reads up to and including the next FASTA header, and starts `sequence` on the lines below it.
[[nodiscard]] std::optional<Record> nextFastaRecord(Scanner &in, LetterReader &sequence);

} // namespace seqtrawl
