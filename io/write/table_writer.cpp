#include "core/feature_index.h"
#include "io/byte_vector.h"
#include "io/json.h"
#include "io/text.h"
#include "io/write/slices.h"
#include "io/write/writer.h"

#include <algorithm>
#include <charconv>

namespace seqtrawl {
namespace {

/// Lays hits and tables out in rows and cells. Subclasses spell those.
class TableWriter : public Writer {
public:
    explicit TableWriter(const Context &context)
        : Writer(context), threads(context.threads), numbered(context.numbered) {}

    void write(const Table &table) override {
        start(table.columns);
        for (const std::vector<std::string> &row : table.rows) {
            for (const std::string &value : row) {
                if (isNameColumn() || (value != "." && !isNumeral(value)))
                    text(value);
                else
                    value == "." ? absent() : number(value);
            }
            endRow();
        }
        out.flush();
    }

    void write(const HitBatch &batch) override {
        if (columns.empty()) {
            std::vector<std::string> names{"pattern", "target",        "strand",      "start",     "end",
                                           "score",   "pattern_start", "pattern_end", "matches",   "mismatches",
                                           "gaps",    "identity",      "cigar",       "unaligned", "site"};
            if (batch.info->annotated)
                names.emplace_back("features");
            if (numbered)
                names.insert(names.end(), {"target_number", "pattern_number"});
            start(names);
        }
        for (const RecordHits &found : batch.records) {
            if (batch.info->annotated && found.record != indexed && !found.hits.empty())
                index = std::make_shared<FeatureIndex>(*(indexed = found.record));
            writeRows(std::span(found.hits),
                      [&](TableWriter &writer, const Hit &hit) { writer.writeHit(*batch.info, found, hit); });
        }
        out.flush();
    }

    void write(const MappingBatch &batch) override {
        start({"read", "reference", "strand", "score", "start", "end", "read_start", "read_end", "ties", "cigar"});
        writeRows(std::span(batch.reads),
                  [&](TableWriter &writer, const MappedRead &placed) { writer.writeRead(*batch.info, placed); });
        out.flush();
    }

protected:
    /// A writer of the same format, to `sink`.
    virtual std::unique_ptr<TableWriter> twin(Sink &sink) const = 0;
    virtual void header() = 0;
    virtual void startCell() = 0;
    virtual void spellText(std::string_view value) = 0;
    virtual std::string_view absentMark() { return "."; }
    virtual std::string_view rowEnd() { return "\n"; }

    void start(const std::vector<std::string> &names) {
        if (!columns.empty())
            return;
        columns = names;
        header();
    }
    void text(std::string_view value) {
        startCell();
        spellText(value);
        ++column;
    }
    void endRow() {
        out << rowEnd();
        column = 0;
    }

    std::vector<std::string> columns;
    size_t column = 0;

private:
    static bool isNumeral(std::string_view value) {
        value.remove_prefix(value.starts_with('-'));
        const bool endsInPoint = value.ends_with('.');
        const std::string_view whole = takeField(value, '.');
        return parseCount(whole) && (whole[0] != '0' || whole.size() == 1) && !endsInPoint &&
               (value.empty() || parseCount(value));
    }
    /// A chromosome named 1 is still a name.
    [[nodiscard]] bool isNameColumn() const {
        const std::string_view name = columns.at(column);
        return name == "name" || name == "file" || name == "pattern" || name == "target" || name == "reference";
    }

    void number(const auto &value) {
        startCell();
        out << value;
        ++column;
    }
    void absent() { number(absentMark()); }

    template <class Item, class WriteOne>
    void writeRows(std::span<const Item> items, const WriteOne &writeOne) {
        constexpr size_t kSliceItems = 2048;
        const auto spell = [&](Sink &sink, std::span<const Item> slice) {
            const std::unique_ptr<TableWriter> writer = twin(sink);
            writer->columns = columns;
            writer->index = index;
            writer->numbered = numbered;
            for (const Item &item : slice)
                writeOne(*writer, item);
        };
        if (threads > 1 && items.size() >= 2 * kSliceItems)
            return spellInSlices(items, kSliceItems, threads, spell, [this](std::string_view text) { out << text; });
        for (const Item &item : items)
            writeOne(*this, item);
    }

    void writeRead(const MappingInfo &info, const MappedRead &placed) {
        for (const Mapping &mapping : placed.mappings) {
            text(placed.read.name);
            text(info.targets.at(size_t(mapping.target))->name);
            text(mapping.strand == Strand::Plus ? "+" : "-");
            mapping.score ? number(*mapping.score) : absent();
            for (const Interval range : {mapping.range, mapping.readRange}) {
                number(range.begin + 1);
                number(range.end);
            }
            number(placed.ties);
            mapping.alignment.runs.empty() ? absent() : text(mapping.alignment.cigar());
            endRow();
        }
    }

