#include "host/workflow/task_element.h"

#include "host/inner_task.h"
#include "host/workflow/feed.h"
#include "io/paths.h"

#include <algorithm>
#include <utility>

namespace seqtrawl::flow {
namespace {

bool declares(const TaskType &task, std::string_view option) {
    return std::any_of(task.options.begin(), task.options.end(), [&](const Option &o) { return o.name == option; });
}

/// The option that names the files which an element takes from its input instead.
std::optional<std::string> streamedOption(const TaskType &task) {
    for (const char *name : {"target", "reads"}) {
        if (declares(task, name))
            return name;
    }
    return {};
}

void sendResult(ElementContext &context, Result result) {
    if (auto *table = std::get_if<Table>(&result)) {
        context.sendValues(nullptr, std::move(*table));
    } else if (const auto *batch = std::get_if<RecordBatch>(&result)) {
        for (const RecordPtr &record : batch->records)
            context.sendValues(nullptr, record, ownAnnotations(record));
    } else if (auto *placed = std::get_if<MappingBatch>(&result)) {
        Value counts = placed->counts ? Value(*placed->counts) : Value();
        context.sendValues(nullptr, std::move(*placed), std::move(counts));
    } else if (auto *agreed = std::get_if<ConsensusBatch>(&result)) {
        for (Consensus &group : agreed->groups)
            context.sendValues(nullptr, std::make_shared<const Record>(std::move(group.record)),
                               group.alignment.rows.empty() ? Value() : Alignments{std::move(group.alignment)});
    } else {
        throw Error("a workflow cannot pass on results of this kind; run the task from the command line");
    }
}

int64_t readsIn(const Result &result) {
    if (const auto *placed = std::get_if<MappingBatch>(&result))
        return std::ssize(placed->reads);
    int64_t reads = 0;
    for (const Consensus &group : std::get<ConsensusBatch>(result).groups)
        reads += std::ssize(group.strands);
    return reads;
}

HitBatch &hitsIn(Result &result) {
    if (!std::holds_alternative<HitBatch>(result))
        throw Error("with these options the task gives no hits; run it from the command line");
    return std::get<HitBatch>(result);
}

class TaskRunner {
public:
    TaskRunner(ElementContext &context, const TaskType &task, const TaskAdapter &adapter)
        : context(context), task(task), adapter(adapter), port(declares(task, "patterns")) {}

    void run() {
        while (const std::optional<Packet> packet = port > 0 ? context.take(0) : std::nullopt) {
            const Record &record = *context.sequence(*packet);
            patterns.push_back({record.name, record.residues, Message::verbatim(packet->bundle->input.path)});
        }
        if (const Shortcut *shortcut = context.shortcut())
            return runFiles(*shortcut);
        for (std::optional<Packet> next = context.take(port); next; next = next ? next : context.take(port)) {
            const Settings settings = pending ? *pending : context.settings(&*next);
            pending.reset();
            if (context.scripted())
                runGroup(settings, next);
            else
                runStream(settings, next, [this] { return context.take(port); });
        }
    }

private:
    [[nodiscard]] TaskInput blankInput() const {
        return {.settings = Settings(task.options),
                .patterns = patterns,
                .detail = RecordDetail::Length,
                .needsAlignments =
                    task.resultKind == ResultKind::Assignments || context.wanted("msa") || context.alignmentsWanted()};
    }

    void runFiles(const Shortcut &shortcut) {
        const Settings &settings = context.settings();
        TaskInput input = blankInput();
        for (const std::string &path : shortcut.paths)
            input.settings.set(streamedOption(task).value_or(""), path);
        adapter.configure(settings, shortcut.alphabet, input);
        bool first = true; // It tells writers what was searched for, even if nothing is found.
        const auto onResult = [&](Result result) {
            if (task.resultKind != ResultKind::Hits) {
                context.countRecords(readsIn(result), readsIn(result));
                return sendResult(context, std::move(result));
            }
            HitBatch &batch = hitsIn(result);
            int64_t sent = 0;
            for (RecordHits &found : batch.records) {
                if (std::exchange(first, false) || shortcut.everyRecord || !found.hits.empty()) {
                    adapter.sendHits(context, settings, nullptr, tableOf(found.record, batch.info, &found));
                    ++sent;
                }
            }
            context.countRecords(std::ssize(batch.records), sent);
        };
        runInner(task.create(std::move(input)), context.task(), onResult, true);
    }

    /// Scripts run on this thread only, so the messages that share their settings are gathered first.
    void runGroup(const Settings &settings, std::optional<Packet> &next) {
        std::deque<Packet> group;
        const std::vector<std::string> words = settings.arguments();
        while (next) {
            group.push_back(std::move(*next));
            // A message's script must run once, so its settings are kept for the next group.
            if ((next = context.take(port)) && next->bundle != group.back().bundle)
                break;
            if (next && (pending = context.settings(&*next))->arguments() != words)
                break;
            pending.reset();
        }
        const auto supply = [&group]() -> std::optional<Packet> {
            if (group.empty())
                return {};
            Packet packet = std::move(group.front());
            group.pop_front();
            return packet;
        };
        for (std::optional<Packet> first = supply(); first; first = first ? first : supply())
            runStream(settings, first, supply);
    }

