#include "chain/seed/genome.h"

#include "core/error.h"

#include <algorithm>

namespace seqtrawl {

Genome::Genome(SequenceSource &source, const std::function<void(int64_t)> &onGrowth) {
    std::string letters(2 * kHalfBlockBases, 'N');
    size_t held = 0;
    const auto advance = [&](size_t count) {
        if ((held += count) < letters.size())
            return false;
        addBlock(letters);
        onGrowth(bytes());
        held = 0;
        return true;
    };
    while (std::optional<Record> record = source.nextRecord()) {
        for (size_t count = 0, more = true; more; more = advance(count)) {
            count = source.read(std::span(letters).subspan(held));
            if ((record->length += int64_t(count)) > UINT32_MAX)
                throw Error("the reference '%1' has over %2 bases; split it", record->name, UINT32_MAX);
        }
        if (record->length == 0)
            continue;
        letters[held] = 'N';
        advance(1);
        starts.push_back(length() + record->length + 1);
        recordBytes += int64_t(sizeof(Record) + 128 + record->name.size() + record->description.size());
        list.push_back(std::make_shared<Record>(std::move(*record)));
    }
    addBlock(letters);
}

void Genome::addBlock(const std::string &letters) {
    const std::vector<Code> codes = encode(Alphabet::Dna, letters);
    const Code *const low = codes.data(), *const high = low + kHalfBlockBases;
    std::transform(low, high, high, blocks.emplace_back(kHalfBlockBases).data(),
                   [](Code first, Code second) { return uint8_t(first | second << 4); });
}

int64_t Genome::bytes() const {
    return std::ssize(blocks) * kHalfBlockBases + recordBytes;
}

size_t Genome::recordAt(int64_t position) const {
    return std::upper_bound(starts.begin(), starts.end(), position) - starts.begin() - 1;
}

void Genome::fetch(Interval range, std::vector<Code> &codes) const {
    codes.resize(range.length());
    for (int64_t position = range.begin; position < range.end;) {
        const int64_t half = position / kHalfBlockBases, offset = position % kHalfBlockBases;
        const int64_t count = std::min(kHalfBlockBases - offset, range.end - position);
        const uint8_t *const packed = blocks[half / 2].data() + offset;
        std::transform(packed, packed + count, codes.data() + (position - range.begin),
                       [shift = half % 2 * 4](uint8_t byte) { return Code(byte >> shift & 15); });
        position += count;
    }
}

} // namespace seqtrawl
