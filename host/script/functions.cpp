#include "host/script/functions.h"

#include "core/genetic_code.h"
#include "host/inner_task.h"
#include "host/registry.h"
#include "host/workflow/extract.h"
#include "host/workflow/hit_stream.h"
#include "io/patterns.h"
#include "io/result_file.h"
#include "io/sequence_file.h"
#include "io/text.h"

#include <QJSValueIterator>

#include <algorithm>

namespace seqtrawl::script {
namespace {

MessageSink warningsOf(TaskContext &context) {
    return [&context](const Message &message) { context.warn(message); };
}

/// `minScore` stands for `min-score`.
std::string optionName(const QString &property) {
    std::string name;
    for (const char c : property.toStdString())
        name += c >= 'A' && c <= 'Z' ? std::string{'-', char(c - 'A' + 'a')} : std::string(1, c);
    return name;
}

TaskInput searchInput(const TaskType &type, const QJSValue &arguments) {
    TaskInput input{Settings(type.options)};
    std::vector<RecordPtr> records;
    for (const QJSValue &target : itemsOf(arguments.property(0))) {
        if (target.isString())
            input.settings.set("target", textOf(target));
        else
            records.push_back(Converter::toRecord(target));
    }
    if (!records.empty() && input.settings.has("target"))
        throw Error("give search() either files or sequences, not both");
    if (!input.settings.has("target")) {
        input.sequences = sourceOf(std::move(records));
        input.detail = RecordDetail::Residues;
    } else {
        input.detail = RecordDetail::Length;
    }
    for (const QJSValue &pattern : itemsOf(arguments.property(1))) {
        if (pattern.isString())
            input.patterns.push_back(typedPattern(textOf(pattern), Message::verbatim("search()")));
        else if (pattern.isObject())
            input.patterns.push_back({textOf(pattern.property("name")), Converter::toRecord(pattern)->residues});
    }
    for (QJSValueIterator option(arguments.property(2)); option.next();) {
        for (const QJSValue &value : itemsOf(option.value()))
            input.settings.set(optionName(option.name()), textOf(value));
    }
    return input;
}

std::vector<flow::Annotation> findHits(const TaskType &type, const QJSValue &arguments, TaskContext &context) {
    std::vector<flow::Annotation> hits;
    runInner(type.create(searchInput(type, arguments)), context, [&](Result result) {
        if (!std::holds_alternative<HitBatch>(result))
            throw Error("with these options the search gives no hits; run it from the command line");
        auto &[info, records] = std::get<HitBatch>(result);
        for (RecordHits &found : records) {
            for (Hit &hit : found.hits) {
                hits.push_back({{}, flow::FoundHit{info, found.record, std::move(hit)}});
                flow::describeHit(hits.back(), "", "pattern_name");
            }
        }
    });
    return hits;
}

void writeItems(const std::string &path, const QJSValue &items, std::string format, TaskContext &context) {
    const bool sequences = items.property(0).hasProperty("residues");
    const ResultKind kind = sequences ? ResultKind::Records : ResultKind::Hits;
    if (format.empty())
        format = formatOfPath(path).value_or(outputFormats(kind).front().name);
    ResultFile file(kind, format, path, warningsOf(context));
    if (sequences) {
        for (const QJSValue &item : itemsOf(items))
            file.write(RecordBatch{{Converter::toRecord(item)}});
        return file.finish();
    }
    flow::HitStream stream(file);
    const flow::AnnotationTable table = Converter::toTable(items);
    for (const flow::Annotation &item : table.items) {
        if (file.detail() == RecordDetail::Residues && item.found && item.found->record->residues.empty())
            throw Error("%1 holds the targets' letters, which a search of files does not keep; search what "
                        "seqtrawl.read() gives",
                        format);
    }
    stream.add(table);
    stream.finish();
    file.finish();
}

} // namespace

Functions sequenceFunctions(Converter &converter, TaskContext &context) {
    const auto basesIn = [](const QJSValue &arguments) {
        const RecordPtr record = Converter::toRecord(arguments.property(0));
        flow::requireBases(*record);
        return Record{record->name, record->description, Alphabet::Dna, record->circular, {}, 0, record->residues};
    };
    Functions functions;
    functions["print"] = [&context](const QJSValue &arguments) {
        publishLine(context, textOf(arguments.property(0)));
        return QJSValue();
    };
    functions["sequenceFromText"] = [&converter](const QJSValue &arguments) {
        std::string letters = textOf(arguments.property(0));
        std::erase_if(letters, [](char c) { return isBlank(c); });
        const Alphabet alphabet = guessAlphabet(letters);
        return converter.sequence(*flow::makeRecord(textOf(arguments.property(1)), std::move(letters), alphabet));
    };
    functions["complement"] = [&converter, basesIn](const QJSValue &arguments) {
        Record record = basesIn(arguments);
        record.residues = reverseComplement(record.residues);
        if (!arguments.property(1).toBool())
            std::reverse(record.residues.begin(), record.residues.end());
        return converter.sequence(record);
    };
    functions["translate"] = [&converter, basesIn](const QJSValue &arguments) {
        Record record = basesIn(arguments);
        record.residues.erase(0, arguments.property(1).toUInt());
        const GeneticCode &code = GeneticCode::byId(arguments.property(2).toInt());
        return converter.sequence(*flow::makeRecord(record.name, code.translate(record.residues), Alphabet::Protein));
    };
    functions["regions"] = [&converter](const QJSValue &arguments) {
        const RecordPtr record = Converter::toRecord(arguments.property(0));
        QJSValue regions = converter.array();
        quint32 count = 0;
        for (const flow::Annotation &item : Converter::toTable(arguments.property(1)).items) {
            for (const RecordPtr &region : flow::extract(*record, item.feature, {.complement = true}))
                regions.setProperty(count++, converter.sequence(*region));
        }
        return regions;
    };
    return functions;
}

Functions fileFunctions(Converter &converter, TaskContext &context, const Registry &registry) {
    Functions functions;
    functions["read"] = [&](const QJSValue &arguments) {
        QJSValue sequences = converter.array();
        quint32 count = 0;
        SequenceFile file(textOf(arguments.property(0)), warningsOf(context));
        for (const RecordPtr &record : file.wholeRecords(context.stopToken())) {
            QJSValue sequence = converter.sequence(*record);
            sequence.setProperty("annotations", converter.annotations(flow::ownAnnotations(record).items));
            sequences.setProperty(count++, sequence);
        }
        return sequences;
    };
    functions["search"] = [&](const QJSValue &arguments) {
        return converter.annotations(findHits(registry.taskType("search"), arguments, context));
    };
    functions["write"] = [&context](const QJSValue &arguments) {
        writeItems(textOf(arguments.property(0)), arguments.property(1), textOf(arguments.property(2)), context);
        return QJSValue();
    };
    return functions;
}

} // namespace seqtrawl::script
