#include "io/read/readers.h"
#include "io/read/sam_entries.h"

namespace seqtrawl {
namespace {

/// Gives each read once and as it was sequenced, as `samtools fasta` does.
class SamReader final : public WholeRecordReader {
public:
    SamReader(Scanner &in, FileStream *bam) : WholeRecordReader(in), entries(in, bam) {}

private:
    std::optional<Record> nextWholeRecord() override {
        while (const bam1_t *entry = entries.next()) {
            if (!(entry->core.flag & (BAM_FSECONDARY | BAM_FSUPPLEMENTARY)))
                return readOf(entry);
        }
        return {};
    }

    SamEntries entries;
};

} // namespace

ReaderPtr samReader(Scanner &in) {
    return std::make_unique<SamReader>(in, nullptr);
}

ReaderPtr bamReader(Scanner &in, FileStream &stream) {
    return std::make_unique<SamReader>(in, &stream);
}

} // namespace seqtrawl
