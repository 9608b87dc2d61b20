#include "io/read/record_reader.h"

#include "io/text.h"

#include <utility>

namespace seqtrawl {

std::optional<Record> WholeRecordReader::nextRecord() {
    std::optional<Record> record = nextWholeRecord();
    residues = record ? std::exchange(record->residues, {}) : std::string();
    scores = record ? std::exchange(record->qualities, {}) : std::string();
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

std::optional<Record> recordFromHeader(std::string_view header) {
    std::optional<Record> record(std::in_place);
    std::string_view name = takeWord(header);
    // A header that was copied from a web page may have a no-break space after its name.
    if (const size_t end = name.find("\xc2\xa0"); end > 0 && end < name.size()) {
        header = {name.begin() + end + 2, header.end()};
        name = name.substr(0, end);
    }
    record->name.append(name);
    record->description.append(trimmed(header));
    return record;
}

} // namespace seqtrawl
