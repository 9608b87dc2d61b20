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

    std::optional<Record> nextRecord() override { return nextFastaRecord(in, sequence); }
};

/// Any letters could be a protein, but sequences in lower case are written unbroken or in blocks of ten.
bool isProse(std::string_view line) {
    std::vector<std::string_view> words = wordsOf(takeField(line, ';'));
    std::erase_if(words, [](std::string_view word) { return std::none_of(word.begin(), word.end(), isLetter); });
    const auto isWord = [](std::string_view word) { return word.find_first_of("efijlopqz") != std::string_view::npos; };
    return words.size() > 1 && std::any_of(words.begin(), words.end(), isWord) &&
           std::any_of(words.begin(), words.end() - 1, [](std::string_view word) { return word.size() != 10; });
}

class BareReader final : public RecordReader {
public:
    using RecordReader::RecordReader;

    std::optional<Record> nextRecord() override {
        static constexpr std::array<std::string_view, 1> kStops{"//"}; // Copied along from a GenBank page.
        if (!std::exchange(taken, true)) {
            std::string_view start = in.peek(4096).substr(0, 4096);
            for (int64_t number = 1; !start.empty(); ++number) {
                if (const std::string_view line = takeField(start, '\n'); isProse(line))
                    throw in.error(Message("'%1' is neither a sequence nor a format that seqtrawl reads; if it is a "
                                           "name, put '>' before it",
                                           excerpt(line)),
                                   number);
            }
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

bool isFastaHeader(std::string_view line) {
    line.remove_prefix(line.starts_with('>') ? 0 : invisiblePrefix(line));
    return line.substr(std::min(line.find_first_not_of(" \t"), line.size())).starts_with('>');
}

std::optional<Record> nextFastaRecord(Scanner &in, LetterReader &sequence) {
    static constexpr std::array<std::string_view, 1> kStops{">"};
    // Only a title can stand before a header, since a sequence runs up to the next one.
    for (bool warned = false; const std::optional<std::string_view> line = in.line();) {
        if (isFastaHeader(*line)) {
            sequence.start(kStops);
            std::optional<Record> record = recordFromHeader(line->substr(line->find('>') + 1));
            // As NCBI's submission files and assemblers state it.
            record->circular =
                contains(record->description, "[topology=circular]") || contains(record->description, "circular=true");
            return record;
        }
        const std::string_view text = trimmed(*line);
        if (text.size() >= 15 && std::all_of(text.begin(), text.end(), isLetter) && !std::exchange(warned, true))
            in.warn(Message("letters above the first '>' are skipped; if they are a sequence, give it a header"));
    }
    return {};
}

ReaderPtr fastaReader(Scanner &in) {
    return std::make_unique<FastaReader>(in);
}

ReaderPtr bareReader(Scanner &in) {
    return std::make_unique<BareReader>(in);
}

} // namespace seqtrawl