    void runStream(const Settings &settings, std::optional<Packet> &next, Feed::Supply supply) {
        if (!next)
            return;
        const bool search = task.resultKind == ResultKind::Hits;
        const auto feed = std::make_shared<Feed>(context, next, *next, std::move(supply), task.resultKind);
        TaskInput input = blankInput();
        input.sequences = feed;
        const std::string path = context.ownInput().path = next->bundle->input.path;
        adapter.configure(settings, feed->alphabet(), input);
        std::shared_ptr<const SearchInfo> info;
        int64_t answered = 0;
        const auto answer = [&](RecordHits *found) {
            const std::optional<Packet> packet = feed->release();
            if (packet)
                adapter.sendHits(context, settings, &*packet, tableOf(context.sequence(*packet), info, found));
            ++answered;
            return packet.has_value();
        };
        runInner(task.create(std::move(input)), context.task(), [&](Result result) {
            if (auto *agreed = std::get_if<ConsensusBatch>(&result))
                nameAfter(path, *agreed);
            if (!search)
                return sendResult(context, std::move(result));
            info = hitsIn(result).info;
            for (RecordHits &found : hitsIn(result).records) {
                while (answered < found.recordIndex)
                    answer(nullptr);
                answer(&found);
            }
        });
        // A search of one region leaves the other records unread.
        while (answer(nullptr) || feed->nextRecord())
            continue;
    }

    static void nameAfter(const std::string &path, ConsensusBatch &batch) {
        for (Consensus &group : batch.groups) {
            group.record.name = nameFromPath(path);
            if (!group.alignment.rows.empty())
                group.alignment.rows.back().name = group.record.name;
        }
    }

    static AnnotationTable tableOf(RecordPtr record, const std::shared_ptr<const SearchInfo> &info, RecordHits *found) {
        AnnotationTable table{std::move(record), info};
        if (!found)
            return table;
        if (found->record->circular != table.record->circular) {
            auto restated = std::make_shared<Record>(*table.record);
            restated->circular = found->record->circular;
            table.record = std::move(restated);
        }
        table.items.reserve(found->hits.size());
        for (Hit &hit : found->hits)
            table.items.push_back({{}, FoundHit{info, table.record, std::move(hit)}});
        return table;
    }

    ElementContext &context;
    const TaskType &task;
    const TaskAdapter &adapter;
    const size_t port;
    std::vector<Pattern> patterns;
    std::optional<Settings> pending;
};

void copySettings(const Settings &element, Alphabet /*targets*/, TaskInput &input) {
    for (const Option &option : element.options()) {
        for (const std::string &value : element.values(option.name))
            input.settings.set(option.name, value);
    }
}

void sendNamedHits(ElementContext &context, const Settings & /*settings*/, const Packet *packet,
                   AnnotationTable table) {
    for (Annotation &item : table.items)
        describeHit(item, "", "pattern_name");
    context.sendValues(packet, std::move(table));
}

Port resultPort(ResultKind kind) {
    if (kind == ResultKind::Hits)
        return {"out-annotations", {{"annotations", SlotType::Hits}}};
    if (kind == ResultKind::Records)
        return {"out-sequence", {{"sequence"}, {"annotations", SlotType::Annotations}}};
    if (kind == ResultKind::Mappings)
        return {"out-mappings", {{"mappings", SlotType::Mappings}}};
    if (kind == ResultKind::Assignments)
        return {"out-mappings", {{"mappings", SlotType::Mappings}, {"table", SlotType::Table}}};
    if (kind == ResultKind::Consensus)
        return {"out-sequence", {{"sequence"}, {"msa", SlotType::Alignment}}};
    return {"out-table", {{"table", SlotType::Table}}};
}

} // namespace

void runTaskOnMessages(ElementContext &context, const TaskType &task, const TaskAdapter &adapter) {
    TaskRunner(context, task, adapter).run();
}

ElementType taskElementType(const TaskType &task) {
    const std::optional<std::string> streamed = streamedOption(task);
    const bool streams = streamed.has_value(), search = task.resultKind == ResultKind::Hits;
    ElementType type{.name = task.name,
                     .label = Message("Task: %1", task.name),
                     .summary = task.summary,
                     .group = ElementType::Group::Task,
                     .output = resultPort(task.resultKind),
                     .carriesSlots = streams && search,
                     .takesShortcut =
                         streams && task.resultKind != ResultKind::Table && task.resultKind != ResultKind::Records};
    if (streams && declares(task, "patterns"))
        type.inputs.push_back({"pattern", {{"sequence"}}, true});
    if (streams)
        type.inputs.push_back({"in-sequence", {{"sequence"}}});
    for (const Option &option : task.options) {
        // Records come with their features.
        if (!option.commandLineOnly && (!streams || (option.name != streamed && option.name != "annotations")))
            type.attributes.push_back(
                {option, option.type == Option::Type::Path ? Attribute::Role::InputFile : Attribute::Role::Setting});
    }
    const auto inputOf = [&task](const Settings &settings) {
        TaskInput input{Settings(task.options), nullptr, {}, RecordDetail::Length};
        copySettings(settings, Alphabet::Dna, input);
        return input;
    };
    type.check = [&task, inputOf](const Settings &settings) { std::ignore = task.create(inputOf(settings)); };
    type.run = [&task, inputOf, streams](ElementContext &context) {
        if (streams)
            return runTaskOnMessages(context, task, {copySettings, sendNamedHits});
        runInner(task.create(inputOf(context.settings())), context.task(),
                 [&context](Result result) { sendResult(context, std::move(result)); });
    };
    return type;
}

} // namespace seqtrawl::flow
