#include "host/output.h"

#include "core/machine.h"
#include "io/result_file.h"

#include <sys/stat.h>

#include <algorithm>

namespace seqtrawl {
namespace {

bool isSameRegularFile(const std::string &first, const std::string &second) {
    struct stat a {
    }, b{};
    return stat(first.c_str(), &a) == 0 && stat(second.c_str(), &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

void refuseReplacingInput(const Settings &settings, const std::string &path) {
    for (const Option &option : settings.options()) {
        if (option.name == "output" || (option.type != Option::Type::Path && option.name != "matrix"))
            continue;
        for (const std::string &input : settings.values(option.name)) {
            if (isSameRegularFile(path, input == "-" ? "/dev/stdin" : input))
                throw Error("%1 is also an input, which would be lost; give -o another name", path).usage("output");
        }
    }
}

bool isTableFormat(const std::string &name) {
    const std::vector<OutputFormat> formats = outputFormats(ResultKind::Table);
    return std::any_of(formats.begin(), formats.end(), [&](const OutputFormat &format) { return format.name == name; });
}

ResultFile openResultFile(ResultKind kind, const Settings &settings, MessageSink warn) {
    if (settings.has("dry-run")) // The plan must not replace the results of an earlier run.
        return {ResultKind::Table, "tsv", "", std::move(warn)};
    const std::string path = settings.text("output");
    refuseReplacingInput(settings, path);
    if (path.ends_with(".gz"))
        throw Error("output is not compressed, so %1 would be misnamed; leave out -o and pipe into gzip", path)
            .usage("output");
    for (const char *extension :
         {".xlsx", ".xls", ".json", ".embl", ".dna", ".fastq", ".fq", ".2bit", ".gtf", ".cram"}) {
        if (path.ends_with(extension) && !settings.has("format"))
            throw Error("%1 files are not written; give -o another extension, or choose a --format", extension)
                .usage("output");
    }
    const std::string format = settings.has("format") ? settings.text("format")
                                                      : formatOfPath(path).value_or(outputFormats(kind).front().name);
    for (const char *table : {"summary", "pairs"}) {
        if (settings.has(table) && !isTableFormat(format))
            throw Error("--%1 gives a table, which cannot be written as %2; take tsv, csv or jsonl", table, format)
                .usage(table);
    }
    if (settings.has("flank") && format != "fasta")
        throw Error("--flank applies only to FASTA; add --format fasta").usage("flank");
    for (const OutputFormat &known : outputFormats(kind)) {
        if (known.name == format && known.needsAlignments && settings.has("no-alignment"))
            throw Error("%1 output needs alignments; leave out --no-alignment", format).usage("no-alignment");
    }
    const auto stated = [&settings](const char *name) {
        return settings.has(name) ? settings.number(name) : std::nullopt;
    };
    return {kind,
            format,
            path,
            std::move(warn),
            stated("flank").value_or(0),
            int(stated("threads").value_or(usableCores()))};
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
    return grouped("Output", std::move(options));
}

struct Output::State {
    ResultFile file;
};

Output::Output(ResultKind kind, const Settings &settings, MessageSink warn)
    : state(new State{openResultFile(kind, settings, std::move(warn))}) {}

Output::~Output() = default;

RecordDetail Output::detail() const {
    return state->file.detail();
}

void Output::write(const Result &result) {
    state->file.write(result);
}

void Output::finish() {
    state->file.finish();
}

} // namespace seqtrawl
