#include "core/genetic_code.h"
#include "host/workflow/extract.h"
#include "io/text.h"
#include "plugin/elements/elements.h"

#include <algorithm>

namespace seqtrawl::flow {
namespace {

constexpr std::string_view kCodePrefix = "NCBI-GenBank #";

/// The genetic code that a feature was found or annotated with.
std::optional<int> statedCode(const Annotation &item) {
    if (item.found)
        return item.found->search->geneticCode;
    return parseCount(item.feature.value("transl_table"));
}

void extractAnnotated(ElementContext &context, const Packet &packet, const Settings &settings) {
    const ExtractSettings how{isOn(settings, "complement"), isOn(settings, "split-joined-annotations"),
                              settings.number("extend-left").value_or(0), settings.number("extend-right").value_or(0),
                              settings.number("merge-gap-length").value_or(0)};
    const Record &record = *context.sequence(packet);
    for (const Annotation &item : context.annotations(packet).items) {
        for (const RecordPtr &region : extract(record, item.feature, how)) {
            auto named = std::make_shared<Record>(*region);
            named->description = nameOf(item.feature);
            if (isOn(settings, "translate") && record.alphabet == Alphabet::Dna) {
                named->residues.erase(
                    0,
                    size_t(std::clamp<int64_t>(parseCount(item.feature.value("codon_start")).value_or(1), 1, 3) - 1));
                named->residues = GeneticCode::byId(statedCode(item).value_or(1)).translate(named->residues);
                named->length = std::ssize(named->residues);
                named->alphabet = Alphabet::Protein;
            }
            context.sendValues(&packet, RecordPtr(std::move(named)));
        }
    }
}

void turnSequence(ElementContext &context, const Packet &packet, const Settings &settings) {
    const Record &record = *context.sequence(packet);
    const std::string operation = settings.text("op-type");
    std::string letters = record.residues;
    if (operation != "nocompl") {
        requireBases(record);
        letters = reverseComplement(letters);
    }
    if (operation != "reverse-complement")
        std::reverse(letters.begin(), letters.end());
    context.sendValues(
        &packet,
        std::make_shared<const Record>(Record{
            record.name, record.description, record.alphabet, record.circular, {}, record.length, std::move(letters)}));
}

void translateSequence(ElementContext &context, const Packet &packet, const Settings &settings) {
    const Record &record = *context.sequence(packet);
    requireBases(record);
    std::optional<int64_t> id;
    for (size_t i = 0; !id && isOn(settings, "auto-translation") && i < record.features.size(); ++i)
        id = parseCount(record.features[i].value("transl_table"));
    const GeneticCode &code =
        GeneticCode::byId(id ? int(*id) : std::stoi(settings.text("genetic-code").substr(kCodePrefix.size())));
    const std::string frames = settings.text("pos-2-translate");
    size_t offset = 0;
    for (const char *frame : {"first", "second", "third"}) {
        if (frames == "all" || frames == frame) {
            std::string letters =
                code.translate(std::string_view(record.residues).substr(std::min(offset, record.residues.size())));
            context.sendValues(
                &packet, makeRecord(record.name + "_frame" + std::to_string(offset + 1), letters, Alphabet::Protein),
                letters);
        }
        ++offset;
    }
}

auto forEachMessage(void (*handle)(ElementContext &, const Packet &, const Settings &)) {
    return [handle](ElementContext &context) {
        while (const std::optional<Packet> packet = context.take())
            handle(context, *packet, context.settings(&*packet));
    };
}

Attribute geneticCodeAttribute() {
    std::vector<std::string> names;
    for (const GeneticCode &code : GeneticCode::all())
        names.push_back(std::string(kCodePrefix) + std::to_string(code.id));
    Attribute attribute = choiceAttribute("genetic-code", Message("NCBI's translation table"), std::move(names));
    attribute.respell = [](const std::string &text) {
        return parseCount(text) ? std::string(kCodePrefix) + text : text;
    };
    return attribute;
}

} // namespace

std::vector<ElementType> sequenceTypes() {
    const auto count = [](const char *name, Message help) {
        return Attribute{{name, Option::Type::Integer, std::move(help), "0", 0, 10'000'000}};
    };
    const Port in{"in-sequence", {{"sequence"}}}, out{"out-sequence", {{"sequence"}}};
    return {
        {.name = "extract-annotated-sequence",
         .label = Message("Extract annotated sequences"),
         .summary = Message("Sends the letters under each annotation or hit as a sequence of its own."),
         .inputs = {{"in-sequence",
                     {{"sequence"}, {"annotations", SlotType::Annotations, Slot::Need::Required, true}}}},
         .output = out,
         .attributes =
             {
                 switchAttribute("complement", Message("read a minus-strand annotation along its own strand"), false),
                 switchAttribute("translate", Message("translate the bases"), false),
                 switchAttribute("split-joined-annotations",
                                 Message("send each part of a joined annotation on its own"), false),
                 count("extend-left", Message("add this many residues on the left")),
                 count("extend-right", Message("add this many residues on the right")),
                 count("merge-gap-length", Message("the N or X letters between joined parts")),
             },
         .run = forEachMessage(extractAnnotated)},
        {.name = "reverse-complement",
         .label = Message("Reverse complement"),
         .summary = Message("Reverses and complements each sequence."),
         .inputs = {in},
         .output = out,
         .attributes = {choiceAttribute("op-type", Message("nocompl only reverses, and norev only complements"),
                                        {"reverse-complement", "nocompl", "norev"})},
         .run = forEachMessage(turnSequence)},
        {.name = "sequence-translation",
         .label = Message("Translate"),
         .summary = Message("Translates each sequence, and sends a protein for each frame of the plus strand."),
         .inputs = {in},
         .output = Port{"out-sequence", {{"sequence"}, {"text", SlotType::Text}}},
         .attributes =
             {
                 choiceAttribute("pos-2-translate", Message("the frames to translate"),
                                 {"all", "first", "second", "third"}),
                 switchAttribute("auto-translation",
                                 Message("take the genetic code that the record's features name, if any"), true),
                 geneticCodeAttribute(),
             },
         .run = forEachMessage(translateSequence)},
    };
}

} // namespace seqtrawl::flow
