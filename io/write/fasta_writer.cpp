#include "io/write/writer.h"

namespace seqtrawl {
namespace {

class FastaWriter final : public Writer {
public:
    using Writer::Writer;

    void write(const RecordBatch &batch) override {
        for (const RecordPtr &record : batch.records) {
            out << '>' << record->name << (record->description.empty() ? "" : " ") << record->description << '\n';
            for (size_t i = 0; i < record->residues.size(); i += 70)
                out << std::string_view(record->residues).substr(i, 70) << '\n';
        }
    }
};

} // namespace

WriterPtr fastaWriter(const Writer::Context &context) {
    return std::make_unique<FastaWriter>(context);
}

} // namespace seqtrawl
