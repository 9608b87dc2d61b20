#include "host/workflow/script_element.h"

#include "host/scripting.h"
#include "host/workflow/uwl.h"
#include "io/text.h"

#include <QXmlStreamReader>

#include <algorithm>
#include <filesystem>
#include <set>

namespace seqtrawl::flow {
namespace {

/// Marks a variable as a number, which unlike an option may be written 1e-9.
constexpr const char *kNumberName = "NUMBER";

struct ScriptSlot {
    std::string_view name;
    std::string_view declared; ///< In a .usa file.
    SlotType type;
};

constexpr ScriptSlot kScriptSlots[] = {{"sequence", "seq", SlotType::Sequence},
                                       {"annotations", "ann_table", SlotType::Annotations},
                                       {"msa", "malignment", SlotType::Alignment},
                                       {"text", "string", SlotType::Text},
                                       {"url", "url", SlotType::Text},
                                       {"dataset", "dataset", SlotType::Text}};

const ScriptSlot *findScriptSlot(std::string_view name) {
    for (const ScriptSlot &slot : kScriptSlots) {
        if (slot.name == name || slot.declared == name)
            return &slot;
    }
    return nullptr;
}

std::vector<std::string> variablesOf(const std::string &prefix, std::string_view slot) {
    return {prefix + std::string(slot), prefix + std::string(findScriptSlot(slot)->declared)};
}

/// As a whole word, outside lines of comment.
bool mentions(std::string_view script, std::string_view word) {
    const auto inName = [](char c) { return isLetter(c) || isDigit(c) || c == '_'; };
    for (const std::string_view line : split(script, '\n')) {
        for (size_t at = line.find(word); at < line.size() && !trimmed(line).starts_with("//");
             at = line.find(word, at + 1)) {
            const size_t end = at + word.size();
            if ((at == 0 || !inName(line[at - 1])) && (end == line.size() || !inName(line[end])))
                return true;
        }
    }
    return false;
}

bool isNumber(const std::string &text) {
    bool numeric = false;
    QByteArray::fromStdString(text).toDouble(&numeric);
    return numeric;
}

std::string withLetter(std::string name, char forSeparators) {
    std::replace_if(
        name.begin(), name.end(), [](char c) { return c == ' ' || c == '-'; }, forSeparators);
    return name;
}

/// The values of each output slot, or nothing if the message is dropped.
std::optional<std::vector<std::vector<Value>>> readOutputs(ScriptEngine &engine, const std::vector<Slot> &outputs) {
    std::vector<std::vector<Value>> columns;
    for (const Slot &slot : outputs) {
        std::vector<Value> &column = columns.emplace_back();
        for (const std::string &variable : variablesOf("out_", slot.name)) {
            std::optional<std::vector<Value>> values;
            try {
                values = engine.get(variable, slot.type);
            } catch (const Error &error) {
                throw Error("%1: %2", variable, error.message);
            }
            if (!values)
                return {};
            if (!values->empty())
                column = std::move(*values);
        }
    }
    return columns;
}

void runOnMessage(ElementContext &context, ScriptEngine &engine, const ElementType &type, const Packet &packet) {
    const Settings &settings = context.settings(&packet);
    const std::string script = settings.text("script");
    for (const Option &option : settings.options()) {
        if (option.name != "script")
            engine.set(withLetter(option.name, '_'), settings.text(option.name),
                       isSwitch(option)                  ? Option::Type::Flag
                       : option.valueName == kNumberName ? Option::Type::Decimal
                                                         : option.type);
    }
    const AnnotationTable given = context.annotations(packet);
    for (const Slot &slot : type.inputs[0].contents) {
        const Value *value = context.value(packet, slot.name);
        for (const std::string &variable : variablesOf("in_", slot.name)) {
            if (contains(script, variable))
                engine.set(variable, slot.list ? given : value ? *value : Value());
        }
    }
    const std::vector<Slot> outputs = type.output.value_or(Port()).contents;
    for (const Slot &slot : outputs) {
        for (const std::string &variable : variablesOf("out_", slot.name))
            engine.set(variable, Value());
    }
    engine.run(script);
    const auto columns = readOutputs(engine, outputs);
    if (!columns)
        return;
    size_t messages = outputs.empty();
    for (const std::vector<Value> &column : *columns)
        messages = std::max(messages, column.size());
    for (size_t i = 0; i < messages; ++i) {
        std::vector<Value> row;
        for (const std::vector<Value> &column : *columns) {
            row.push_back(column.empty() ? Value() : column[std::min(i, column.size() - 1)]);
            if (auto *table = std::get_if<AnnotationTable>(&row.back()))
                *table = {given.record, given.search, std::move(table->items)};
        }
        context.send(&packet, row);
    }
}

Slot slotOf(const ScriptSlot &slot) {
    return {std::string(slot.name), slot.type, Slot::Need::Required, slot.type == SlotType::Annotations};
}

ElementType scriptType(const std::string &name, std::vector<Slot> inputs, std::vector<Slot> outputs,
                       std::vector<Attribute> variables) {
    ElementType type{.name = name,
                     .label = Message("Script"),
                     .summary = Message("Runs JavaScript on each message. It reads in_sequence or in_annotations, and "
                                        "sets out_sequence or out_annotations; null drops the message."),
                     .inputs = {{"in", std::move(inputs)}},
                     .output = Port{"out", std::move(outputs)},
                     .attributes = std::move(variables)};
    type.attributes.push_back({{.name = "script", .help = Message("the JavaScript to run")}, Attribute::Role::Script});
    type.run = [type](ElementContext &context) {
        const std::unique_ptr<ScriptEngine> engine = makeScriptEngine(context.task());
        while (const std::optional<Packet> packet = context.take()) {
            try {
                runOnMessage(context, *engine, type, *packet);
            } catch (Error &error) {
                error.option = error.option.empty() ? "script" : error.option;
                throw;
            }
        }
    };
    return type;
}

Attribute variableAttribute(const std::string &name, const QString &type) {
    const Message help("the variable %1 of the script", withLetter(name, '_'));
    if (type.startsWith("bool", Qt::CaseInsensitive))
        return switchAttribute(name, help, false);
    if (type.compare("number", Qt::CaseInsensitive) != 0)
        return {{.name = name, .help = help}};
    return {{.name = name, .help = help, .fallback = "0", .valueName = kNumberName},
            Attribute::Role::Setting,
            [](const std::string &text) {
                if (!isNumber(text))
                    throw Error("Incorrect value '%1'; give a number", excerpt(text));
                return text;
            }};
}

ElementType declaredType(const std::string &text, const std::string &path, const std::string &name) {
    std::vector<Slot> inputs, outputs;
    std::vector<Attribute> variables;
    std::string label, summary;
    bool actor = false;
    QXmlStreamReader xml(QString::fromStdString(text));
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const auto value = [&xml](const char *key) { return xml.attributes().value(key).toString().toStdString(); };
        const QStringView tag = xml.name();
        actor = actor || tag == u"Actor";
        if (tag == u"In-Slots" || tag == u"Out-Slots") {
            const ScriptSlot *slot = findScriptSlot(value("Slot"));
            if (!slot)
                throw Error("%1, line %2: a slot cannot be '%3'; give seq, ann_table, malignment or string", path,
                            xml.lineNumber(), excerpt(value("Slot")));
            std::vector<Slot> &list = tag == u"In-Slots" ? inputs : outputs;
            std::erase_if(list, [&](const Slot &other) { return other.name == slot->name; });
            list.push_back(slotOf(*slot));
        } else if (tag == u"Attribute") {
            variables.push_back(
                variableAttribute(withLetter(value("Name"), '-'), QString::fromStdString(value("Type"))));
        } else if (tag == u"Element-name") {
            label = value("Name");
        } else if (tag == u"Element-description") {
            summary = value("Description");
        }
    }
    if (xml.hasError() || !actor)
        throw Error("%1, line %2: this declares no script element (%3); only .usa files can be included", path,
                    xml.lineNumber(), xml.hasError() ? xml.errorString().toStdString() : "<Actor>");
    ElementType type = scriptType(name, std::move(inputs), std::move(outputs), std::move(variables));
    type.label = Message::verbatim(label);
    type.summary = Message::verbatim(summary);
    return type;
}

bool isWorkflowText(std::string_view text) {
    return trimmed(text).starts_with('#');
}

/// Follows first includes, to tell a loop from a plain sub-workflow.
[[noreturn]] void refuseWorkflow(const std::string &path, const std::string &includer) {
    constexpr size_t kMostFollowed = 16;
    std::error_code ignored;
    std::set<std::string> seen{std::filesystem::canonical(includer, ignored)};
    for (std::string next = path; seen.size() <= kMostFollowed && isWorkflowText(readSmallText(next));) {
        if (!seen.insert(std::filesystem::canonical(next, ignored)).second)
            throw Error("%1 includes itself, so the include is recursive; remove it", next);
        const Workflow inner = loadWorkflow(next);
        if (inner.includes.empty())
            break;
        next = Folders{inner.folder}.input(inner.includes[0].path);
    }
    throw Error("%1 is a workflow, and only .usa files can be included; copy its elements into this one", path);
}

} // namespace

