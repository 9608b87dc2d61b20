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
    constexpr ResultKind kHits = ResultKind::Hits, kTable = ResultKind::Table, kRecords = ResultKind::Records,
                         kMappings = ResultKind::Mappings, kAssignments = ResultKind::Assignments,
                         kConsensus = ResultKind::Consensus;
    static const std::vector<FormatEntry> entries{
        {{"tsv", {"tsv", "tab"}, Name}, {kHits, kTable, kAssignments}, tsvWriter},
        {{"csv", {"csv"}, Name}, {kHits, kTable, kAssignments}, csvWriter},
        {{"jsonl", {"jsonl", "ndjson"}, Name}, {kHits, kTable, kAssignments}, jsonLinesWriter},
        {{"fasta", {"fasta", "fa", "fna", "faa", "fas"}, Name}, {kHits, kRecords, kConsensus}, fastaWriter},
        {{"genbank", {"gb", "gbk", "gbff", "genbank", "gp", "ape"}, Residues}, {kHits, kRecords}, genBankWriter},
        {{"gff3", {"gff3", "gff"}, Name}, {kHits, kRecords}, gffWriter},
        {{"bed", {"bed"}, Name}, {kHits, kRecords}, bedWriter},
        {{"sam", {"sam"}, Length}, {kHits, kMappings, kAssignments}, samWriter},
        {{"bam", {"bam"}, Length}, {kHits, kMappings, kAssignments}, bamWriter},
        {{"paf", {"paf"}, Length}, {kHits, kMappings, kAssignments}, pafWriter},
        {{"text", {"text"}, Name}, {kHits}, textWriter},
        {{"clustal", {"aln", "clustal", "clw"}, Name}, {kHits}, clustalWriter},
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
    const std::string_view first = kind == ResultKind::Mappings ? "paf" : kind == ResultKind::Assignments ? "sam" : "";
    std::stable_partition(formats.begin(), formats.end(),
                          [&](const OutputFormat &format) { return format.name == first; });
    return formats;
}

bool needsAlignments(ResultKind kind, std::string_view format) {
    // An assignment has no ends until it is traced, while PAF can do with a read's chain alone.
    return kind == ResultKind::Assignments || format == "sam" || format == "bam" ||
           (kind == ResultKind::Hits && (format == "paf" || format == "text" || format == "clustal"));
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
                       int64_t flankResidues, int threads, bool numbered) {
    const std::vector<FormatEntry> &entries = formatEntries();
    const auto entry = std::find_if(entries.begin(), entries.end(),
                                    [&](const FormatEntry &e) { return e.format.name == format && e.holds(kind); });
    if (entry == entries.end())
        throw Error("these results cannot be written as %1; choose another --format", format).usage("format");
    aligned = needsAlignments(kind, format);
    needed = flankResidues > 0 ? RecordDetail::Residues : entry->format.detail;
    sink = std::make_unique<Sink>(path);
    writer =
        entry->create({*sink, warn ? std::move(warn) : [](const Message &) {}, kind, flankResidues, threads, numbered});
}

ResultFile::ResultFile(SideFile side, const std::string &path, MessageSink warn) : sink(std::make_unique<Sink>(path)) {
    const Writer::Context context{*sink, warn ? std::move(warn) : [](const Message &) {}};
    const std::optional<std::string> format = formatOfPath(path);
    const auto table = format == "csv" ? csvWriter : format == "jsonl" ? jsonLinesWriter : tsvWriter;
    writer = side == SideFile::Counts     ? countsWriter(context, table(context))
             : side == SideFile::Coverage ? coverageWriter(context, table(context))
             : side == SideFile::Msa      ? msaWriter(context, format == "clustal")
                                          : gfaWriter(context);
}

ResultFile::~ResultFile() = default;

void ResultFile::write(const Result &result) {
    if (const auto *batch = std::get_if<HitBatch>(&result); batch && aligned) {
        for (const RecordHits &found : batch->records) {
            if (!found.hits.empty() && found.hits.front().alignment.runs.empty())
                throw Error("this format needs alignments, which these hits lack; search again without --no-alignment");
        }
    }
    std::visit([this](const auto &batch) { writer->write(batch); }, result);
}

void ResultFile::close() {
    if (const WriterPtr last = std::move(writer))
        last->finish();
    sink->flush();
}

void ResultFile::finish() {
    close();
    sink->commit();
}

void writeRecords(std::vector<RecordPtr> records, const std::string &format, const std::string &path,
                  MessageSink warn) {
    ResultFile file(ResultKind::Records, format, path, std::move(warn));
    file.write(RecordBatch{std::move(records)});
    file.finish();
}

} // namespace seqtrawl
