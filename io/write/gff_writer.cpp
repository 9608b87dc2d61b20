#include "io/text.h"
#include "io/write/writer.h"

#include <QByteArray>

#include <algorithm>
#include <set>
#include <unordered_map>
#include <unordered_set>

namespace seqtrawl {
namespace {

std::string percentEncoded(std::string_view text, const auto &mustEscape) {
    std::string escaped;
    for (const char c : text)
        escaped += mustEscape(c) ? fmt::format("%{:02X}", uint8_t(c)) : std::string(1, c);
    return escaped;
}

std::string gffText(std::string_view text) {
    return percentEncoded(text, [](char c) { return isControl(c) || contains("%;=&,", {&c, 1}); });
}

std::string gffSequenceName(std::string_view name) {
    return percentEncoded(asWord(name), [](char c) {
        return !isLetter(c) && !isDigit(c) && !contains(".:^*$@!+_?-|", {&c, 1});
    });
}

/// Names that start with a capital are the standard's own, so EC_number becomes eC_number, as at NCBI.
std::string attributeName(std::string_view name) {
    static const std::set<std::string_view> reserved{"ID",         "Name", "Alias",  "Parent",        "Target",
                                                     "Gap",        "Note", "Dbxref", "Ontology_term", "Derives_from",
                                                     "Is_circular"};
    std::string legal = gffText(asWord(name.empty() ? "note" : name));
    if (isLetter(legal[0]) && !reserved.contains(name))
        legal[0] |= 'a' - 'A';
    return legal;
}

/// The ninth column. Values of one name share an attribute.
class GffAttributes {
public:
    void add(std::string_view name, std::string_view value) {
        const std::string legal = attributeName(name), escaped = value.empty() ? "\"\"" : gffText(value);
        if (const auto [place, added] = places.try_emplace(legal, list.size()); added)
            list.emplace_back(legal, escaped);
        else
            list[place->second].second += ',' + escaped;
    }

    [[nodiscard]] std::string text() const {
        std::string joined;
        for (const auto &[name, values] : list)
            joined.append(joined.empty() ? "" : ";").append(name).append("=").append(values);
        return joined.empty() ? "." : joined;
    }

private:
    std::vector<std::pair<std::string, std::string>> list;
    std::unordered_map<std::string, size_t> places;
};

class GffWriter final : public Writer {
public:
    using Writer::Writer;

    void write(const HitBatch &batch) override {
        start();
        const SearchInfo &info = *batch.info;
        const char *type = info.geneticCode                            ? "translated_nucleotide_match"
                           : info.patternAlphabet == Alphabet::Protein ? "protein_match"
                                                                       : "nucleotide_match";
        for (const RecordHits &found : batch.records) {
            const std::string name = gffSequenceName(found.record->name);
            for (const Hit &hit : found.hits) {
                // An end past the length crosses the origin, once the sequence is declared circular.
                if (found.record->circular && hit.range.end > found.record->length && declared.insert(name).second)
                    writeLandmark(name, *found.record);
                out << name << "\tseqtrawl\t" << type << '\t' << hit.range.begin + 1 << '\t' << hit.range.end << '\t'
                    << hit.score << '\t' << signOf(hit.strand) << "\t.\t";
                writeAttributes(info.patterns[size_t(hit.pattern)], hit);
            }
        }
    }

    void write(const RecordBatch &batch) override {
        start();
        for (const RecordPtr &record : batch.records) {
            const std::string name = gffSequenceName(record->name);
            if (!record->residues.empty() && declared.insert(name).second)
                out << "##sequence-region " << name << " 1 " << record->length << '\n';
            writeFeatures(name, *record);
            if (!record->residues.empty())
                writeFasta(sequences ? *sequences : sequences.emplace(), record->name, record->description,
                           record->residues);
        }
    }

    void finish() override {
        start();
        if (sequences) {
            out << "##FASTA\n";
            sequences->replay([this](std::string_view line) { out << line << '\n'; });
        }
        if (unplaced > 0)
            warn(Message("%1 features have no place on their sequence and are left out of GFF3", unplaced));
    }

private:
    void start() {
        if (!std::exchange(started, true))
            out << "##gff-version 3\n";
    }

