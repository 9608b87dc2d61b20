#include "io/read/feature_table.h"
#include "io/read/readers.h"
#include "io/text.h"

#include <algorithm>
#include <array>

namespace seqtrawl {
namespace {

void appendWords(std::string &text, std::string_view more) {
    text.append(text.empty() ? "" : " ").append(trimmed(more));
}

/// What GenBank and EMBL share: a first line, more of a header, a feature table, the sequence, and `//`.
class FlatFileReader : public RecordReader {
public:
    FlatFileReader(Scanner &in, std::string_view keyword) : RecordReader(in), keyword(keyword) {}

    [[nodiscard]] bool annotated() const final { return true; }

    std::optional<Record> nextRecord() final {
        const std::optional<std::string_view> first = findFirstLine();
        if (!first)
            return {};
        Record record;
        statedLength = readFirstLine(*first, record);
        firstLine = in.where();
        FeatureTable table(in);
        streaming = readHeader(record, table);
        if (record.description == ".")
            record.description.clear();
        // Editors leave stale lengths, so locations are placed by the real one, unless the record is very long.
        static constexpr std::array<std::string_view, 3> kStops{"//", "LOCUS  ", "ID   "};
        sequence.start(kStops);
        head.clear();
        offset = 0;
        for (std::array<char, 16 << 10> block; streaming && head.size() < (1 << 20);)
            head.append(block.data(), readStreamed(block));
        const int64_t length = streaming || head.empty() ? statedLength : std::ssize(head);
        record.features = table.finish({length, record.circular});
        return record;
    }

    size_t read(std::span<char> letters) final {
        const size_t count = head.copy(letters.data(), letters.size(), offset);
        offset += count;
        return count + readStreamed(letters.subspan(count));
    }

protected:
    /// Returns the length that the line states, or else 0.
    virtual int64_t readFirstLine(std::string_view text, Record &record) = 0;
    /// Returns whether a sequence follows.
    virtual bool readHeader(Record &record, FeatureTable &table) = 0;

    std::string_view headerLine() {
        const std::optional<std::string_view> line = in.line();
        if (!line || (line->starts_with(keyword) && line->substr(keyword.size()).starts_with("  ")))
            throw cutOff();
        // Text pasted from a web page or a mail is indented with no-break spaces.
        constexpr std::string_view kNoBreakSpace = "\xc2\xa0";
        if (!contains(line->substr(0, 20), kNoBreakSpace))
            return *line;
        respaced.clear();
        for (size_t i = 0; i < line->size(); ++i)
            respaced += line->substr(i, 2) == kNoBreakSpace ? (++i, ' ') : (*line)[i];
        return respaced;
    }

private:
    [[nodiscard]] Error cutOff() const {
        return in.error(
            Message("the record that starts on line %1 is cut off; copy or download the file again", firstLine));
    }

    std::optional<std::string_view> findFirstLine() {
        while (std::optional<std::string_view> line = in.filledLine()) {
            line->remove_prefix(invisiblePrefix(*line));
            const std::string_view word = takeWord(*line);
            if (word == keyword)
                return line;
            // Titles and mail headers may stand between records, but not the remains of one.
            if (word == "ORIGIN" || word == "FEATURES" || word == "SQ" || word == "FT" ||
                (firstLine > 0 && (word.starts_with('>') || (!word.empty() && keyword.starts_with(word)))))
                throw in.error(
                    Message("this stands outside a record, whose first line starts with %1; repair the file", keyword));
        }
        return {};
    }

    size_t readStreamed(std::span<char> letters) {
        const size_t count = streaming ? sequence.read(letters) : 0;
        if (!streaming || count == letters.size())
            return count;
        streaming = false;
        const bool closed = in.peek(2).starts_with("//");
        if (!closed && (statedLength == 0 || sequence.count() < statedLength))
            throw cutOff();
        if (statedLength > 0 && sequence.count() > 0 && sequence.count() != statedLength)
            in.warn(Message("the record states %1 residues and has %2; those it has are used", statedLength,
                            sequence.count()),
                    firstLine);
        if (closed)
            in.skip(2);
        return count;
    }

