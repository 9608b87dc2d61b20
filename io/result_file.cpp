#include "io/result_file.h"

#include "io/write/writer.h"

#include <algorithm>

namespace seqtrawl {
namespace {

struct FormatEntry {
    OutputFormat format;
    std::vector<ResultKind> kinds;
    WriterPtr (*create)(const Writer::Context &);

    [[nodiscard]] bool holds(ResultKind kind) const { return std::count(kinds.begin(), kinds.end(), kind) > 0; }
};

const std::vector<FormatEntry> &formatEntries() {
    using enum RecordDetail;
    constexpr ResultKind kHits = ResultKind::Hits, kTable = ResultKind::Table, kRecords = ResultKind::Records;
    static const std::vector<FormatEntry> entries{
        {{"tsv", {"tsv", "tab"}, Name}, {kHits, kTable}, tsvWriter},
        {{"csv", {"csv"}, Name}, {kHits, kTable}, csvWriter},
        {{"jsonl", {"jsonl", "ndjson"}, Name}, {kHits, kTable}, jsonLinesWriter},
        {{"fasta", {"fasta", "fa", "fna", "faa", "fas"}, Name}, {kHits, kRecords}, fastaWriter},
        {{"genbank", {"gb", "gbk", "gbff", "genbank", "gp", "ape"}, Residues}, {kHits, kRecords}, genBankWriter},
        {{"gff3", {"gff3", "gff"}, Name}, {kHits, kRecords}, gffWriter},
        {{"bed", {"bed"}, Name}, {kHits, kRecords}, bedWriter},
        {{"sam", {"sam"}, Length, true}, {kHits}, samWriter},
        {{"bam", {"bam"}, Length, true}, {kHits}, bamWriter},
        {{"paf", {"paf"}, Length, true}, {kHits}, pafWriter},
        {{"text", {"text"}, Name, true}, {kHits}, textWriter},
        {{"clustal", {"aln", "clustal", "clw"}, Name, true}, {kHits}, clustalWriter},
    };
    return entries;
}

} // namespace

std::vector<OutputFormat> outputFormats(ResultKind kind) {
    std::vector<OutputFormat> formats;
    for (const FormatEntry &entry : formatEntries()) {
        if (entry.holds(kind))
            formats.push_back(entry.format);
    }
    return formats;
}

std::optional<std::string> formatOfPath(std::string_view path) {
    const std::string name = upperCase(path);
    for (const FormatEntry &entry : formatEntries()) {
        for (const std::string &extension : entry.format.extensions) {
            if (name.ends_with("." + upperCase(extension)))
                return entry.format.name;
        }
    }
    return {};
}

ResultFile::ResultFile(ResultKind kind, const std::string &format, const std::string &path, MessageSink warn,
                       int64_t flankResidues, int threads) {
    const std::vector<FormatEntry> &entries = formatEntries();
    const auto entry = std::find_if(entries.begin(), entries.end(),
                                    [&](const FormatEntry &e) { return e.format.name == format && e.holds(kind); });
    if (entry == entries.end())
        throw Error("these results cannot be written as %1; choose another --format", format).usage("format");
    needsAlignments = entry->format.needsAlignments;
    needed = flankResidues > 0 ? RecordDetail::Residues : entry->format.detail;
    sink = std::make_unique<Sink>(path);
    writer = entry->create({*sink, warn ? std::move(warn) : [](const Message &) {}, flankResidues, threads});
}

ResultFile::~ResultFile() = default;

void ResultFile::write(const Result &result) {
    if (const auto *batch = std::get_if<HitBatch>(&result); batch && needsAlignments) {
        for (const RecordHits &found : batch->records) {
            if (!found.hits.empty() && found.hits.front().alignment.runs.empty())
                throw Error("this format needs alignments, which these hits lack; search again without --no-alignment");
        }
    }
    std::visit([this](const auto &batch) { writer->write(batch); }, result);
}

void ResultFile::finish() {
    writer->finish();
    sink->commit();
}

void writeRecords(std::vector<RecordPtr> records, const std::string &format, const std::string &path,
                  MessageSink warn) {
    ResultFile file(ResultKind::Records, format, path, std::move(warn));
    file.write(RecordBatch{std::move(records)});
    file.finish();
}

} // namespace seqtrawl
