#include "core/feature_index.h"
#include "io/text.h"
#include "io/write/writer.h"

#include <algorithm>

namespace seqtrawl {
namespace {

class BedWriter final : public Writer {
public:
    using Writer::Writer;

    void write(const HitBatch &batch) override {
        for (const RecordHits &found : batch.records) {
            for (const Hit &hit : found.hits) {
                const std::vector<Interval> pieces = wrapped(hit.range, *found.record);
                if (pieces.size() > 1)
                    warnOnce(Message("BED cannot cross the origin, so a hit that does has a line for each side"));
                for (const Interval piece : pieces) {
                    writeSix(*found.record, piece, batch.info->patterns[size_t(hit.pattern)].name, hit.score,
                             signOf(hit.strand));
                    out << '\n';
                }
            }
        }
    }

    void write(const RecordBatch &batch) override {
        for (const RecordPtr &record : batch.records) {
            for (const Feature &feature : record->features)
                writeFeature(*record, feature);
            features += std::ssize(record->features);
        }
        converting = true;
    }

    void finish() override {
        if (converting && features == 0)
            warn(Message("BED holds only features, and the input has none"));
        if (unplaced > 0)
            warn(Message("%1 features have no place on their sequence and are left out of BED", unplaced));
    }

private:
    void writeSix(const Record &record, Interval range, std::string_view name, int64_t score, char strand) {
        out << asWord(record.name) << '\t' << range.begin << '\t' << range.end << '\t' << asWord(name) << '\t'
            << std::clamp<int64_t>(score, 0, 1000) << '\t' << strand;
    }

    /// Blocks must ascend on one strand, so a feature that crosses the origin takes several lines.
    void writeFeature(const Record &record, const Feature &feature) {
        const std::vector<LocationPart> &parts = feature.location.parts;
        unplaced += parts.empty();
        std::vector<Interval> blocks;
        for (size_t i = 0; i < parts.size(); ++i) {
            const auto [range, strand, openBegin, openEnd] = parts[i];
            blocks.push_back(range);
            if (i + 1 < parts.size() && parts[i + 1].strand == strand &&
                (strand == Strand::Plus ? range.end <= parts[i + 1].range.begin
                                        : parts[i + 1].range.end <= range.begin))
                continue;
            std::sort(blocks.begin(), blocks.end());
            const Interval whole{blocks.front().begin, blocks.back().end};
            writeSix(record, whole, labelOf(feature), parseCount(feature.value("score")).value_or(0),
                     feature.directed ? signOf(strand) : '.');
            out << '\t' << whole.begin << '\t' << whole.end << "\t0\t" << blocks.size() << '\t';
            for (const Interval block : blocks)
                out << block.length() << ',';
            out << '\t';
            for (const Interval block : blocks)
                out << block.begin - whole.begin << ',';
            out << '\n';
            blocks.clear();
        }
    }

    bool converting = false;
    int64_t features = 0;
    int64_t unplaced = 0;
};

} // namespace

WriterPtr bedWriter(const Writer::Context &context) {
    return std::make_unique<BedWriter>(context);
}

} // namespace seqtrawl
