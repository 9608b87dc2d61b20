#include "core/feature_index.h"
#include "core/multiple_alignment.h"
#include "io/text.h"
#include "io/write/writer.h"

namespace seqtrawl {
namespace {

class FastaWriter final : public Writer {
public:
    explicit FastaWriter(const Context &context) : Writer(context), flank(context.flankResidues) {}

    void write(const RecordBatch &batch) override {
        for (const RecordPtr &record : batch.records) {
            if (record->residues.empty() && !record->features.empty()) {
                skipped = skipped.empty() ? record->name : skipped;
                continue;
            }
            anyWritten = true;
            const bool unsaid = record->circular && !contains(record->description, kCircularTag);
            const std::string description = record->description + (unsaid ? " " + std::string(kCircularTag) : "");
            writeFasta(out, record->name, trimmed(description), record->residues);
        }
    }

    void write(const HitBatch &batch) override {
        for (const RecordHits &found : batch.records) {
            for (const Hit &hit : found.hits)
                writeHit(batch.info->patterns[size_t(hit.pattern)], *found.record, hit);
        }
    }

    void write(const ConsensusBatch &batch) override {
        for (const Consensus &group : batch.groups)
            writeFasta(out, group.record.name, group.record.description, group.record.residues);
    }

    void finish() override {
        if (!skipped.empty() && !anyWritten)
            throw Error("the input has features and no sequence, so it cannot be FASTA; use --format gff3 or bed");
        if (!skipped.empty())
            warn(Message("records without a sequence, such as '%1', are left out of FASTA", excerpt(skipped)));
    }

private:
    static constexpr std::string_view kCircularTag = "[topology=circular]";

    void writeHit(const Pattern &pattern, const Record &record, const Hit &hit) {
        const std::string name = pattern.name + '|' + placeName(record, hit.range, hit.strand);
        const std::string score = fmt::format("score={}", hit.score);
        if (flank == 0 || record.residues.empty())
            return writeFasta(out, name, score, hit.site);
        Interval range{hit.range.begin - flank, hit.range.end + flank};
        if (!record.circular)
            range = {std::max<int64_t>(range.begin, 0), std::min(range.end, record.length)};
        std::string letters = lettersAt(record, range);
        int64_t before = hit.range.begin - range.begin, after = range.end - hit.range.end;
        if (hit.strand == Strand::Minus) {
            letters = reverseComplement(letters);
            std::swap(before, after);
        }
        writeFasta(out, name, fmt::format("{} flanks={},{}", score, before, after), upperCase(letters));
    }

    int64_t flank;
    std::string skipped;
    bool anyWritten = false;
};

} // namespace

void writeFasta(Sink &out, std::string_view name, std::string_view description, std::string_view residues) {
    constexpr size_t kLineResidues = 70;
    out << '>' << asWord(name) << (description.empty() ? "" : " ") << asLine(description) << '\n';
    for (size_t i = 0; i < residues.size(); i += kLineResidues)
        out << residues.substr(i, kLineResidues) << '\n';
}

WriterPtr fastaWriter(const Writer::Context &context) {
    return std::make_unique<FastaWriter>(context);
}

} // namespace seqtrawl
