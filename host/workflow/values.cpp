#include "host/workflow/values.h"

#include "core/error.h"
#include "io/location.h"
#include "io/text.h"

namespace seqtrawl::flow {

std::string_view nameOf(const Feature &feature) {
    const std::string_view name = feature.value("ugene_name");
    return name.empty() ? feature.type : name;
}

void setName(Feature &feature, const std::string &name) {
    std::erase_if(feature.qualifiers, [](const Qualifier &q) { return q.name == "ugene_name" || q.name == "label"; });
    // UGENE reads the first, and map editors the second.
    if (name != feature.type)
        feature.qualifiers.insert(feature.qualifiers.end(), {{"ugene_name", name}, {"label", name}});
}

void describeHit(Annotation &item, const std::string &name, const std::string &patternQualifier) {
    if (!item.found)
        return;
    const auto &[search, record, hit] = *item.found;
    const std::string &pattern = search->patterns[size_t(hit.pattern)].name;
    Feature &feature = item.feature;
    feature = {"misc_feature", locationOf(hit.range, hit.strand, {record->length, record->circular})};
    feature.qualifiers.reserve(4);
    feature.qualifiers.push_back({"score", std::to_string(hit.score)});
    if (!patternQualifier.empty())
        feature.qualifiers.push_back({patternQualifier, pattern});
    setName(feature, name.empty() ? pattern : name);
}

AnnotationTable ownAnnotations(const RecordPtr &record) {
    AnnotationTable table{record};
    for (const Feature &feature : record->features)
        table.items.push_back({feature});
    return table;
}

RecordPtr makeRecord(std::string name, std::string residues, Alphabet alphabet) {
    const int64_t length = std::ssize(residues);
    return std::make_shared<Record>(
        Record{.name = std::move(name), .alphabet = alphabet, .length = length, .residues = std::move(residues)});
}

void requireBases(const Record &record) {
    if (record.alphabet != Alphabet::Dna)
        throw Error("'%1' is a protein, and this needs nucleotides; check the input", excerpt(record.name));
}

int64_t weightBytes(const Value &value) {
    constexpr int64_t kBytesPerItem = 400;
    int64_t bytes = sizeof(Value);
    if (const auto *record = std::get_if<RecordPtr>(&value)) {
        bytes += (*record)->length + std::ssize((*record)->qualities) + kBytesPerItem * std::ssize((*record)->features);
    } else if (const auto *table = std::get_if<AnnotationTable>(&value)) {
        bytes += kBytesPerItem * std::ssize(table->items);
    } else if (const auto *alignments = std::get_if<Alignments>(&value)) {
        for (const MultipleAlignment &alignment : *alignments)
            bytes += kBytesPerItem * std::ssize(alignment.rows);
    } else if (const auto *text = std::get_if<std::string>(&value)) {
        bytes += std::ssize(*text);
    } else if (const auto *rows = std::get_if<Table>(&value)) {
        bytes += kBytesPerItem * std::ssize(rows->rows);
    } else if (const auto *batch = std::get_if<MappingBatch>(&value)) {
        for (const MappedRead &placed : batch->reads)
            bytes += 3 * placed.read.length + kBytesPerItem * (1 + std::ssize(placed.mappings));
    }
    return bytes;
}

} // namespace seqtrawl::flow
