#pragma once
#include "core/sequence_source.h"

namespace seqtrawl {

/// The records that reads are mapped to, as one text of half a byte a base. An N follows each, so no seed spans two.
class Genome {
public:
    /// Takes all records that have letters. `onGrowth` is told the bytes held so far, and may throw.
    Genome(SequenceSource &source, const std::function<void(int64_t)> &onGrowth);

    /// With their lengths, and without letters.
    [[nodiscard]] const std::vector<RecordPtr> &records() const { return list; }
    /// Of the whole text.
    [[nodiscard]] int64_t length() const { return starts.back(); }
    [[nodiscard]] int64_t bytes() const;
    /// Where a record lies in the text, with its N.
    [[nodiscard]] Interval placeOf(size_t record) const { return {starts[record], starts[record + 1]}; }
    [[nodiscard]] size_t recordAt(int64_t position) const;
    /// Replaces `codes` by a range of the text.
    void fetch(Interval range, std::vector<Code> &codes) const;

private:
    /// A block has its first half in the low bits of its bytes, and its second half in the high bits.
    static constexpr int64_t kHalfBlockBases = 1 << 17;

    void addBlock(const std::string &letters);

    std::vector<RecordPtr> list;
    std::vector<int64_t> starts{0};
    std::vector<std::vector<uint8_t>> blocks;
    int64_t recordBytes = 0;
};

} // namespace seqtrawl