std::string_view usualSlotName(std::string_view name) {
    const ScriptSlot *slot = findScriptSlot(name);
    return slot ? slot->name : name;
}

ElementType inlineScriptType(const Element &element) {
    const std::string script = element.body.valueOf("script");
    std::vector<Slot> inputs, outputs;
    for (const ScriptSlot &slot : kScriptSlots) {
        const auto mentioned = [&](const char *prefix) {
            const std::vector<std::string> names = variablesOf(prefix, slot.name);
            return mentions(script, names[0]) || mentions(script, names[1]);
        };
        if (mentioned("in_"))
            inputs.push_back(slotOf(slot));
        if (mentioned("out_"))
            outputs.push_back(slotOf(slot));
    }
    std::vector<Attribute> variables;
    for (const Property &property : element.body.children) {
        const bool numeric = isNumber(property.value);
        const bool logical = property.value == "true" || property.value == "false";
        if (property.name != "script")
            variables.push_back(variableAttribute(property.name, numeric ? "number" : logical ? "bool" : "string"));
    }
    return scriptType(element.type, std::move(inputs), std::move(outputs), std::move(variables));
}

ElementType includedType(const Include &include, const Workflow &workflow) {
    const std::string path = Folders{workflow.folder, "."}.input(include.path);
    const std::string text = readSmallText(path);
    if (isWorkflowText(text))
        refuseWorkflow(path, workflow.source);
    return declaredType(text, path, include.type);
}

} // namespace seqtrawl::flow
