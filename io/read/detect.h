#pragma once
#include "io/read/readers.h"

namespace seqtrawl {

/// Text that is in none of the others is `Bare`.
enum class InputFormat { Fasta, Fastq, GenBank, Embl, SnapGene, Abi, TwoBit, Sam, Bam, Paf, Gff, Bed, Bare };

/// A file whose format is known from its content, with nothing of it taken yet.
struct OpenedInput {
    Scanner in;
    InputFormat format = InputFormat::Bare;
    std::shared_ptr<FileStream> file; ///< Null for bytes in memory.
    bool compressed = false;
};

/// Both throw for an empty file, and for one in a format that we know and do not read.
[[nodiscard]] std::unique_ptr<OpenedInput> openInput(const std::string &path, const MessageSink &warn,
                                                     bool secondThread = false);
[[nodiscard]] std::unique_ptr<OpenedInput> openBytes(std::string name, std::string bytes, const MessageSink &warn);

[[nodiscard]] ReaderPtr readerFor(OpenedInput &input);

} // namespace seqtrawl
