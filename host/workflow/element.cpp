#include "host/workflow/element.h"

#include "io/paths.h"
#include "io/text.h"

namespace seqtrawl::flow {
namespace {

/// Case does not matter in a choice, and a whole number may be written 10.0.
std::string usualSpelling(const Option &option, const std::string &text) {
    const std::string upper = upperCase(text);
    if (isSwitch(option))
        return upper == "TRUE" || text == "1" ? "true" : upper == "FALSE" || text == "0" ? "false" : text;
    for (const std::string &choice : option.choices) {
        if (upperCase(choice) == upper)
            return choice;
    }
    const size_t point = text.find('.');
    if (option.type == Option::Type::Integer && text.find_last_not_of('0') == point)
        return text.substr(0, point);
    return text;
}

} // namespace

const RecordPtr &ElementContext::sequence(const Packet &packet) const {
    const auto *record = get<RecordPtr>(packet, "sequence");
    if (!record)
        throw Error("a message came without a sequence; check what the slot 'sequence' is bound to");
    return *record;
}

AnnotationTable ElementContext::annotations(const Packet &packet) const {
    AnnotationTable all;
    for (size_t i = 0; const auto *table = get<AnnotationTable>(packet, "annotations", i); ++i) {
        all.record = all.record ? all.record : table->record;
        all.search = all.search ? all.search : table->search;
        all.items.insert(all.items.end(), table->items.begin(), table->items.end());
    }
    return all;
}

const Attribute *ElementType::attribute(std::string_view called) const {
    for (const Attribute &candidate : attributes) {
        if (candidate.option.name == called)
            return &candidate;
    }
    return nullptr;
}

Attribute choiceAttribute(std::string name, Message help, std::vector<std::string> choices) {
    return {{.name = std::move(name),
             .type = Option::Type::Choice,
             .help = std::move(help),
             .fallback = choices.front(),
             .choices = std::move(choices)}};
}

Attribute switchAttribute(std::string name, Message help, bool on) {
    Attribute attribute = choiceAttribute(std::move(name), std::move(help), {"true", "false"});
    attribute.option.fallback = on ? "true" : "false";
    return attribute;
}

bool isSwitch(const Option &option) {
    return option.type == Option::Type::Flag || option.choices == std::vector<std::string>{"true", "false"};
}

bool isOn(const Settings &settings, std::string_view name) {
    return settings.text(name) == "true";
}

void setAttribute(Settings &settings, const Attribute &attribute, const std::string &text, const Folders &folders) {
    const Option &option = attribute.option;
    settings.unset(option.name);
    try {
        for (const std::string_view part : option.repeats ? split(text, ';') : std::vector<std::string_view>{text}) {
            if (part.empty())
                continue;
            std::string value(part);
            value = usualSpelling(option, attribute.respell ? attribute.respell(value) : value);
            if (const std::optional<Message> wanted = unmetNeed(option, value))
                throw Error("Incorrect value '%1'; give %2", excerpt(part), *wanted);
            if (option.type == Option::Type::Path)
                value = attribute.role == Attribute::Role::OutputFile ? folders.output(value) : folders.input(value);
            if (attribute.role == Attribute::Role::InputFile)
                requireReadable(value);
            settings.set(option.name, value);
        }
    } catch (Error &error) {
        error.option = option.name;
        throw;
    }
}

} // namespace seqtrawl::flow
