#pragma once
#include "core/sequence.h"

#include <stop_token>

namespace seqtrawl {

/// Records, one after another, with their letters in pieces, so that a chromosome need not be held whole.
class SequenceSource {
public:
    virtual ~SequenceSource() = default;

    /// Skips what is left of the current record and gives the next one, without `length` and `residues`.
    [[nodiscard]] virtual std::optional<Record> nextRecord() = 0;
    /// Fills `letters` from the current record and returns their number, which is smaller only at the record's end.
    [[nodiscard]] virtual size_t read(std::span<char> letters) = 0;
    /// Those of the current record, if it has any, once it has been read to its end and until the next one is taken.
    [[nodiscard]] virtual std::string_view qualities() const { return {}; }

    /// The alphabet of the first record. Like the two below, it can be asked before any record is taken.
    [[nodiscard]] virtual Alphabet alphabet() = 0;
    /// About how many letters all records hold. Absent for a pipe.
    [[nodiscard]] virtual std::optional<int64_t> sizeHint() = 0;
    /// Whether records may come with features.
    [[nodiscard]] virtual bool annotated() = 0;
    /// The share of the input read so far, from 0 to 1. It stays 0 for a pipe.
    [[nodiscard]] virtual double progress() const = 0;

    /// Gives `record`, the current one, its letters, length and qualities.
    void complete(Record &record, const std::stop_token &stop = {});
    [[nodiscard]] std::optional<Record> nextWholeRecord(const std::stop_token &stop = {});
    /// All that are left.
    [[nodiscard]] std::vector<RecordPtr> wholeRecords(const std::stop_token &stop = {});
};

/// Streams records that are already in memory.
[[nodiscard]] std::unique_ptr<SequenceSource> sourceOf(std::vector<RecordPtr> records);

} // namespace seqtrawl
