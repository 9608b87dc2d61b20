#include "io/sequence_file.h"

#include "io/paths.h"
#include "io/read/detect.h"

#include <array>
#include <utility>

namespace seqtrawl {

SequenceFile::SequenceFile(const std::string &path, const MessageSink &warn, bool secondThread)
    : SequenceFile(openInput(path, warn, secondThread)) {}

SequenceFile::SequenceFile(std::unique_ptr<OpenedInput> opened) : input(std::move(opened)), reader(readerFor(*input)) {
    readAhead();
}

SequenceFile::~SequenceFile() = default;

void SequenceFile::readAhead() {
    sample.resize(kAlphabetSampleLetters);
    std::string unstated;
    size_t filled = 0;
    while (filled < sample.size()) {
        std::optional<Record> record = parseRecord();
        if (!record)
            break;
        const size_t count = reader->read(std::span(sample).subspan(filled));
        if (record->alphabet != Alphabet::Protein)
            unstated.append(sample, filled, count);
        filled += count;
        readerInRecord = filled == sample.size();
        if (!readerInRecord)
            record->qualities = reader->qualities();
        ahead.push_back({std::move(*record), recordWhere, count});
    }
    sample.resize(filled);
    sampleLeft = sample;
    guessed = guessAlphabet(unstated);
    firstAlphabet = !ahead.empty() && ahead.front().record.alphabet == Alphabet::Protein ? Alphabet::Protein : guessed;
}

std::optional<Record> SequenceFile::parseRecord() {
    for (std::array<char, 16 << 10> skipped; readerInRecord;)
        readerInRecord = reader->read(skipped) == skipped.size();
    std::optional<Record> record = readerEnded ? std::nullopt : reader->nextRecord();
    readerInRecord = record.has_value();
    readerEnded = !record;
    if (!record)
        return record;
    ++recordsParsed;
    recordWhere = input->in.where();
    if (record->name.size() > kMaxNameBytes)
        throw input->in.error(nameTooLong(record->name));
    if (record->name.empty())
        record->name = nameFromPath(input->in.name()) + (recordsParsed > 1 ? "_" + std::to_string(recordsParsed) : "");
    return record;
}

std::optional<Record> SequenceFile::nextRecord() {
    sampleLeft.remove_prefix(std::exchange(sampleLeftInRecord, 0));
    qualitiesAhead.clear();
    std::optional<Record> record = ahead.empty() ? parseRecord() : takeAhead();
    if (record && record->alphabet != Alphabet::Protein)
        record->alphabet = guessed;
    return record;
}

std::optional<Record> SequenceFile::takeAhead() {
    Ahead first = std::move(ahead.front());
    ahead.pop_front();
    recordWhere = first.where;
    sampleLeftInRecord = first.letterCount;
    qualitiesAhead = std::exchange(first.record.qualities, {});
    return std::move(first.record);
}

size_t SequenceFile::read(std::span<char> letters) {
    size_t count = sampleLeft.copy(letters.data(), std::min(letters.size(), sampleLeftInRecord));
    sampleLeft.remove_prefix(count);
    sampleLeftInRecord -= count;
    if (ahead.empty() && readerInRecord && count < letters.size()) {
        count += reader->read(letters.subspan(count));
        readerInRecord = count == letters.size();
    }
    return count;
}

std::string_view SequenceFile::qualities() const {
    return ahead.empty() && qualitiesAhead.empty() ? reader->qualities() : qualitiesAhead;
}

Alphabet SequenceFile::alphabet() {
    return firstAlphabet;
}

std::optional<int64_t> SequenceFile::sizeHint() {
    if (readerEnded && recordsParsed == std::ssize(ahead))
        return std::ssize(sample);
    const std::optional<int64_t> bytes = input->file ? input->file->sizeBytes() : std::nullopt;
    if (!bytes)
        return {};
    const bool packed = input->compressed || input->format == InputFormat::TwoBit;
    const bool withQualities =
        input->format == InputFormat::Fastq || input->format == InputFormat::Sam || input->format == InputFormat::Bam;
    return *bytes * (packed ? 4 : 1) / (withQualities ? 2 : 1);
}

bool SequenceFile::annotated() {
    return reader->annotated();
}

double SequenceFile::progress() const {
    return input->file ? input->file->progress() : 0;
}

Message SequenceFile::place() const {
    return input->in.place(recordWhere);
}

void SequenceFile::requireNucleotides() const {
    if (const std::optional<Error> &error = reader->foreignLetter())
        throw Error(*error);
}

} // namespace seqtrawl
