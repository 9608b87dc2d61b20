#include "io/read/record_reader.h"

#include "io/text.h"

#include <utility>

namespace seqtrawl {

std::optional<Record> WholeRecordReader::nextRecord() {
    std::optional<Record> record = nextWholeRecord();
    residues = record ? std::exchange(record->residues, {}) : std::string();
    offset = 0;
    return record;
}

size_t WholeRecordReader::read(std::span<char> letters) {
    const size_t count = residues.copy(letters.data(), letters.size(), offset);
    offset += count;
    return count;
}

Message nameTooLong(std::string_view name) {
    return Message("the name '%1' is longer than %2 bytes; check that a line break follows it", excerpt(name),
                   kMaxNameBytes);
}

Record recordFromHeader(std::string_view header) {
    const std::string_view name = takeWord(header);
    return {.name = std::string(name), .description = std::string(trimmed(header))};
}

} // namespace seqtrawl