    std::string_view keyword;
    int64_t statedLength = 0;
    int64_t firstLine = 0;
    bool streaming = false;
    std::string respaced;
    std::string head;
    size_t offset = 0;
};

class GenBankReader final : public FlatFileReader {
public:
    explicit GenBankReader(Scanner &in) : FlatFileReader(in, "LOCUS") {}

private:
    /// Only the order holds: a name of any number of words, a length and its unit, and then the rest.
    int64_t readFirstLine(std::string_view text, Record &record) override {
        const std::vector<std::string_view> words = wordsOf(text);
        size_t nameWords = std::min<size_t>(words.size(), 1);
        std::optional<int64_t> length;
        for (size_t i = 0; i < words.size(); ++i) {
            const std::string word = upperCase(words[i]);
            if (!word.ends_with("BP") && !word.ends_with("AA"))
                continue;
            const bool apart = word.size() == 2 && i > 0;
            length = parseCount(apart ? words[i - 1] : words[i].substr(0, word.size() - 2));
            if (!apart && (!length || i == 0))
                continue;
            nameWords = apart && length ? i - 1 : i;
            record.alphabet = word.ends_with("AA") ? Alphabet::Protein : Alphabet::Dna;
            break;
        }
        for (size_t i = 0; i < words.size(); ++i) {
            if (i < nameWords)
                appendWords(record.name, words[i]);
            else if (contains(upperCase(words[i]), "CIRCULAR"))
                record.circular = true;
        }
        return length.value_or(0);
    }

    static bool isKeyword(std::string_view word) {
        return word.size() > 3 && word.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_") == std::string_view::npos;
    }

    bool readHeader(Record &record, FeatureTable &table) override {
        for (std::string section;;) {
            const std::string_view line = headerLine();
            std::string_view rest = line;
            const std::string_view word = takeWord(rest);
            // Some programs indent their keywords, but from column 13 on a comment may quote a whole record.
            const bool flush = line.starts_with(word) && !word.empty();
            const bool shallow = line.find(word) < 12 && !table.insideQuotes();
            if ((word == "ORIGIN" || word == "//") && (flush || (shallow && trimmed(rest).empty())))
                return word == "ORIGIN";
            if (shallow && (flush ? isKeyword(word) : word == "FEATURES" || word == "DEFINITION")) {
                section = word;
                if (section == "DEFINITION")
                    appendWords(record.description, rest);
            } else if (section == "FEATURES") {
                table.add(line);
            } else if (section == "DEFINITION" && !shallow && !word.empty()) {
                appendWords(record.description, line);
            }
        }
    }
};

/// Swiss-Prot has the same layout.
class EmblReader final : public FlatFileReader {
public:
    explicit EmblReader(Scanner &in) : FlatFileReader(in, "ID") {}

private:
    int64_t readFirstLine(std::string_view text, Record &record) override {
        std::string_view name = trimmed(text).substr(0, trimmed(text).find_first_of("; \t"));
        record.name = name;
        const std::string rest = upperCase(trimmed(text).substr(name.size()));
        record.circular = contains(rest, "CIRCULAR");
        const std::vector<std::string_view> words = wordsOf(std::string_view(rest).substr(rest.rfind(';') + 1));
        if (words.size() < 2)
            return 0;
        if (words.back().starts_with("AA"))
            record.alphabet = Alphabet::Protein;
        return parseCount(words[words.size() - 2]).value_or(0);
    }

    bool readHeader(Record &record, FeatureTable &table) override {
        for (;;) {
            const std::string_view line = headerLine();
            const std::string_view code = line.substr(0, 2);
            if (code == "SQ" || code == "//")
                return code == "SQ";
            if (code == "DE")
                appendWords(record.description, line.substr(2));
            if (code == "FT")
                table.add(line.substr(2));
        }
    }
};

} // namespace

ReaderPtr genBankReader(Scanner &in) {
    return std::make_unique<GenBankReader>(in);
}

ReaderPtr emblReader(Scanner &in) {
    return std::make_unique<EmblReader>(in);
}

} // namespace seqtrawl
