#include "io/hts.h"
#include "io/read/readers.h"
#include "io/text.h"

#include <htslib/bgzf.h>

#include <algorithm>

namespace seqtrawl {
namespace {

/// Gives each read once and as it was sequenced, as `samtools fasta` does.
class AlignmentFileReader : public WholeRecordReader {
public:
    explicit AlignmentFileReader(Scanner &in) : WholeRecordReader(in) { silenceHtslib(); }

protected:
    /// Fills `entry`, unless the file has ended.
    virtual bool nextEntry() = 0;

    HtsPtr<sam_hdr_t> header;
    HtsPtr<bam1_t> entry{bam_init1()};

private:
    static constexpr uint8_t kNoQuality = 0xff;

    std::optional<Record> nextWholeRecord() final {
        while (nextEntry()) {
            const bam1_core_t &core = entry->core;
            if (core.flag & (BAM_FSECONDARY | BAM_FSUPPLEMENTARY))
                continue;
            Record record{bam_get_qname(entry)};
            if (const int mate = core.flag & (BAM_FREAD1 | BAM_FREAD2); mate == BAM_FREAD1 || mate == BAM_FREAD2)
                record.name += mate == BAM_FREAD1 ? "/1" : "/2";
            // `=` stands for the reference's base, which is not at hand.
            const bool reverse = core.flag & BAM_FREVERSE;
            const char *bases = reverse ? "NTGKCYSBAWRDMHVN" : "NACMGRSVTWYHKDBN";
            record.residues.resize(size_t(core.l_qseq));
            for (int32_t i = 0; i < core.l_qseq; ++i)
                record.residues[size_t(reverse ? core.l_qseq - 1 - i : i)] = bases[bam_seqi(bam_get_seq(entry), i)];
            const std::span scores(bam_get_qual(entry), size_t(core.l_qseq));
            if (!scores.empty() && scores[0] != kNoQuality) {
                for (const uint8_t score : scores)
                    record.qualities += char(std::min(score + '!', int('~')));
                if (reverse)
                    std::reverse(record.qualities.begin(), record.qualities.end());
            }
            return record;
        }
        return {};
    }
};

/// The lines come from our scanner, which knows their numbers.
class SamReader final : public AlignmentFileReader {
public:
    explicit SamReader(Scanner &in) : AlignmentFileReader(in) {
        // Where reads are aligned does not matter here. With any reference at all, htslib accepts the others' names.
        constexpr std::string_view kHeader = "@SQ\tSN:reference\tLN:1\n";
        header.reset(sam_hdr_parse(kHeader.size(), kHeader.data()));
    }

private:
    bool nextEntry() override {
        std::optional<std::string_view> next = in.filledLine();
        while (next && next->starts_with('@'))
            next = in.filledLine();
        if (next && !parseSamLine(line = trimmed(*next), header.get(), entry.get()))
            throw in.error(Message("this SAM line is damaged or cut off; repair or remove it"));
        return next.has_value();
    }

    std::string line;
};

class BamReader final : public AlignmentFileReader {
public:
    BamReader(Scanner &in, FileStream &stream)
        : AlignmentFileReader(in), stream(stream), file(hts_hopen(stream.handle(), "bam", "r")) {
        if (file) {
            stream.disown();
            header.reset(sam_hdr_read(file.get()));
        }
        if (!header)
            throw damaged();
    }

private:
    bool nextEntry() override {
        const int status = sam_read1(file.get(), header.get(), entry.get());
        if (status < -1 || (status == -1 && file->fp.bgzf->no_eof_block))
            throw damaged();
        return status >= 0;
    }

    [[nodiscard]] Error damaged() const {
        return in.error(Message("the BAM file is damaged or cut off; copy or download it again"), stream.offset());
    }

    FileStream &stream;
    HtsPtr<htsFile> file;
};

} // namespace

ReaderPtr samReader(Scanner &in) {
    return std::make_unique<SamReader>(in);
}

ReaderPtr bamReader(Scanner &in, FileStream &stream) {
    return std::make_unique<BamReader>(in, stream);
}

} // namespace seqtrawl
