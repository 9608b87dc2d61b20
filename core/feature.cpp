#include "core/feature.h"

namespace seqtrawl {

std::string_view Feature::value(std::string_view name) const {
    for (const Qualifier &qualifier : qualifiers) {
        if (qualifier.value && qualifier.name == name)
            return *qualifier.value;
    }
    return {};
}

std::string labelOf(const Feature &feature) {
    for (const char *name : {"label", "gene", "gene_name", "Name", "name", "locus_tag", "standard_name", "product",
                             "ApEinfo_label", "ugene_name", "region_name", "gene_id", "ID"}) {
        if (const std::string_view value = feature.value(name); !value.empty())
            return std::string(value);
    }
    constexpr size_t kLongestNote = 40; // Map editors keep a name in /note; databases keep sentences there.
    const std::string_view note = feature.value("note");
    return note.empty() || note.size() > kLongestNote ? feature.type : std::string(note);
}

bool describesRecord(const Feature &feature) {
    const std::string &type = feature.type;
    if (type == "region") // NCBI's GFF3 for `source`.
        return feature.value("gbkey") == "Src" || !feature.value("Is_circular").empty();
    return type == "source" || type == "chromosome" || type == "scaffold" || type == "supercontig" ||
           type == "contig" || type == "databank_entry";
}

} // namespace seqtrawl
