#include "host/output.h"

#include "core/machine.h"
#include "io/result_file.h"

#include <algorithm>
#include <filesystem>

namespace seqtrawl {
namespace {

namespace fs = std::filesystem;

struct SideOption {
    ResultKind kind;
    SideFile file;
    const char *name;
    Message help;
};

std::vector<SideOption> sideOptions(ResultKind kind) {
    std::vector<SideOption> options{
        {ResultKind::Assignments, SideFile::Counts, "counts",
         Message("Also write each reference's unique and fractional counts, as a table")},
        {ResultKind::Consensus, SideFile::Msa, "msa",
         Message("Also write the multiple alignment, as FASTA or, to a .aln file, as Clustal")},
        {ResultKind::Consensus, SideFile::Gfa, "gfa", Message("Also write the alignment graph, as GFA")},
        {ResultKind::Consensus, SideFile::Coverage, "coverage",
         Message("Also write how many reads agree with each letter, as a table")},
    };
    std::erase_if(options, [&](const SideOption &option) { return option.kind != kind; });
    return options;
}

bool isSameRegularFile(const std::string &first, const std::string &second) {
    std::error_code ignored;
    return fs::is_regular_file(first, ignored) && fs::equivalent(first, second, ignored);
}

/// Refuses outputs that would replace an input or one another, or be misnamed.
void checkOutputPaths(ResultKind kind, const Settings &settings) {
    std::vector<std::string> names{"output"};
    for (const SideOption &side : sideOptions(kind)) {
        if (settings.has(side.name))
            names.emplace_back(side.name);
    }
    std::map<fs::path, std::string> taken;
    for (const std::string &name : names) {
        const std::string path = settings.text(name);
        if (path.ends_with(".gz"))
            throw Error("output is not compressed, so %1 would be misnamed; leave out .gz, and run gzip afterwards",
                        path)
                .usage(name);
        std::error_code ignored;
        const fs::path place =
            path.empty() || path == "-" ? "-" : fs::weakly_canonical(fs::absolute(path, ignored), ignored);
        if (const auto [other, isNew] = taken.try_emplace(place, name); !isNew && path != "/dev/null")
            throw Error("--%1 and --%2 would write to the same place; give each a file of its own", other->second, name)
                .usage(name);
        for (const Option &option : settings.options()) {
            if (std::count(names.begin(), names.end(), option.name) ||
                (option.type != Option::Type::Path && option.name != "matrix"))
                continue;
            for (const std::string &input : settings.values(option.name)) {
                if (isSameRegularFile(path, input == "-" ? "/dev/stdin" : input))
                    throw Error("%1 is also an input, which would be lost; give --%2 another name", path, name)
                        .usage(name);
            }
        }
    }
}

bool isTableFormat(const std::string &name) {
    const std::vector<OutputFormat> formats = outputFormats(ResultKind::Table);
    return std::any_of(formats.begin(), formats.end(), [&](const OutputFormat &format) { return format.name == name; });
}

std::string chooseFormat(ResultKind kind, const Settings &settings) {
    const std::string path = settings.text("output");
    for (const char *extension :
         {".xlsx", ".xls", ".json", ".embl", ".dna", ".fastq", ".fq", ".2bit", ".gtf", ".cram"}) {
        if (path.ends_with(extension) && !settings.has("format"))
            throw Error("%1 files are not written; give -o another extension, or choose a --format", extension)
                .usage("output");
    }
    const std::string usual = settings.has("sam") ? "sam" : outputFormats(kind).front().name;
    std::string format = settings.has("format") ? settings.text("format") : formatOfPath(path).value_or(usual);
    if (settings.has("sam") && format != "sam" && format != "bam")
        throw Error("-a writes SAM or BAM, but the format is %1; leave one out", format).usage("sam");
    for (const char *table : {"summary", "pairs"}) {
        if (settings.has(table) && !isTableFormat(format))
            throw Error("--%1 gives a table, which cannot be written as %2; take tsv, csv or jsonl", table, format)
                .usage(table);
    }
    if (settings.has("flank") && format != "fasta")
        throw Error("--flank applies only to FASTA; add --format fasta").usage("flank");
    if (needsAlignments(kind, format) && settings.has("no-alignment"))
        throw Error("%1 output needs alignments; leave out --no-alignment", format).usage("no-alignment");
    return format;
}

} // namespace

std::vector<Option> outputOptions(ResultKind kind) {
    std::vector<std::string> formats;
    for (const OutputFormat &format : outputFormats(kind))
        formats.push_back(format.name);
    std::vector<Option> options{
        {.name = "output",
         .type = Option::Type::Path,
         .help = Message("Write to this file, not to standard output"),
         .letter = 'o'},
        {.name = "format",
         .type = Option::Type::Choice,
         .help = Message("By default what the extension of -o says, or else %1", formats.front()),
         .choices = formats},
    };
    if (kind == ResultKind::Hits)
        options.push_back({.name = "flank",
                           .type = Option::Type::Integer,
                           .help = Message("In FASTA, add this many residues on each side of a hit"),
                           .max = 10'000'000});
    if (kind == ResultKind::Mappings)
        options.push_back({.name = "sam",
                           .type = Option::Type::Flag,
                           .help = Message("Align base by base and write SAM, or BAM if -o ends in .bam"),
                           .letter = 'a'});
    for (const SideOption &side : sideOptions(kind))
        options.push_back({side.name, Option::Type::Path, side.help});
    return grouped("Output", std::move(options));
}

Output::Output(ResultKind kind, const Settings &settings, const MessageSink &warn) {
    const std::string format = chooseFormat(kind, settings);
    aligned = seqtrawl::needsAlignments(kind, format) || settings.has("msa") || settings.has("gfa");
    if (settings.has("dry-run")) { // The plan must not replace the results of an earlier run.
        files.push_back(std::make_unique<ResultFile>(ResultKind::Table, "tsv", "", warn));
        return;
    }
    checkOutputPaths(kind, settings);
    const auto stated = [&settings](const char *name) {
        return settings.has(name) ? settings.number(name) : std::nullopt;
    };
    files.push_back(
        std::make_unique<ResultFile>(kind, format, settings.text("output"), warn, stated("flank").value_or(0),
                                     int(stated("threads").value_or(usableCores())), settings.has("shard")));
    for (const SideOption &side : sideOptions(kind)) {
        if (settings.has(side.name))
            files.push_back(std::make_unique<ResultFile>(side.file, settings.text(side.name), warn));
    }
}

Output::~Output() = default;

RecordDetail Output::detail() const {
    return files.front()->detail();
}

void Output::write(const Result &result) {
    for (const auto &file : files)
        file->write(result);
}

void Output::finish() {
    for (const auto &file : files)
        file->close();
    for (const auto &file : files)
        file->finish();
}

} // namespace seqtrawl
