#include "io/patterns.h"

#include "io/duplicate_names.h"
#include "io/read/detect.h"
#include "io/read/pattern_table.h"
#include "io/read/typed_sequence.h"
#include "io/sequence_file.h"
#include "io/text.h"

namespace seqtrawl {
namespace {

/// People type these files, so their lines may have `5'-` and `-3'`, which a genome's may not.
std::vector<Pattern> typedFastaPatterns(Scanner &in) {
    std::vector<Pattern> patterns;
    LetterReader unused(in);
    while (std::optional<Record> record = nextFastaRecord(in, unused)) {
        if (record->name.size() > kMaxNameBytes)
            throw in.error(nameTooLong(record->name));
        Pattern pattern{std::move(record->name), {}, in.place()};
        for (std::string_view next; !(next = in.peek(64)).empty() && !isFastaHeader(next.substr(0, 64));) {
            std::string_view line = in.line().value_or("");
            pattern.residues += typedResidues(takeField(line, ';'), in.place());
        }
        if (pattern.name.empty())
            pattern.name = pattern.residues;
        patterns.push_back(std::move(pattern));
    }
    return patterns;
}

std::vector<Pattern> recordPatterns(std::unique_ptr<OpenedInput> input) {
    std::vector<Pattern> patterns;
    SequenceFile file(std::move(input));
    while (std::optional<Record> record = file.hasResidues() ? file.nextWholeRecord() : std::nullopt)
        patterns.push_back({std::move(record->name), std::move(record->residues), file.place()});
    return patterns;
}

std::vector<Pattern> patternsOf(std::unique_ptr<OpenedInput> input, const MessageSink &warn) {
    const std::string source = input->in.name();
    const InputFormat format = input->format;
    // A table with numbers in its second and third columns looks like BED.
    std::vector<Pattern> patterns = format == InputFormat::Bare || format == InputFormat::Bed
                                        ? readPatternTable(input->in)
                                    : format == InputFormat::Fasta ? typedFastaPatterns(input->in)
                                                                   : recordPatterns(std::move(input));
    if (patterns.empty())
        throw Error("%1 holds no pattern; give sequences as FASTA, one a line, or in a table", source);
    DuplicateNames duplicates(warn);
    for (const Pattern &pattern : patterns) {
        if (pattern.residues.empty())
            throw Error("%1: the pattern '%2' has no sequence; add it, or remove the name", pattern.origin,
                        excerpt(pattern.name));
        duplicates.add(pattern.name, source);
    }
    duplicates.finish();
    return patterns;
}

} // namespace

std::vector<Pattern> readPatternFile(const std::string &path, const MessageSink &warn) {
    return patternsOf(openInput(path, warn), warn);
}

std::vector<Pattern> parsePatterns(std::string text, std::string source, const MessageSink &warn) {
    return patternsOf(openBytes(std::move(source), std::move(text), warn), warn);
}

Pattern typedPattern(std::string_view text, const Message &origin) {
    const std::string residues = typedResidues(text, origin);
    if (residues.empty())
        throw Error("%1: the pattern is empty; give its letters", origin);
    return {residues, residues, origin};
}

} // namespace seqtrawl
