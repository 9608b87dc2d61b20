#include "io/read/feature_lines.h"
#include "io/read/readers.h"

#include <unordered_set>

namespace seqtrawl {
namespace {

/// Gives the records of a GFF3's FASTA with their features, and then, without letters, those that have only features.
class AnnotationReader final : public RecordReader {
public:
    AnnotationReader(Scanner &in, FeatureLines::Dialect dialect) : RecordReader(in), lines(in, dialect) {}

    [[nodiscard]] bool annotated() const override { return true; }

    std::optional<Record> nextRecord() override {
        if (std::optional<Record> record = nextFastaRecord(in, sequence)) {
            withLetters.insert(record->name);
            if (std::optional<Record> annotation = lines.recordOf(record->name)) {
                record->circular = record->circular || annotation->circular;
                record->features = std::move(annotation->features);
            }
            return record;
        }
        while (next < lines.names().size()) {
            if (const std::string &name = lines.names()[next++]; !withLetters.contains(name))
                return lines.recordOf(name);
        }
        return {};
    }

private:
    FeatureLines lines;
    std::unordered_set<std::string> withLetters;
    size_t next = 0;
};

} // namespace

ReaderPtr gffReader(Scanner &in) {
    return std::make_unique<AnnotationReader>(in, FeatureLines::Dialect::Gff);
}

ReaderPtr bedReader(Scanner &in) {
    return std::make_unique<AnnotationReader>(in, FeatureLines::Dialect::Bed);
}

} // namespace seqtrawl