    void writeLandmark(const std::string &name, const Record &record) {
        out << name << "\t.\tregion\t1\t" << record.length << "\t.\t.\t.\tID=" << name << ";Is_circular=true\n";
    }

    void writeAttributes(const Pattern &pattern, const Hit &hit) {
        out << "ID=hit" << ++lastId << ";Name=" << gffText(pattern.name) << ";Target=" << gffText(asWord(pattern.name))
            << ' ' << hit.patternRange.begin + 1 << ' ' << hit.patternRange.end;
        if (!hit.alignment.runs.empty())
            out << fmt::format(";identity={:.1f};cigar={}", hit.alignment.identity(), gffText(hit.alignment.cigar()));
        out << ";site=" << hit.site << '\n';
    }

    /// A circular record says so on a feature that covers it: its own if it has one, and otherwise one of ours.
    void writeFeatures(const std::string &name, const Record &record) {
        const std::vector<Feature> &features = record.features;
        const bool unsaid = record.circular && record.length > 0 &&
                            std::none_of(features.begin(), features.end(),
                                         [](const Feature &f) { return !f.value("Is_circular").empty(); });
        const auto whole = std::find_if(features.begin(), features.end(), [&](const Feature &f) {
            return describesRecord(f) && f.location.parts.size() == 1 &&
                   f.location.parts[0].range == Interval{0, record.length};
        });
        if (unsaid && whole == features.end())
            writeLandmark(name, record);
        for (auto feature = features.begin(); feature != features.end(); ++feature)
            writeFeature(name, *feature, unsaid && feature == whole);
    }

    void writeFeature(const std::string &name, const Feature &feature, bool marksCircle) {
        const std::vector<LocationPart> &parts = feature.location.parts;
        unplaced += parts.empty();
        GffAttributes attributes;
        // Lines that share an ID are one feature, which must keep to one strand.
        if (parts.size() > 1 && feature.value("ID").empty() &&
            std::all_of(parts.begin(), parts.end(), [&](const LocationPart &p) { return p.strand == parts[0].strand; }))
            attributes.add("ID", fmt::format("feature{}", ++lastId));
        if (const std::string label = labelOf(feature);
            feature.value("Name").empty() && label != feature.type && label != feature.value("ID"))
            attributes.add("Name", label); // Browsers show this one.
        if (marksCircle)
            attributes.add("Is_circular", "true");

        std::string source = ".", score = ".";
        std::optional<int64_t> phase;
        for (const auto &[key, given] : feature.qualifiers) {
            const std::string value = given.value_or("true");
            bool numeric = false;
            if (key == "score")
                QByteArray::fromStdString(value).toDouble(&numeric);
            if (key == "source" && source == "." && !value.empty())
                source = asLine(value);
            else if (numeric && score == ".")
                score = asWord(trimmed(value));
            else if (key == "phase" && !phase && (value == "0" || value == "1" || value == "2"))
                phase = value[0] - '0';
            else
                attributes.add(key, value);
        }
        if (!phase && feature.type == "CDS")
            phase = (parseCount(feature.value("codon_start")).value_or(1) + 2) % 3;

        for (const LocationPart &part : parts) {
            // A site between two bases is written as the base on its left.
            const int64_t end = std::max<int64_t>(part.range.end, 1);
            out << name << '\t' << source << '\t' << gffText(asWord(feature.type.empty() ? "region" : feature.type))
                << '\t' << std::min(part.range.begin + 1, end) << '\t' << end << '\t' << score << '\t'
                << (feature.directed ? signOf(part.strand) : '.') << '\t' << (phase ? char('0' + *phase) : '.') << '\t'
                << attributes.text() << '\n';
            if (phase)
                phase = (*phase + 3 - part.range.length() % 3) % 3;
        }
    }

    bool started = false;
    int64_t lastId = 0;
    int64_t unplaced = 0;
    std::unordered_set<std::string> declared;
    std::optional<Sink> sequences;
};

} // namespace

WriterPtr gffWriter(const Writer::Context &context) {
    return std::make_unique<GffWriter>(context);
}

} // namespace seqtrawl
