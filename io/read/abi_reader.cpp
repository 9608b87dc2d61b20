#include "io/read/readers.h"
#include "io/text.h"

#include <QtEndian>

#include <utility>

namespace seqtrawl {
namespace {

/// ABIF is a directory of 28-byte entries: a name and a number, the element type, size and count, and then the size
/// and offset of the data. The entry at byte 6 points to the directory.
class AbiReader final : public WholeRecordReader {
public:
    using WholeRecordReader::WholeRecordReader;

private:
    static constexpr size_t kEntryBytes = 28;

    std::optional<Record> nextWholeRecord() override {
        if (std::exchange(taken, true))
            return {};
        const std::string root(bytesAt(6, kEntryBytes));
        directory = bytesAt(field(root, 20), field(root, 12) * kEntryBytes);
        Record record;
        if (const std::optional<std::string> sample = find("SMPL", 1); sample && !sample->empty())
            record.name = trimmed(std::string_view(*sample).substr(1)); // Its length comes first.
        // Number 2 has the base caller's letters; number 1 may have been edited.
        const size_t version = find("PBAS", 2) ? 2 : 1;
        std::optional<std::string> calls = find("PBAS", version);
        if (!calls)
            throw Error("%1 is a trace without base calls; run the base caller on it first", in.name());
        std::erase(*calls, '\0');
        record.residues = sequence.clean(*calls);
        for (const char score : find("PCON", version).value_or(""))
            record.qualities += char(std::min(uint8_t(score) + '!', int('~')));
        return record;
    }

    static size_t field(std::string_view entry, size_t offset) { return qFromBigEndian<uint32_t>(&entry[offset]); }

    std::string_view bytesAt(size_t offset, size_t count) {
        const std::string_view file = in.peek(offset + count);
        if (file.size() < offset + count)
            in.take(offset + count); // Says that the file is cut off.
        return file.substr(offset, count);
    }

    std::optional<std::string> find(std::string_view name, size_t number) {
        for (std::string_view entry = directory; !entry.empty(); entry.remove_prefix(kEntryBytes)) {
            const size_t size = field(entry, 16);
            if (entry.starts_with(name) && field(entry, 4) == number) // Up to four bytes stand in place of the offset.
                return std::string(size <= 4 ? entry.substr(20, size) : bytesAt(field(entry, 20), size));
        }
        return {};
    }

    std::string directory;
    bool taken = false;
};

} // namespace

ReaderPtr abiReader(Scanner &in) {
    return std::make_unique<AbiReader>(in);
}

} // namespace seqtrawl
