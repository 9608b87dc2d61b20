#include "io/location.h"
#include "io/text.h"
#include "io/write/writer.h"

#include <algorithm>
#include <set>

namespace seqtrawl {
namespace {

constexpr size_t kGenBankColumns = 79;
constexpr size_t kQualifierIndent = 21;

/// Where a line may break so that readers, which join lines with a blank, get the same text back.
bool breaksAtBlank(std::string_view text, size_t i) {
    return text[i] == ' ' && i + 1 < text.size() && !contains(" \"", text.substr(i - 1, 1)) &&
           !contains(" /\"", text.substr(i + 1, 1));
}

bool breaksAfterComma(std::string_view text, size_t i) {
    return text[i - 1] == ',';
}

bool breaksBetweenLetters(std::string_view text, size_t i) {
    return isLetter(text[i - 1]) && isLetter(text[i]);
}

bool neverBreaks(std::string_view /*text*/, size_t /*i*/) {
    return false;
}

Feature featureOfHit(const Pattern &pattern, const Hit &hit, RecordShape shape) {
    Feature feature{"misc_feature", locationOf(hit.range, hit.strand, shape)};
    std::string note = fmt::format("seqtrawl hit; score {}; pattern {}..{} of {}", hit.score,
                                   hit.patternRange.begin + 1, hit.patternRange.end, pattern.residues.size());
    if (!hit.alignment.runs.empty())
        note += fmt::format("; identity {:.1f}%; cigar {}", hit.alignment.identity(), hit.alignment.cigar());
    feature.qualifiers = {{"label", pattern.name}, {"note", note}};
    return feature;
}

/// GenBank readers refuse a whole file over UniProt's `?..22` or `P12345-2:1..9`, so those move to a note.
Feature withInsdcLocation(Feature feature, RecordShape shape) {
    Location &location = feature.location;
    if (location.written.find_first_of("?-") == std::string::npos)
        return feature;
    feature.qualifiers.push_back({"note", "location in UniProt: " + std::exchange(location.written, {})});
    if (location.parts.empty())
        location.parts = {{.range = {0, shape.length}, .openBegin = true, .openEnd = true}};
    return feature;
}

class GenBankWriter final : public Writer {
public:
    using Writer::Writer;

    void write(const RecordBatch &batch) override {
        for (const RecordPtr &record : batch.records)
            writeRecord(*record, {}, {});
    }

    void write(const HitBatch &batch) override {
        for (const RecordHits &found : batch.records)
            writeRecord(*found.record, found.hits, batch.info->patterns);
    }

private:
    void writeRecord(const Record &record, std::span<const Hit> hits, std::span<const Pattern> patterns) {
        const bool protein = record.alphabet == Alphabet::Protein;
        const std::string name = asWord(record.name), length = std::to_string(record.length);
        const bool rna = !protein && contains(upperCase(std::string_view(record.residues).substr(0, 1000)), "U");
        // The date is a constant, so that the same search gives the same bytes.
        out << fmt::format("LOCUS       {:<{}} {} {}    {:<7} {:<8} UNK 01-JAN-1980\n", name, 27 - length.size(),
                           length, protein ? "aa" : "bp",
                           protein ? ""
                           : rna   ? "RNA"
                                   : "DNA",
                           record.circular ? "circular" : "linear");
        writeWrapped("DEFINITION  ", record.description.empty() ? "." : asLine(record.description), breaksAtBlank);
        out << "FEATURES             Location/Qualifiers\n";
        const RecordShape shape{record.length, record.circular};
        for (const Feature &feature : record.features)
            writeFeature(protein ? withInsdcLocation(feature, shape) : feature, shape);
        for (const Hit &hit : hits)
            writeFeature(featureOfHit(patterns[size_t(hit.pattern)], hit, shape), shape);
        out << "ORIGIN\n";
        const std::string_view residues = record.residues;
        for (size_t line = 0; line < residues.size(); line += 60) {
            out << fmt::format("{:>9}", line + 1);
            for (size_t i = line; i < std::min(line + 60, residues.size()); i += 10)
                out << ' ' << residues.substr(i, 10);
            out << '\n';
        }
        out << "//\n";
    }

    void writeFeature(const Feature &feature, RecordShape shape) {
        // A key that fills its columns is told from the location by the first blank.
        const std::string key = feature.type.empty()       ? "misc_feature"
                                : feature.type.size() > 15 ? asWord(feature.type)
                                                           : asLine(feature.type);
        Location placed{{}, feature.location.written};
        for (const LocationPart &part : feature.location.parts) {
            // From a file of annotations, which need not know the length, a part may run on past the origin.
            const std::vector<LocationPart> pieces =
                part.range.end > shape.length && part.range.length() <= shape.length
                    ? locationOf(part.range, part.strand, shape).parts
                    : std::vector{part};
            placed.parts.insert(placed.parts.end(), pieces.begin(), pieces.end());
        }
        const std::string location = formatLocation(placed, shape);
        writeWrapped(fmt::format("     {}{}", key, std::string(16 - std::min<size_t>(key.size(), 15), ' ')), location,
                     breaksAfterComma, kQualifierIndent);
        for (const Qualifier &qualifier : feature.qualifiers) {
            const std::string &name = qualifier.name;
            const bool joinedTight = name == "transl_except" || name == "anticodon" || name == "coded_by";
            writeWrapped(std::string(kQualifierIndent, ' '), spell(qualifier),
                         name == "translation" ? breaksBetweenLetters
                         : joinedTight         ? neverBreaks
                                               : breaksAtBlank);
        }
    }

    static std::string spell(const Qualifier &qualifier) {
        static const std::set<std::string_view> unquoted{
            "anticodon",      "calculated_mol_wt", "citation",      "codon_start", "compare",
            "direction",      "estimated_length",  "mod_base",      "number",      "rpt_type",
            "rpt_unit_range", "tag_peptide",       "transl_except", "transl_table"};
        std::string text = '/' + asWord(qualifier.name);
        std::replace_if(
            text.begin(), text.end(), [](char c) { return c == '=' || c == '"'; }, '_');
        if (!qualifier.value)
            return text;
        const std::string value = asLine(*qualifier.value);
        if (unquoted.contains(qualifier.name) && !value.empty() && value.find_first_of(" \"") == std::string::npos)
            return text + '=' + value;
        text += "=\"";
        for (const char c : value)
            text.append(c == '"' ? 2 : 1, c);
        return text + '"';
    }

    /// A stretch with no place to break makes a long line, since a break elsewhere would change the text.
    void writeWrapped(std::string lead, std::string_view text, bool (*mayBreak)(std::string_view, size_t),
                      size_t indent = 0) {
        indent = indent > 0 ? indent : lead.size();
        const size_t width = kGenBankColumns - indent;
        do {
            size_t end = std::min(width, text.size());
            while (end > 0 && end < text.size() && !mayBreak(text, end))
                --end;
            if (end == 0)
                for (end = std::min(width, text.size()); end < text.size() && !mayBreak(text, end);)
                    ++end;
            out << lead << text.substr(0, end) << '\n';
            text.remove_prefix(end + text.substr(end).starts_with(' '));
            lead.assign(indent, ' ');
        } while (!text.empty());
    }
};

} // namespace

WriterPtr genBankWriter(const Writer::Context &context) {
    return std::make_unique<GenBankWriter>(context);
}

} // namespace seqtrawl
