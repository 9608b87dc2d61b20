#include "io/text.h"
#include "io/write/placed_read.h"
#include "io/write/writer.h"

namespace seqtrawl {
namespace {

class PafWriter final : public Writer {
public:
    using Writer::Writer;

    void write(const HitBatch &batch) override {
        for (const RecordHits &found : batch.records) {
            for (const Hit &hit : found.hits) {
                if (hit.range.end > found.record->length)
                    warnOnce(Message("PAF cannot cross the origin, so a hit that does ends past its target's length"));
                const MappedRead placed = asPlacedRead(*batch.info, hit);
                writeLine(placed, placed.mappings.front(), *found.record);
            }
        }
    }

    void write(const MappingBatch &batch) override {
        for (const MappedRead &placed : batch.reads) {
            for (const Mapping &mapping : placed.mappings)
                writeLine(placed, mapping, *batch.info->targets.at(size_t(mapping.target)));
        }
        out.flush();
    }

private:
    void writeLine(const MappedRead &placed, const Mapping &mapping, const Record &target) {
        out << asWord(placed.read.name) << '\t' << placed.read.length << '\t' << mapping.readRange.begin << '\t'
            << mapping.readRange.end << '\t' << signOf(mapping.strand) << '\t' << asWord(target.name) << '\t'
            << target.length << '\t' << mapping.range.begin << '\t' << mapping.range.end << '\t' << mapping.matches
            << '\t' << mapping.columns << '\t' << int(mapping.quality);
        writeTags(out, placed, mapping);
        if (!mapping.alignment.runs.empty())
            out << "\tcg:Z:" << mapping.alignment.cigar();
        out << '\n';
    }
};

} // namespace

WriterPtr pafWriter(const Writer::Context &context) {
    return std::make_unique<PafWriter>(context);
}

} // namespace seqtrawl
