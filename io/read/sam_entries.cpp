#include "io/read/sam_entries.h"

#include "io/text.h"

#include <htslib/bgzf.h>

#include <algorithm>

namespace seqtrawl {

SamEntries::SamEntries(Scanner &in, FileStream *bam) : in(in), bam(bam) {
    silenceHtslib();
    if (!bam) {
        // To htslib every line names this one target, so that SAM without a header can be read.
        constexpr std::string_view kHeader = "@SQ\tSN:t\tLN:1\n";
        header.reset(sam_hdr_parse(kHeader.size(), kHeader.data()));
        return;
    }
    file.reset(hts_hopen(bam->handle(), "bam", "r"));
    if (file) {
        bam->disown();
        header.reset(sam_hdr_read(file.get()));
    }
    if (!header)
        throw damagedBam();
    for (int i = 0; i < sam_hdr_nref(header.get()); ++i)
        listed.emplace_back(sam_hdr_tid2name(header.get(), i), sam_hdr_tid2len(header.get(), i));
}

const bam1_t *SamEntries::next() {
    if (!bam)
        return nextSamLine() ? entry.get() : nullptr;
    const int status = sam_read1(file.get(), header.get(), entry.get());
    if (status < -1 || (status == -1 && file->fp.bgzf->no_eof_block))
        throw damagedBam();
    return status >= 0 ? entry.get() : nullptr;
}

std::string_view SamEntries::targetName() const {
    if (entry->core.tid < 0)
        return "*";
    return bam ? listed.at(size_t(entry->core.tid)).first : target;
}

bool SamEntries::nextSamLine() {
    std::optional<std::string_view> text = in.filledLine();
    for (; text && text->starts_with('@'); text = in.filledLine())
        noteTarget(trimmed(*text));
    if (!text)
        return false;
    std::string_view rest = trimmed(*text);
    line.assign(takeField(rest, '\t')) += '\t';
    line.append(takeField(rest, '\t'));
    target = takeField(rest, '\t');
    line.append(target == "*" ? "\t*\t" : "\tt\t").append(rest);
    if (!parseSamLine(line, header.get(), entry.get()))
        throw in.error(Message("this SAM line is damaged or cut off; repair or remove it"));
    return true;
}

void SamEntries::noteTarget(std::string_view headerLine) {
    if (takeField(headerLine, '\t') != "@SQ")
        return;
    auto &[name, length] = listed.emplace_back();
    for (const std::string_view field : split(headerLine, '\t')) {
        if (field.starts_with("SN:"))
            name = field.substr(3);
        else if (field.starts_with("LN:"))
            length = parseCount(field.substr(3)).value_or(0);
    }
}

Error SamEntries::damagedBam() const {
    return in.error(Message("the BAM file is damaged or cut off; copy or download it again"), bam->offset());
}

Record readOf(const bam1_t *entry) {
    constexpr uint8_t kNoQuality = 0xff;
    const bam1_core_t &core = entry->core;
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

} // namespace seqtrawl
