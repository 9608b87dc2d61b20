#pragma once
#include "core/sequence.h"
#include "io/hts.h"
#include "io/read/scanner.h"

namespace seqtrawl {

/// The lines of a SAM or BAM file.
class SamEntries {
public:
    /// SAM comes from `in`, which knows the numbers of its lines. htslib reads a `bam` itself, and `in` only names it.
    explicit SamEntries(Scanner &in, FileStream *bam = nullptr);

    /// Null at the end. Valid until the next call, like targetName().
    [[nodiscard]] const bam1_t *next();
    /// What the entry is aligned to, which a SAM header need not list. `*` for nothing.
    [[nodiscard]] std::string_view targetName() const;
    /// The names and lengths in the header, as far as it has been read.
    [[nodiscard]] const std::vector<std::pair<std::string, int64_t>> &targets() const { return listed; }

private:
    bool nextSamLine();
    void noteTarget(std::string_view headerLine);
    [[nodiscard]] Error damagedBam() const;

    Scanner &in;
    FileStream *bam;
    HtsPtr<htsFile> file;
    HtsPtr<sam_hdr_t> header;
    HtsPtr<bam1_t> entry{bam_init1()};
    std::vector<std::pair<std::string, int64_t>> listed;
    std::string line, target;
};

/// The read as it was sequenced, without its length, and named as by `samtools fasta`.
[[nodiscard]] Record readOf(const bam1_t *entry);

} // namespace seqtrawl
