#include "io/sequence_file.h"
#include "io/text.h"
#include "plugin/elements/elements.h"

#include <filesystem>

namespace seqtrawl::flow {
namespace {

void appendTo(Record &merged, Record record, int64_t gap) {
    merged.residues.append(size_t(gap), record.alphabet == Alphabet::Dna ? 'N' : 'X');
    const int64_t shift = std::ssize(merged.residues);
    for (Feature &feature : record.features) {
        for (LocationPart &part : feature.location.parts)
            part.range = {part.range.begin + shift, part.range.end + shift};
        if (!feature.location.parts.empty())
            feature.location.written.clear();
        merged.features.push_back(std::move(feature));
    }
    merged.residues += record.residues;
    merged.length = std::ssize(merged.residues);
    merged.circular = false;
    merged.qualities.clear();
}

class SequenceReader {
public:
    explicit SequenceReader(ElementContext &context)
        : context(context), settings(context.settings()), accession(settings.text("accept-accession")),
          wantsFeatures(context.wanted("annotations")), wantsPath(context.wanted("url")),
          wantsDataset(context.wanted("dataset")) {
        if (settings.has("alphabet"))
            stated = settings.text("alphabet") == "dna" ? Alphabet::Dna : Alphabet::Protein;
    }

    void run() {
        const std::vector<InputEntry> entries = context.files();
        const std::vector<int64_t> sizes = survey(entries);
        for (size_t i = 0; i < entries.size(); ++i) {
            context.ownInput().path = entries[i].path;
            SequenceFile file(entries[i].path, [this](const Message &message) { context.task().warn(message); });
            readFile(file, entries[i], sizes[i]);
            passedLetters += sizes[i];
        }
    }

private:
    /// A search chooses its back end by the size of its targets, and a table its columns by their having features.
    std::vector<int64_t> survey(const std::vector<InputEntry> &entries) {
        InputFacts &facts = context.ownInput();
        std::vector<int64_t> sizes(entries.size());
        bool known = true;
        for (size_t i = 0; i < entries.size(); ++i) {
            throwIfCancelled(stop);
            std::error_code ignored;
            if (!std::filesystem::is_regular_file(entries[i].path, ignored)) {
                known = false;
                continue;
            }
            SequenceFile file(entries[i].path, {});
            facts.annotated = facts.annotated || file.annotated();
            totalLetters += sizes[i] = file.sizeHint().value_or(0);
        }
        facts.letters = known ? std::optional(totalLetters) : std::nullopt;
        return sizes;
    }

    void readFile(SequenceFile &file, const InputEntry &entry, int64_t letters) {
        if (!file.hasResidues() && !file.annotated())
            throw Error("%1 holds no sequence; check that it was saved or downloaded whole", entry.path)
                .about("url-in");
        const int64_t limit = settings.number("sequence-count-limit").value_or(0);
        const bool merging = settings.text("mode") == "1";
        std::optional<Record> merged;
        for (int64_t count = 0; limit == 0 || count < limit;) {
            std::optional<Record> record = file.nextRecord();
            if (!record)
                break;
            throwIfCancelled(stop);
            if (!accession.empty() && record->name != accession && !record->name.starts_with(accession + '.'))
                continue;
            readLetters(file, *record);
            if (count++ % 256 == 0 || record->length > 1000)
                context.ownInput().progress = (double(passedLetters) + file.progress() * double(letters)) /
                                              double(std::max<int64_t>(totalLetters, 1));
            if (merged)
                appendTo(*merged, std::move(*record), settings.number("merge-gap").value_or(0));
            else if (merging)
                merged = std::move(record);
            else
                send(std::move(*record), entry);
        }
        if (merged)
            send(std::move(*merged), entry);
    }

    void readLetters(SequenceFile &file, Record &record) {
        file.complete(record, stop);
        record.alphabet = stated.value_or(record.alphabet);
        try {
            if (record.alphabet == Alphabet::Dna)
                file.requireNucleotides();
        } catch (const Error &error) {
            throw Error("Incorrect value of a letter: %1", error.message).about("alphabet");
        }
    }

    void send(Record whole, const InputEntry &entry) {
        RecordPtr record = std::make_shared<Record>(std::move(whole));
        Value features = wantsFeatures ? ownAnnotations(record) : Value();
        context.sendValues(nullptr, std::move(record), std::move(features), wantsPath ? entry.path : Value(),
                           wantsDataset ? entry.dataset : Value());
    }

    ElementContext &context;
    const std::stop_token stop = context.task().stopToken();
    const Settings settings;
    const std::string accession;
    const bool wantsFeatures, wantsPath, wantsDataset;
    std::optional<Alphabet> stated;

    int64_t totalLetters = 0;
    int64_t passedLetters = 0;
};

} // namespace

ElementType readSequenceType() {
    using Type = Option::Type;
    return {
        .name = "read-sequence",
        .label = Message("Read sequences"),
        .summary = Message("Reads files or folders in any sequence format, and sends a message for each record."),
        .group = ElementType::Group::Read,
        .output = Port{"out-sequence",
                       {{"sequence"},
                        {"annotations", SlotType::Annotations},
                        {"url", SlotType::Text},
                        {"dataset", SlotType::Text}}},
        .attributes =
            {
                {{.name = "url-in", .help = Message("the files and folders to read")}, Attribute::Role::Inputs},
                choiceAttribute("mode", Message("0 sends each record, and 1 merges the records of a file"), {"0", "1"}),
                {{"merge-gap", Type::Integer, Message("the N or X letters between merged records"), "10", 0,
                  1'000'000}},
                {{"sequence-count-limit", Type::Integer, Message("the most records to take from a file; 0 takes all"),
                  "0"}},
                {{.name = "accept-accession", .help = Message("take only the records of this name")}},
                {{.name = "alphabet",
                  .type = Type::Choice,
                  .help = Message("by default the format and the letters decide"),
                  .choices = {"dna", "protein"}}},
            },
        .run = [](ElementContext &context) { SequenceReader(context).run(); },
        .readsPlainly =
            [](const Settings &settings) {
                return settings.text("mode") == "0" && settings.number("sequence-count-limit") == 0 &&
                       !settings.has("accept-accession") && !settings.has("alphabet");
            }};
}

std::vector<ElementType> builtInElements(const Registry &registry) {
    std::vector<ElementType> types{readSequenceType(), searchElementType(registry)};
    for (const std::vector<ElementType> &group : {filterTypes(), sequenceTypes(), writerTypes()})
        types.insert(types.end(), group.begin(), group.end());
    return types;
}

} // namespace seqtrawl::flow
