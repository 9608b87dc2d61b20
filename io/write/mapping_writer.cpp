#include "core/multiple_alignment.h"
#include "io/hts.h"
#include "io/paths.h"
#include "io/text.h"
#include "io/write/unique_names.h"
#include "io/write/writer.h"

#include <QFileDevice>
#include <htslib/hfile.h>

#include <algorithm>
#include <limits>
#include <unistd.h>

namespace seqtrawl {
namespace {

/// SAM and PAF read a CIGAR along the target's plus strand, and count bases.
std::string plusStrandCigar(const SearchInfo &info, const Hit &hit) {
    Alignment alignment = hit.alignment;
    if (hit.strand == Strand::Minus)
        std::reverse(alignment.runs.begin(), alignment.runs.end());
    for (Alignment::Run &run : alignment.runs)
        run.length *= info.geneticCode ? 3 : 1;
    return alignment.cigar();
}

class PafWriter final : public Writer {
public:
    using Writer::Writer;

    void write(const HitBatch &batch) override {
        for (const RecordHits &found : batch.records) {
            for (const Hit &hit : found.hits)
                writeHit(*batch.info, *found.record, hit);
        }
    }

private:
    void writeHit(const SearchInfo &info, const Record &record, const Hit &hit) {
        if (hit.range.end > record.length)
            warnOnce(Message("PAF cannot cross the origin, so a hit that does ends past its target's length"));
        const Pattern &pattern = info.patterns[size_t(hit.pattern)];
        const int64_t bases = info.geneticCode ? 3 : 1, matching = hit.alignment.count('=') * bases;
        const int64_t columns = hit.range.length() + hit.alignment.count('I') * bases;
        out << asWord(pattern.name) << '\t' << std::ssize(pattern.residues) * bases << '\t'
            << hit.patternRange.begin * bases << '\t' << hit.patternRange.end * bases << '\t' << signOf(hit.strand)
            << '\t' << asWord(record.name) << '\t' << record.length << '\t' << hit.range.begin << '\t' << hit.range.end
            << '\t' << matching << '\t' << columns << "\t255\tAS:i:" << hit.score << "\tNM:i:" << columns - matching
            << "\tcg:Z:" << plusStrandCigar(info, hit) << '\n';
    }
};

/// Alignments wait in a temporary file, because the header lists every target and a pattern's best hit is its primary.
class SamWriter : public Writer {
public:
    using Writer::Writer;

    void write(const HitBatch &batch) final {
        const SearchInfo &info = *batch.info;
        if (info.patternAlphabet == Alphabet::Protein && !info.geneticCode)
            throw Error("SAM and BAM hold only nucleotides; write protein hits as paf, gff3 or tsv").usage("format");
        for (UniqueNames names; queries.size() < info.patterns.size();)
            queries.push_back({names.claim(legalName(info.patterns[queries.size()].name.substr(0, 240), "@"))});
        for (const RecordHits &found : batch.records) {
            if (found.record->length == 0)
                continue;
            const std::string name = declare(*found.record);
            for (const Hit &hit : found.hits)
                spoolHit(info, name, hit);
        }
    }

    void finish() final {
        writeHeaderLine(sorted ? "@HD\tVN:1.6\tSO:coordinate" : "@HD\tVN:1.6\tSO:unsorted");
        references.replay([this](std::string_view line) { writeHeaderLine(line); });
        writeHeaderLine("@PG\tID:seqtrawl\tPN:seqtrawl");
        endHeader();
        int64_t row = 0;
        spool.replay([&](std::string_view line) {
            const Query &query = queries.at(size_t(parseCount(takeField(line, '\t')).value_or(0)));
            const int flag =
                (takeField(line, '\t') == "-" ? BAM_FREVERSE : 0) | (row++ == query.bestRow ? 0 : BAM_FSECONDARY);
            writeLine(fmt::format("{}\t{}\t{}", query.name, flag, line));
        });
        close();
    }

protected:
    virtual void writeHeaderLine(std::string_view line) { out << line << '\n'; }
    virtual void endHeader() {}
    virtual void writeLine(std::string_view line) { out << line << '\n'; }
    virtual void close() {}

    int64_t longestTarget = 0;

private:
    struct Query {
        std::string name;
        int64_t bestRow = -1;
        int32_t bestScore = 0;
    };

    static std::string legalName(std::string name, std::string_view forbidden) {
        std::replace_if(
            name.begin(), name.end(),
            [=](char c) {
                return uint8_t(c) < '!' || uint8_t(c) > '~' || contains(forbidden, {&c, 1});
            },
            '_');
        return name.empty() || name == "*" ? "_" : name;
    }