    void writeHit(const SearchInfo &info, const RecordHits &found, const Hit &hit) {
        const Pattern &pattern = info.patterns[size_t(hit.pattern)];
        text(pattern.name);
        text(found.record->name);
        text(hit.strand == Strand::Plus ? "+" : "-");
        number(hit.range.begin + 1);
        number(hit.range.end);
        number(hit.score);
        number(hit.patternRange.begin + 1);
        number(hit.patternRange.end);
        if (const Alignment &alignment = hit.alignment; alignment.runs.empty()) {
            for (int i = 0; i < 5; ++i)
                absent();
        } else {
            number(alignment.count('='));
            number(alignment.count('X'));
            number(alignment.count('I') + alignment.count('D'));
            char digits[8]; // Several times faster than fmt, and this is once a hit.
            number(std::string_view(
                digits,
                std::to_chars(digits, std::end(digits), alignment.identity(), std::chars_format::fixed, 1).ptr));
            text(alignment.cigar());
        }
        number(std::ssize(pattern.residues) - hit.patternRange.length());
        text(hit.site);
        if (index) {
            const std::vector<std::string> names = index->namesAt(hit.range);
            names.empty() ? absent() : text(fmt::to_string(fmt::join(names, ",")));
        }
        if (numbered) {
            number(found.recordIndex + 1);
            number(hit.pattern + 1);
        }
        endRow();
    }

    RecordPtr indexed;
    std::shared_ptr<const FeatureIndex> index;
    int threads;
    bool numbered;
};

class SeparatedWriter : public TableWriter {
public:
    SeparatedWriter(const Context &context, char separator) : TableWriter(context), separator(separator) {}

private:
    void header() override {
        for (const std::string &name : columns)
            text(name);
        endRow();
    }
    void startCell() override {
        if (column > 0)
            out << separator;
    }

    char separator;
};

class TsvWriter final : public SeparatedWriter {
public:
    explicit TsvWriter(const Context &context) : SeparatedWriter(context, '\t') {}

    using TableWriter::write;
    void write(const Table &table) override {
        start(table.columns);
        out << table.rows.tabSeparated();
        out.flush();
    }

private:
    std::unique_ptr<TableWriter> twin(Sink &sink) const override { return std::make_unique<TsvWriter>(Context{sink}); }
    void spellText(std::string_view value) override {
        if (countBetween(value, ' ', UINT8_MAX) == value.size())
            out << value;
        else
            out << asLine(value);
    }
};

class CsvWriter final : public SeparatedWriter {
public:
    explicit CsvWriter(const Context &context) : SeparatedWriter(context, ',') {}

private:
    std::unique_ptr<TableWriter> twin(Sink &sink) const override { return std::make_unique<CsvWriter>(Context{sink}); }
    void spellText(std::string_view value) override {
        // A spreadsheet would run such a cell as a formula. A lone sign, as in the strand column, is safe.
        const std::string_view core = trimmed(value);
        const bool formula = core.size() > 1 && contains("=+-@", core.substr(0, 1));
        const bool quoted = formula || value.find_first_of(",;\"\t\r\n") != std::string_view::npos;
        out << (quoted ? "\"" : "") << (formula ? "'" : "");
        for (const char &c : value)
            out << (c == '"' ? "\"\"" : std::string_view(&c, 1));
        out << (quoted ? "\"" : "");
    }
};

class JsonLinesWriter final : public TableWriter {
public:
    using TableWriter::TableWriter;

private:
    std::unique_ptr<TableWriter> twin(Sink &sink) const override {
        return std::make_unique<JsonLinesWriter>(Context{sink});
    }
    void header() override {}
    void startCell() override {
        out << (column == 0 ? '{' : ',');
        spellText(columns.at(column));
        out << ':';
    }
    void spellText(std::string_view value) override {
        if (std::all_of(value.begin(), value.end(),
                        [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
            out << '"' << value << '"';
            return;
        }
        out << asJsonText(QString::fromUtf8(QByteArrayView(value)));
    }
    std::string_view absentMark() override { return "null"; }
    std::string_view rowEnd() override { return "}\n"; }
};

class CountsWriter final : public Writer {
public:
    CountsWriter(const Context &context, WriterPtr table) : Writer(context), table(std::move(table)) {}

    void write(const MappingBatch &batch) override {
        if (batch.counts)
            table->write(*batch.counts);
    }

private:
    WriterPtr table;
};

} // namespace

WriterPtr countsWriter(const Writer::Context &context, WriterPtr table) {
    return std::make_unique<CountsWriter>(context, std::move(table));
}

WriterPtr tsvWriter(const Writer::Context &context) {
    return std::make_unique<TsvWriter>(context);
}

WriterPtr csvWriter(const Writer::Context &context) {
    return std::make_unique<CsvWriter>(context);
}

WriterPtr jsonLinesWriter(const Writer::Context &context) {
    return std::make_unique<JsonLinesWriter>(context);
}

} // namespace seqtrawl
