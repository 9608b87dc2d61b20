#pragma once
#include "core/sequence.h"
#include "io/read/letter_reader.h"

namespace seqtrawl {

constexpr size_t kMaxNameBytes = 10'000;

/// The parser of one format.
class RecordReader {
public:
    explicit RecordReader(Scanner &in) : in(in), sequence(in) {}
    virtual ~RecordReader() = default;

    /// Called once read() has come to the end of the record before. A record whose format gives it no name has none,
    /// and its alphabet is Protein only where the format says so.
    [[nodiscard]] virtual std::optional<Record> nextRecord() = 0;
    /// As SequenceSource::read().
    [[nodiscard]] virtual size_t read(std::span<char> letters) { return sequence.read(letters); }
    /// As SequenceSource::qualities().
    [[nodiscard]] virtual std::string_view qualities() const { return {}; }
    /// Whether the format has features.
    [[nodiscard]] virtual bool annotated() const { return false; }

    [[nodiscard]] const std::optional<Error> &foreignLetter() const { return sequence.foreignLetter(); }

protected:
    Scanner &in;
    LetterReader sequence;
};

/// The parser of a format whose records are read whole.
class WholeRecordReader : public RecordReader {
public:
    using RecordReader::RecordReader;

    [[nodiscard]] std::optional<Record> nextRecord() final;
    [[nodiscard]] size_t read(std::span<char> letters) final;
    [[nodiscard]] std::string_view qualities() const final { return scores; }

protected:
    /// With `residues` and `qualities`.
    [[nodiscard]] virtual std::optional<Record> nextWholeRecord() = 0;

private:
    std::string residues;
    std::string scores;
    size_t offset = 0;
};

[[nodiscard]] Message nameTooLong(std::string_view name);
/// A record named by the first word of `header`, and described by the rest. It is never absent: the type saves
/// nextRecord() a move.
[[nodiscard]] std::optional<Record> recordFromHeader(std::string_view header);

} // namespace seqtrawl