    std::string declare(const Record &record) {
        const bool badStart = record.name.starts_with('*') || record.name.starts_with('=');
        std::string name = targetNames.claim(legalName(badStart ? '_' + record.name : record.name, "\\,\"'`()[]{}<>"));
        if (name != record.name)
            warnOnce(Message("SAM limits the names of targets, so '%1' is written as '%2', and others likewise",
                             excerpt(record.name), excerpt(name)));
        references << "@SQ\tSN:" << name << "\tLN:" << record.length << (record.circular ? "\tTP:circular\n" : "\n");
        longestTarget = std::max(longestTarget, record.length);
        lastBegin = 0;
        return name;
    }

    void spoolHit(const SearchInfo &info, const std::string &target, const Hit &hit) {
        Query &query = queries[size_t(hit.pattern)];
        if (query.bestRow < 0 || hit.score > query.bestScore)
            query = {std::move(query.name), rows, hit.score};
        ++rows;
        sorted = sorted && std::exchange(lastBegin, hit.range.begin) <= hit.range.begin;

        std::string bases = asSamBases(info.patterns[size_t(hit.pattern)].residues);
        int64_t before = hit.patternRange.begin, after = std::ssize(bases) - hit.patternRange.end;
        if (hit.strand == Strand::Minus) {
            bases = reverseComplement(bases);
            std::swap(before, after);
        }
        const auto clip = [&](int64_t count) {
            return count ? std::to_string(count * (info.geneticCode ? 3 : 1)) + 'S' : "";
        };
        spool << hit.pattern << '\t' << signOf(hit.strand) << '\t' << target << '\t' << hit.range.begin + 1 << "\t255\t"
              << clip(before) << plusStrandCigar(info, hit) << clip(after) << "\t*\t0\t0\t"
              << (info.geneticCode ? "*" : bases) << "\t*\tAS:i:" << hit.score;
        if (!info.geneticCode)
            spool << "\tNM:i:" << editsOf(alignedPair(info, hit));
        spool << '\n';
    }

    static std::string asSamBases(std::string_view letters) {
        std::string bases = upperCase(letters);
        std::replace(bases.begin(), bases.end(), 'U', 'T');
        std::replace(bases.begin(), bases.end(), 'X', 'N');
        return bases;
    }

    /// SAM counts an ambiguous base as a difference, even where it matches.
    static int64_t editsOf(const AlignedPair &pair) {
        int64_t edits = 0;
        for (size_t i = 0; i < pair.operations.size(); ++i)
            edits += pair.operations[i] != '=' || codeOf(Alphabet::Dna, pair.pattern[i]) >= kCodeOfN;
        return edits;
    }

    Sink spool;
    std::vector<Query> queries;
    UniqueNames targetNames;
    Sink references;
    int64_t rows = 0;
    int64_t lastBegin = 0;
    bool sorted = true;
};

class BamWriter final : public SamWriter {
public:
    using SamWriter::SamWriter;

private:
    void writeHeaderLine(std::string_view line) override { text.append(line) += '\n'; }
    void endHeader() override {
        if (longestTarget > std::numeric_limits<int32_t>::max())
            throw Error("BAM cannot hold a target of %1 bases; use --format sam", longestTarget).about("format");
        silenceHtslib();
        hFILE *handle = hdopen(dup(out.device().handle()), "w");
        file.reset(handle ? hts_hopen(handle, "bam", "wb") : nullptr);
        header.reset(sam_hdr_parse(text.size(), text.c_str()));
        require(file && header && sam_hdr_write(file.get(), header.get()) == 0);
    }
    void writeLine(std::string_view line) override {
        require(parseSamLine(text = line, header.get(), entry.get()) &&
                sam_write1(file.get(), header.get(), entry.get()) >= 0);
    }
    void close() override { require(hts_close(file.release()) == 0); }

    void require(bool good) const {
        if (!good)
            out.fail(lastSystemError());
    }

    std::string text;
    HtsPtr<htsFile> file;
    HtsPtr<sam_hdr_t> header;
    HtsPtr<bam1_t> entry{bam_init1()};
};

} // namespace

WriterPtr pafWriter(const Writer::Context &context) {
    return std::make_unique<PafWriter>(context);
}

WriterPtr samWriter(const Writer::Context &context) {
    return std::make_unique<SamWriter>(context);
}

WriterPtr bamWriter(const Writer::Context &context) {
    return std::make_unique<BamWriter>(context);
}

} // namespace seqtrawl
