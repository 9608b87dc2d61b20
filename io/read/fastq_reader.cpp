#include "io/byte_vector.h"
#include "io/read/readers.h"
#include "io/text.h"

#include <array>
#include <utility>

namespace seqtrawl {
namespace {

class FastqReader final : public RecordReader {
public:
    using RecordReader::RecordReader;

    std::optional<Record> nextRecord() override {
        static constexpr std::array<std::string_view, 1> kStops{"+"};
        std::optional<std::string_view> line = in.peek().starts_with('@') ? in.line() : in.filledLine();
        if (!line)
            return {};
        if (!line->starts_with('@'))
            line = trimmed(line->substr(invisiblePrefix(*line)));
        if (!line->starts_with('@'))
            throw in.error(Message("a FASTQ record should start here, with '@'; check the record above"));
        sequence.start(kStops);
        checked = false;
        scores = {};
        return startRecord(line->substr(1));
    }

    size_t read(std::span<char> letters) override {
        const size_t count = sequence.read(letters);
        if (count < letters.size() && !std::exchange(checked, true))
            checkQualities();
        return count;
    }

    [[nodiscard]] std::string_view qualities() const override { return scores; }

private:
    std::optional<Record> startRecord(std::string_view header) {
        std::optional<Record> record = recordFromHeader(header);
        name = record->name;
        return record;
    }

    std::string_view neededLine() {
        const std::optional<std::string_view> line = in.line();
        if (!line)
            throw in.error(Message("the record '%1' is cut off; copy or download the file again", excerpt(name)));
        return trimmed(*line);
    }

    /// A line of qualities may start with `@` or `+`, so only their number tells where the record ends.
    void checkQualities() {
        const int64_t wanted = sequence.count() + sequence.fillers();
        // Nearly always a bare + and one line of qualities follow, which one pass can check.
        if (const std::string_view text = in.peek(); text.starts_with("+\n") && std::ssize(text) > wanted + 2 &&
                                                     countBetween(text.substr(2), '!', '~') == size_t(wanted) &&
                                                     text[size_t(wanted) + 2] == '\n') {
            scores = text.substr(2, size_t(wanted));
            return in.skip(size_t(wanted) + 3, 2);
        }
        joined.clear();
        std::string_view caption = neededLine().substr(1);
        if (const std::string_view repeated = takeWord(caption); !repeated.empty() && repeated != name)
            throw in.error(Message("'+%1' follows '@%2'; make the names agree, or leave the '+' alone on its line",
                                   excerpt(repeated), excerpt(name)));
        const int64_t firstLine = in.where() + 1;
        for (int64_t left = wanted; left > 0;) {
            const std::string_view line = neededLine();
            left -= std::ssize(line);
            if (left < 0)
                throw in.error(Message("'%1' has %2 bases and another number of qualities; repair or remove the record",
                                       excerpt(name), wanted),
                               firstLine);
            if (countBetween(line, '!', '~') < line.size())
                throw in.error(Message("a quality is not between '!' and '~'; repair or remove the record"));
            joined += line;
        }
        scores = joined;
    }

    std::string name;
    bool checked = false;
    std::string_view scores; ///< In the scanner's buffer, or else in `joined`.
    std::string joined;
};

} // namespace

ReaderPtr fastqReader(Scanner &in) {
    return std::make_unique<FastqReader>(in);
}

} // namespace seqtrawl
