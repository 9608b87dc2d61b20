#include "io/read/feature_lines.h"

#include "io/location.h"
#include "io/read/record_reader.h"
#include "io/text.h"

#include <algorithm>
#include <charconv>

namespace seqtrawl {
namespace {

using Columns = std::vector<std::string_view>;
using Dialect = FeatureLines::Dialect;

/// Blanks separate the columns where an editor has replaced the tabs. A GFF's last column keeps its own.
Columns columnsOf(Dialect dialect, std::string_view line) {
    Columns columns = split(line, '\t');
    if (columns.size() < (dialect == Dialect::Bed ? 3 : 8)) {
        columns = wordsOf(line);
        if (dialect == Dialect::Gff && columns.size() > 9)
            columns[8] = {columns[8].begin(), line.end()};
    }
    std::transform(columns.begin(), columns.end(), columns.begin(), trimmed);
    return columns;
}

bool isWellFormed(Dialect dialect, const Columns &columns) {
    if (dialect == Dialect::Bed)
        return columns.size() >= 3 && parseCount(columns[1]) && parseCount(columns[1]) <= parseCount(columns[2]);
    const auto isPosition = [](std::string_view text) { return parseCount(text) || text == "."; };
    return columns.size() >= 8 && isPosition(columns[3]) && isPosition(columns[4]) && columns[6].size() == 1 &&
           contains("+-.?", columns[6]);
}

/// A `%` that starts no escape stays, as in "50% identical".
std::string percentDecoded(std::string_view text) {
    std::string plain;
    for (size_t i = 0; i < text.size(); ++i) {
        uint8_t byte = 0;
        const char *digits = text.data() + i + 1;
        const bool escape =
            text[i] == '%' && i + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        plain += escape ? char(byte) : text[i];
        i += escape ? 2 : 0;
    }
    return plain;
}

void addGffValues(std::string_view name, std::string_view values, std::vector<Qualifier> &qualifiers) {
    // These have one value, and annotators often leave its commas unescaped.
    const bool single = name == "ID" || name == "Name" || name == "product" || name == "description" || name == "label";
    for (const std::string_view value : single ? Columns{values} : split(values, ','))
        qualifiers.push_back({percentDecoded(name), percentDecoded(value)});
}

/// GFF3's `name=value;` and GTF's `name "value";`.
void addAttributes(std::string_view text, std::vector<Qualifier> &qualifiers) {
    while (!(text = trimmed(text)).empty() && text != "." && text[0] != '#') {
        const size_t mark = std::min(text.find_first_of("=\";"), text.size());
        if (text.substr(mark).starts_with('"')) {
            const std::string_view name = trimmed(takeField(text, '"'));
            qualifiers.push_back({std::string(name.empty() ? "note" : name), std::string(takeField(text, '"'))});
            continue;
        }
        std::string_view attribute = trimmed(takeField(text, ';'));
        if (mark < attribute.size()) {
            addGffValues(trimmed(attribute.substr(0, mark)), trimmed(attribute.substr(mark + 1)), qualifiers);
        } else if (!attribute.empty()) {
            qualifiers.push_back({std::string(takeWord(attribute))});
            if (!attribute.empty())
                qualifiers.back().value = trimmed(attribute);
        }
    }
}

void addColumn(const Columns &columns, size_t index, const char *name, Feature &feature) {
    if (index < columns.size() && !columns[index].empty() && columns[index] != ".")
        feature.qualifiers.push_back({name, std::string(columns[index])});
}

/// Its location is only `written`, until the record's shape is known.
Feature gffFeature(const Columns &columns) {
    Feature feature{percentDecoded(columns[2])};
    feature.directed = columns[6] == "+" || columns[6] == "-";
    const std::string range =
        std::string(columns[3]) + (columns[3] == columns[4] ? "" : ".." + std::string(columns[4]));
    feature.location.written = columns[6] == "-" ? "complement(" + range + ")" : range;
    if (columns.size() > 8)
        addAttributes(columns[8], feature.qualifiers);
    addColumn(columns, 1, "source", feature);
    addColumn(columns, 5, "score", feature);
    addColumn(columns, 7, "phase", feature);
    return feature;
}

/// Empty unless columns 10 to 12 are blocks within `whole`: many programs put other things there.
std::vector<LocationPart> bedBlocks(const Columns &columns, LocationPart whole) {
    std::vector<LocationPart> blocks;
    if (columns.size() < 12)
        return blocks;
    for (std::string_view sizes = columns[10], starts = columns[11]; !sizes.empty();) {
        const std::optional<int64_t> size = parseCount(takeField(sizes, ',')),
                                     start = parseCount(takeField(starts, ','));
        if (!size || !start || *start + *size > whole.range.length())
            return {};
        blocks.push_back({{whole.range.begin + *start, whole.range.begin + *start + *size}, whole.strand});
    }
    if (whole.strand == Strand::Minus)
        std::reverse(blocks.begin(), blocks.end());
    return parseCount(columns[9]) == std::ssize(blocks) ? blocks : std::vector<LocationPart>();
}

Feature bedFeature(const Columns &columns) {
    const std::string_view strand = columns.size() > 5 ? columns[5] : ".";
    const LocationPart whole{{parseCount(columns[1]).value_or(0), parseCount(columns[2]).value_or(0)},
                             strand == "-" ? Strand::Minus : Strand::Plus};
    Feature feature{"region", {bedBlocks(columns, whole)}};
    if (feature.location.parts.empty())
        feature.location.parts = {whole};
    feature.directed = strand == "+" || strand == "-";
    addColumn(columns, 3, "Name", feature);
    addColumn(columns, 4, "score", feature);
    return feature;
}

} // namespace

bool isFeatureOf(Dialect dialect, std::string_view line) {
    return isWellFormed(dialect, columnsOf(dialect, line));
}

bool isAnnotationHeader(std::string_view line) {
    const std::string first = upperCase(takeWord(line));
    return first.starts_with('#') || first == "TRACK" || first == "BROWSER" ||
           (contains(upperCase(takeWord(line)), "START") && contains(upperCase(takeWord(line)), "END"));
}

FeatureLines::FeatureLines(Scanner &in, Dialect dialect) : dialect(dialect) {
    while (!in.peek().starts_with('>') || dialect == Dialect::Bed) {
        const std::optional<std::string_view> line = in.line();
        if (!line || trimmed(*line) == "##FASTA")
            return;
        const Columns columns = columnsOf(dialect, *line);
        if (line->starts_with('#') || !isWellFormed(dialect, columns)) {
            if (trimmed(*line).empty() || isAnnotationHeader(*line))
                continue;
            throw in.error(dialect == Dialect::Bed
                               ? Message("a BED line needs a name, a start and an end no smaller; repair or remove it")
                               : Message("a GFF3 or GTF line needs nine columns, with start, end and strand in 4, 5 "
                                         "and 7; repair or remove it"));
        }
        if (columns[0].size() > kMaxNameBytes)
            throw in.error(nameTooLong(columns[0]));
        const auto [entry, added] =
            lines.try_emplace(dialect == Dialect::Gff ? percentDecoded(columns[0]) : std::string(columns[0]));
        if (added)
            order.push_back(entry->first);
        entry->second.emplace_back(*line);
    }
}

std::optional<Record> FeatureLines::recordOf(const std::string &name) const {
    const auto found = lines.find(name);
    if (found == lines.end())
        return {};
    Record record{name};
    RecordShape shape;
    for (const std::string &line : found->second) {
        const Columns columns = columnsOf(dialect, line);
        record.features.push_back(dialect == Dialect::Bed ? bedFeature(columns) : gffFeature(columns));
        if (record.features.back().value("Is_circular") == "true")
            shape = {parseCount(columns[4]).value_or(0), true};
    }
    record.circular = shape.circular;
    for (Feature &feature : record.features) {
        if (dialect == Dialect::Gff)
            feature.location = parseLocation(feature.location.written, shape);
        if (!feature.location.parts.empty())
            feature.location.written.clear();
    }
    return record;
}

} // namespace seqtrawl
