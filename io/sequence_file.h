#pragma once
#include "core/sequence_source.h"

#include <deque>

namespace seqtrawl {

class RecordReader;
struct OpenedInput;

/// The records of one file in any format that we read, recognised by its content. Problems are thrown as an Error
/// that names the file and line. Its records may hold any letters, whatever their alphabet.
class SequenceFile final : public SequenceSource {
public:
    /// `path` is a file or a pipe, plain or gzip, or `-` for standard input.
    /// A caller that leaves a core idle can have a `secondThread` fetch and unpack a large file while it parses.
    SequenceFile(const std::string &path, const MessageSink &warn, bool secondThread = false);
    explicit SequenceFile(std::unique_ptr<OpenedInput> opened);
    ~SequenceFile() override;

    [[nodiscard]] std::optional<Record> nextRecord() override;
    [[nodiscard]] size_t read(std::span<char> letters) override;
    [[nodiscard]] std::string_view qualities() const override;
    [[nodiscard]] Alphabet alphabet() override;
    [[nodiscard]] std::optional<int64_t> sizeHint() override;
    [[nodiscard]] bool annotated() override;
    [[nodiscard]] double progress() const override;

    /// False for a file of annotations only, whose records have names and features and no letters.
    [[nodiscard]] bool hasResidues() const { return !sample.empty(); }
    [[nodiscard]] bool hasRecords() const { return recordsParsed > 0; }
    /// Where the current record starts: "primers.fa, line 3".
    [[nodiscard]] Message place() const;
    /// Throws if any letter read so far is no nucleotide.
    void requireNucleotides() const;

private:
    struct Ahead {
        Record record;
        int64_t where;
        size_t letterCount;
    };

    void readAhead();
    std::optional<Record> parseRecord();
    std::optional<Record> takeAhead();

    std::unique_ptr<OpenedInput> input;
    std::unique_ptr<RecordReader> reader;
    /// The first records and their letters are read early, to tell the alphabet.
    std::deque<Ahead> ahead;
    std::string sample;
    std::string_view sampleLeft;
    size_t sampleLeftInRecord = 0;
    std::string qualitiesAhead; ///< Of the current record, if all of it was read early.
    Alphabet guessed = Alphabet::Dna;
    Alphabet firstAlphabet = Alphabet::Dna;
    bool readerInRecord = false;
    bool readerEnded = false;
    int64_t recordsParsed = 0;
    int64_t recordWhere = 0;
};

} // namespace seqtrawl
