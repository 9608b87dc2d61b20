#include "io/read/readers.h"
#include "io/text.h"

#include <algorithm>
#include <array>
#include <utility>

namespace seqtrawl {
namespace {

class FastaReader final : public RecordReader {
public:
    using RecordReader::RecordReader;

    std::optional<Record> nextRecord() override {
        static constexpr std::array<std::string_view, 1> kStops{">"};
        // Only a title can stand before a header, since a sequence runs up to the next one.
        while (const std::optional<std::string_view> line = in.line()) {
            const std::string_view text = trimmed(*line);
            if (text.starts_with('>')) {
                sequence.start(kStops);
                Record record = recordFromHeader(text.substr(1));
                record.circular = saysCircular(record.description);
                return record;
            }
            if (text.size() >= 20 && std::all_of(text.begin(), text.end(), isLetter) && !std::exchange(warned, true))
                in.warn(Message("letters above the first '>' are skipped; if they are a sequence, give it a header"));
        }
        return {};
    }

private:
    /// As NCBI's submission files and assemblers state it.
    static bool saysCircular(std::string_view description) {
        return contains(description, "[topology=circular]") || contains(description, "circular=true");
    }

    bool warned = false;
};

class BareReader final : public RecordReader {
public:
    using RecordReader::RecordReader;

    std::optional<Record> nextRecord() override {
        static constexpr std::array<std::string_view, 1> kStops{"//"}; // Copied along from a GenBank page.
        if (!std::exchange(taken, true)) {
            sequence.start(kStops);
            return Record();
        }
        in.line();
        if (in.filledLine())
            throw in.error(Message("text follows the // that ends the sequence; save several sequences as FASTA"));
        return {};
    }

private:
    bool taken = false;
};

} // namespace

ReaderPtr fastaReader(Scanner &in) {
    return std::make_unique<FastaReader>(in);
}

ReaderPtr bareReader(Scanner &in) {
    return std::make_unique<BareReader>(in);
}

} // namespace seqtrawl
