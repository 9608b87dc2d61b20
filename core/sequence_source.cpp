#include "core/sequence_source.h"

#include "core/error.h"

#include <algorithm>
#include <array>

namespace seqtrawl {
namespace {

class MemorySource final : public SequenceSource {
public:
    explicit MemorySource(std::vector<RecordPtr> list) : records(std::move(list)) {
        for (const RecordPtr &record : records)
            totalLetters += std::ssize(record->residues);
    }

    std::optional<Record> nextRecord() override {
        passedLetters += std::ssize(unread);
        unread = {};
        if (next == records.size())
            return {};
        const Record &record = *records[next++];
        unread = record.residues;
        return Record{record.name, record.description, record.alphabet, record.circular, record.features};
    }

    size_t read(std::span<char> letters) override {
        const size_t count = unread.copy(letters.data(), letters.size());
        unread.remove_prefix(count);
        passedLetters += int64_t(count);
        return count;
    }

    [[nodiscard]] std::string_view qualities() const override { return records[next - 1]->qualities; }
    Alphabet alphabet() override { return records.empty() ? Alphabet::Dna : records.front()->alphabet; }
    std::optional<int64_t> sizeHint() override { return totalLetters; }
    bool annotated() override {
        return std::any_of(records.begin(), records.end(), [](const RecordPtr &r) { return !r->features.empty(); });
    }
    [[nodiscard]] double progress() const override {
        return double(passedLetters) / double(std::max<int64_t>(totalLetters, 1));
    }

private:
    std::vector<RecordPtr> records;
    size_t next = 0;
    std::string_view unread;
    int64_t totalLetters = 0;
    int64_t passedLetters = 0;
};

} // namespace

void SequenceSource::complete(Record &record, const std::stop_token &stop) {
    // Letters are copied out of one block, since most records are short and growing each would cost more than reading
    // it.
    std::array<char, 32 << 10> block;
    for (size_t count = block.size(); count == block.size(); throwIfCancelled(stop)) {
        count = read(block);
        record.residues.append(block.data(), count);
    }
    record.length = std::ssize(record.residues);
    if (const std::string_view scores = qualities(); scores.size() == record.residues.size())
        record.qualities = scores;
}

std::optional<Record> SequenceSource::nextWholeRecord(const std::stop_token &stop) {
    std::optional<Record> record = nextRecord();
    if (record)
        complete(*record, stop);
    return record;
}

std::vector<RecordPtr> SequenceSource::wholeRecords(const std::stop_token &stop) {
    std::vector<RecordPtr> records;
    while (std::optional<Record> record = nextWholeRecord(stop))
        records.push_back(std::make_shared<Record>(std::move(*record)));
    return records;
}

std::unique_ptr<SequenceSource> sourceOf(std::vector<RecordPtr> records) {
    return std::make_unique<MemorySource>(std::move(records));
}

} // namespace seqtrawl
