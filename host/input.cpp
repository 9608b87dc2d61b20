#include "host/input.h"

#include "host/shard.h"
#include "io/paths.h"
#include "io/patterns.h"
#include "io/targets.h"

namespace seqtrawl {
namespace {

void refuseSecondStandardInput(const Settings &settings) {
    int uses = 0;
    for (const Option &option : settings.options()) {
        if (option.type != Option::Type::Path || option.name == "output")
            continue;
        for (const std::string &path : settings.values(option.name)) {
            if ((path == "-" || path == "/dev/stdin") && ++uses > 1)
                throw Error("standard input can be read only once; give a file in place of one '-'").usage(option.name);
        }
    }
}

} // namespace

std::vector<Option> targetOptions() {
    return grouped("Input", {
                                {.name = "target",
                                 .type = Option::Type::Path,
                                 .help = Message("A file of sequences, plain or gzip; - is standard input"),
                                 .valueName = "TARGET",
                                 .repeats = true,
                                 .positional = true},
                                {.name = "alphabet",
                                 .type = Option::Type::Choice,
                                 .help = Message("What the targets are; by default their format and letters decide"),
                                 .choices = {"dna", "protein"}},
                                {.name = "annotations",
                                 .type = Option::Type::Path,
                                 .help = Message("A GFF3, GTF or BED file with features of the targets"),
                                 .repeats = true},
                            });
}

void checkTargets(const TaskInput &input) {
    refuseSecondStandardInput(input.settings);
    if (input.sequences)
        return;
    if (!input.settings.has("target"))
        throw Error("no file of sequences was given; name one, or - for standard input").usage("target");
    for (const std::string &path : input.settings.values("target"))
        requireReadable(path);
}

std::optional<Alphabet> statedAlphabet(const Settings &settings) {
    if (!settings.has("alphabet"))
        return {};
    return settings.text("alphabet") == "dna" ? Alphabet::Dna : Alphabet::Protein;
}

std::shared_ptr<SequenceSource> openTargets(const TaskInput &input, const MessageSink &warn) {
    checkTargets(input);
    const Settings &settings = input.settings;
    const std::optional<Alphabet> alphabet = statedAlphabet(settings);
    Annotations annotations;
    for (const std::string &path : settings.values("annotations"))
        annotations.load(path, warn);
    if (input.sequences)
        return asTargets(input.sequences, alphabet, std::move(annotations), warn);
    return openTargetFiles(settings.values("target"), alphabet, std::move(annotations), warn);
}

Option readsOption(Message help, std::string valueName) {
    return {.name = "reads",
            .type = Option::Type::Path,
            .help = std::move(help),
            .valueName = std::move(valueName),
            .group = "Input",
            .repeats = true,
            .positional = true};
}

std::shared_ptr<SequenceSource> openReads(const TaskInput &input, const MessageSink &warn) {
    refuseSecondStandardInput(input.settings);
    if (input.sequences)
        return asNucleotides(input.sequences);
    if (!input.settings.has("reads"))
        throw Error("no file of reads was given; name one, or - for standard input").usage("reads");
    return shardOfReads(input.settings.values("reads"), input.settings, warn);
}

std::shared_ptr<SequenceSource> openReferences(const TaskInput &input, const std::string &name,
                                               const MessageSink &warn) {
    refuseSecondStandardInput(input.settings);
    if (!input.references.empty())
        return asNucleotides(sourceOf(input.references));
    if (!input.settings.has(name))
        throw Error("no file of references was given; see --help").usage(name);
    return asNucleotides(openTargetFiles(input.settings.values(name), {}, {}, warn));
}

std::vector<Option> patternOptions() {
    return grouped(
        "Input",
        {
            {.name = "pattern", .help = Message("A sequence to look for"), .valueName = "SEQUENCE", .repeats = true},
            {.name = "patterns",
             .type = Option::Type::Path,
             .help = Message("A file of patterns: any sequence format, one a line, or a CSV table"),
             .repeats = true},
        });
}

std::vector<Pattern> readPatterns(const TaskInput &input, const MessageSink &warn) {
    refuseSecondStandardInput(input.settings);
    std::vector<Pattern> patterns = input.patterns;
    for (const std::string &text : input.settings.values("pattern"))
        patterns.push_back(typedPattern(text, Message::verbatim("--pattern")));
    for (const std::string &path : input.settings.values("patterns")) {
        std::vector<Pattern> listed = readPatternFile(path, warn);
        std::move(listed.begin(), listed.end(), std::back_inserter(patterns));
    }
    if (patterns.empty())
        throw Error("no pattern was given; use --pattern SEQUENCE or --patterns FILE").usage("pattern");
    return shardOfPatterns(std::move(patterns), input.settings);
}

} // namespace seqtrawl
