#include "ui/model/document.h"

#include "core/genetic_code.h"

#include <QFileInfo>

#include <algorithm>

namespace seqtrawl::ui {

Sequence::Sequence(Record read) {
    std::vector<Feature> features = std::exchange(read.features, {});
    record = std::make_shared<const Record>(std::move(read));
    saved = annotations = std::make_shared<const FeatureSet>(std::move(features), *record);
}

std::string Sequence::letters(Interval range) const {
    std::string text;
    const int64_t length = record->length;
    while (length > 0 && std::ssize(text) < range.length()) {
        const int64_t position = ((range.begin + std::ssize(text)) % length + length) % length;
        text.append(record->residues, position, range.length() - std::ssize(text));
    }
    return text;
}

std::string Sequence::letters(const Location &location) const {
    std::string text;
    for (const LocationPart &part : location.parts)
        text += part.strand == Strand::Plus ? letters(part.range) : reverseComplement(letters(part.range));
    return text;
}

int Sequence::geneticCode() const {
    for (const Feature &feature : annotations->features()) {
        if (feature.type != "CDS")
            continue;
        for (const GeneticCode &code : GeneticCode::all())
            if (feature.value("transl_table") == std::to_string(code.id))
                return code.id;
        break;
    }
    return 1;
}

Record Snapshot::whole(bool withLetters) const {
    Record copy = withLetters ? *record : Record{record->name, record->description, record->alphabet, record->circular};
    copy.length = record->length;
    copy.features = annotations->features();
    return copy;
}

QString Document::name() const {
    return QFileInfo(path).fileName();
}

bool Document::modified() const {
    return std::any_of(sequences.begin(), sequences.end(),
                       [](const SequencePtr &sequence) { return sequence->annotations != sequence->saved; });
}

} // namespace seqtrawl::ui
