#include "io/patterns.h"

#include "io/read/detect.h"
#include "io/sequence_file.h"
#include "io/text.h"

namespace seqtrawl {
namespace {

std::vector<Pattern> patternsOf(std::unique_ptr<OpenedInput> input) {
    std::vector<Pattern> patterns;
    if (input->format == InputFormat::Bare) {
        while (const std::optional<std::string_view> line = input->in.filledLine())
            patterns.push_back(typedPattern(*line, input->in.place()));
        return patterns;
    }
    SequenceFile file(std::move(input));
    while (std::optional<Record> record = file.nextWholeRecord()) {
        if (record->residues.empty())
            throw Error("%1: the pattern '%2' has no sequence; add it, or remove the name", file.place(), record->name);
        patterns.push_back({std::move(record->name), std::move(record->residues), file.place()});
    }
    return patterns;
}

} // namespace

std::vector<Pattern> readPatternFile(const std::string &path, const MessageSink &warn) {
    return patternsOf(openInput(path, warn));
}

std::vector<Pattern> parsePatterns(std::string text, std::string source, const MessageSink &warn) {
    return patternsOf(openBytes(std::move(source), std::move(text), warn));
}

Pattern typedPattern(std::string_view text, const Message &origin) {
    std::string letters(text);
    std::erase_if(letters, [](char c) { return isBlank(c) || isDigit(c) || c == '-' || c == '.' || c == '\''; });
    if (letters.empty())
        throw Error("%1: there is no sequence here; give the pattern's letters", origin);
    return {letters, letters, origin};
}

} // namespace seqtrawl
