#include "ui/edit_commands.h"

#include "io/location.h"
#include "ui/forms/prompt.h"
#include "ui/model/locus.h"
#include "ui/text.h"

namespace seqtrawl::ui {
namespace {

Interval rangeIn(const Fields &fields, const Record &record) {
    QString problem;
    const std::optional<Interval> range = Locus::parseRange(fields.value("range"), record, problem);
    if (!range)
        throw fieldError("range", problem);
    return *range;
}

QString rangeToOffer(const Navigator &navigator) {
    const Selection &selection = navigator.selection();
    return Text::range(selection.empty() ? navigator.visible() : selection.range, navigator.sequence()->record->length);
}

} // namespace

void EditCommands::selectRange() {
    const SequencePtr sequence = navigator.sequence();
    Prompt prompt(window, tr("Select Range"));
    prompt.add(tr("Range:"), prompt.fields.text("range", rangeToOffer(navigator)));
    prompt.run([&] {
        const Interval range = rangeIn(prompt.fields, *sequence->record);
        if (sequence != navigator.sequence() || !navigator.visible().overlaps(range))
            navigator.showAround(sequence, range);
        navigator.select({range});
    });
}

void EditCommands::addAnnotation() {
    const SequencePtr sequence = navigator.sequence();
    const Record &record = *sequence->record;
    Prompt prompt(window, tr("Add Annotation"));
    Fields &fields = prompt.fields;
    prompt.add(tr("Name:"), fields.text("name", {}));
    prompt.add(tr("Type:"), fields.text("type", "misc_feature"));
    prompt.add(tr("Range:"), fields.text("range", rangeToOffer(navigator)));
    prompt.add(tr("Strand:"), fields.choice("strand", {{tr("Plus strand"), "plus"}, {tr("Minus strand"), "minus"}}));
    prompt.add(tr("Description:"), fields.text("note", {}));
    fields.setValue("strand", navigator.selection().strand == Strand::Plus ? "plus" : "minus");
    fields.setRowShown("strand", record.alphabet == Alphabet::Dna);
    prompt.run([&] {
        const Strand strand = fields.isDefault("strand") ? Strand::Plus : Strand::Minus;
        Feature feature{fields.filled("type"),
                        locationOf(rangeIn(fields, record), strand, {record.length, record.circular}),
                        {{"label", fields.filled("name")}}};
        if (!fields.isDefault("note"))
            feature.qualifiers.push_back({"note", fields.filled("note")});
        project.edit(tr("Add annotation"), sequence,
                     [&](std::vector<Feature> &features) { features.push_back(feature); });
    });
}

void EditCommands::renameAnnotation() {
    const SequencePtr sequence = navigator.sequence();
    const Selection selection = navigator.selection();
    const int index = sequence->annotations->entries()[selection.entry].feature;
    Prompt prompt(window, tr("Rename Annotation"));
    prompt.add(tr("Name:"), prompt.fields.text("name", qstring(labelOf(*navigator.selectedFeature()))));
    prompt.run([&] {
        const std::string name = prompt.fields.filled("name");
        if (prompt.fields.isDefault("name"))
            return;
        // The label outranks /gene and the rest, which stay as they were.
        project.edit(tr("Rename annotation"), sequence, [&](std::vector<Feature> &features) {
            std::vector<Qualifier> &qualifiers = features[index].qualifiers;
            std::erase_if(qualifiers, [](const Qualifier &qualifier) { return qualifier.name == "label"; });
            qualifiers.insert(qualifiers.begin(), {"label", name});
        });
    });
}

void EditCommands::deleteAnnotation() {
    const SequencePtr sequence = navigator.sequence();
    const int index = sequence->annotations->entries()[navigator.selection().entry].feature;
    project.edit(tr("Delete annotation"), sequence,
                 [&](std::vector<Feature> &features) { features.erase(features.begin() + index); });
}

} // namespace seqtrawl::ui
