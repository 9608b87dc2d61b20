#include "host/workflow/graph.h"

#include "host/scripting.h"
#include "host/workflow/script_element.h"
#include "io/paths.h"
#include "io/text.h"

#include <algorithm>
#include <filesystem>

namespace seqtrawl::flow {

Graph::Graph(Workflow workflow, const Catalog &catalog, std::string workingFolder)
    : model(std::move(workflow)), places{std::move(workingFolder), model.folder}, stageList(model.elements.size()),
      incoming(model.elements.size()) {
    if (model.elements.empty())
        found.push_back({.text = Message("the workflow has no element; add some")});
    for (const Property &entry : model.otherEntries)
        found.push_back({"", "", entry.line, Message("'%1' is kept, but has no effect", excerpt(entry.name)), true});
    findTypes(catalog);
    for (size_t link = 0; link < model.links.size(); ++link)
        connect(link);
    for (const Binding &binding : model.bindings)
        bind(binding);
    for (size_t stage = 0; stage < stageList.size(); ++stage) {
        if (!stageList[stage].type)
            continue;
        readAttributes(stage);
        checkAttributes(stage);
        checkInputs(stage);
    }
    checkAliases();
    checkOutputs();
}

std::optional<size_t> Graph::indexOf(std::string_view id) const {
    const Element *element = model.find(id);
    return element ? std::optional(element - model.elements.data()) : std::nullopt;
}

void Graph::report(size_t stage, const std::string &attribute, Message text, int line, bool warning) {
    Problem problem = trace(stage, Error(std::move(text)).about(attribute));
    problem.attribute = attribute;
    problem.line = line ? line : problem.line;
    problem.warning = warning;
    found.push_back(std::move(problem));
}

Problem Graph::trace(size_t stage, const Error &error) const {
    const Element &element = model.elements[stage];
    const ElementTypePtr &type = stageList[stage].type;
    Problem problem{element.id, type && type->attribute(error.option) ? error.option : "", element.body.line,
                    error.message};
    for (const Property &property : element.body.children) {
        if (property.name == problem.attribute && property.line > 0)
            problem.line = property.line;
    }
    const auto *inScript = dynamic_cast<const ScriptError *>(&error);
    if (inScript && problem.line > 0)
        problem.line += inScript->line - 1;
    else if (inScript)
        problem.text =
            Message("line %1 of the script: %2", // An editor leaves out the line of the opening brace.
                    inScript->line - int(element.body.valueOf(problem.attribute).starts_with('\n')), problem.text);
    return problem;
}

Message Graph::describe(const Problem &problem) const {
    Message text = problem.text;
    for (const Alias &alias : model.aliases) {
        if (!problem.warning && alias.attribute == Address{problem.element, problem.attribute})
            text = Message("%1 (use --%2 option)", text, alias.flag);
    }
    if (const Element *element = model.find(problem.element)) {
        const std::string name = asLine(element->name);
        text = problem.attribute.empty() ? Message("%1: %2", name, text)
                                         : Message("%1 of %2: %3", excerpt(problem.attribute), name, text);
    }
    return problem.line > 0 ? Message("%1, line %2: %3", model.source, problem.line, text) : text;
}

void Graph::requireValid() const {
    constexpr int kMostShown = 20;
    std::optional<Message> all;
    int count = 0;
    for (const Problem &problem : found) {
        if (!problem.warning && ++count <= kMostShown)
            all = all ? Message("%1\n%2", *all, describe(problem)) : describe(problem);
    }
    if (all)
        throw Error(*all);
}

void Graph::findTypes(const Catalog &catalog) {
    std::map<std::string, ElementTypePtr> included;
    for (const Include &include : model.includes) {
        try {
            included[include.type] = std::make_shared<ElementType>(includedType(include, model));
        } catch (const Error &error) {
            included[include.type] = nullptr;
            found.push_back({.line = include.line, .text = error.message});
            break; // Each may be a large file.
        }
    }
    for (size_t index = 0; index < stageList.size(); ++index) {
        const Element &element = model.elements[index];
        Stage &stage = stageList[index];
        if (included.contains(element.type))
            stage.type = included[element.type];
        else if (element.type.starts_with("Script-"))
            stage.type = std::make_shared<ElementType>(inlineScriptType(element));
        else if (!(stage.type = catalog.find(element.type)))
            report(index, "type",
                   Message("there is no element '%1' in seqtrawl; remove or replace it", excerpt(element.type)));
        for (const Port &port : stage.type ? stage.type->inputs : std::vector<Port>())
            stage.sources.emplace_back(port.contents.size());
    }
}

void Graph::readAttributes(size_t index) {
    const Element &element = model.elements[index];
    Stage &stage = stageList[index];
    std::vector<Option> options;
    for (const Attribute &attribute : stage.type->attributes) {
        options.push_back(attribute.option);
        if (attribute.role == Attribute::Role::Inputs)
            stage.inputs = inputEntries(element, attribute.option.name);
    }
    stage.settings = Settings(std::move(options));
    for (const Property &property : element.body.children) {
        const Attribute *attribute = stage.type->attribute(property.name);
        const bool raw = property.form == Property::Form::Raw;
        try {
            if (!attribute) {
                report(index, property.name, Message("%1 has no such attribute, so it is ignored", element.type),
                       property.line, true);
            } else if (raw && trimmed(property.value).empty()) {
                continue;
            } else if (attribute->role == Attribute::Role::Script) {
                stage.settings.set(property.name, property.value);
                checkScriptSyntax(property.value);
            } else if (raw) {
                stage.scripts.push_back(property);
                checkScriptSyntax(property.value);
            } else if (attribute->role != Attribute::Role::Inputs) {
                if (property.form != Property::Form::Plain)
                    throw Error("it takes one value, not a list of files");
                setAttribute(stage.settings, *attribute, property.value, places);
            }
        } catch (Error &error) {
            error.option = property.name;
            found.push_back(trace(index, error));
        }
    }
}

void Graph::checkAttributes(size_t index) {
    const Stage &stage = stageList[index];
    for (const Attribute &attribute : stage.type->attributes) {
        const std::string &name = attribute.option.name;
        if (attribute.role == Attribute::Role::Script && !stage.settings.has(name))
            report(index, name, Message("the script is empty; write one"));
        if (attribute.role != Attribute::Role::Inputs)
            continue;
        const auto named = [&](const Property &script) { return script.name == name; };
        if (stage.inputs.empty() && std::none_of(stage.scripts.begin(), stage.scripts.end(), named))
            report(index, name, Message("Required parameter has no datasets specified: Input file(s)"));
        for (const InputEntry &entry : stage.inputs) {
            try {
                std::error_code ignored;
                const std::string path = places.input(entry.path);
                if (entry.path.empty())
                    throw Error("an entry names no file; write file:PATH or dir:PATH");
                if (!std::filesystem::is_directory(path, ignored))
                    requireReadable(path);
            } catch (const Error &error) {
                report(index, name, error.message, entry.line);
            }
        }
    }
    try {
        if (stage.type->check && stage.scripts.empty())
            stage.type->check(stage.settings);
    } catch (const Error &error) {
        found.push_back(trace(index, error));
    }
}

void Graph::checkAliases() {
    const auto isFlagLetter = [](char c) { return isLetter(c) || isDigit(c) || c == '-' || c == '_' || c == '.'; };
    std::map<std::string, int> uses{{"help", 1}};
    for (const Alias &alias : model.aliases) {
        const int line = alias.entry.line;
        const std::optional<size_t> stage = findStage(alias.attribute.element, line);
        if (!stage)
            continue;
        if (alias.flag.starts_with('-') || !std::all_of(alias.flag.begin(), alias.flag.end(), isFlagLetter))
            report(*stage, alias.attribute.part,
                   Message("a flag is made of letters, digits and dashes; rename '%1'", excerpt(alias.flag)), line);
        else if (++uses[alias.flag] > 1)
            report(*stage, alias.attribute.part, Message("the flag --%1 is taken; rename it", alias.flag), line);
        else if (const ElementTypePtr &type = stageList[*stage].type; !type->attribute(alias.attribute.part))
            report(*stage, alias.attribute.part,
                   Message("%1 has no such attribute, so --%2 has no effect", type->name, alias.flag), line, true);
    }
}

void Graph::checkOutputs() {
    std::map<std::string, size_t> writers;
    for (size_t index = 0; index < stageList.size(); ++index) {
        const Stage &stage = stageList[index];
        for (size_t a = 0; stage.type && a < stage.type->attributes.size(); ++a) {
            const std::string &name = stage.type->attributes[a].option.name;
            if (stage.type->attributes[a].role != Attribute::Role::OutputFile || !stage.settings.has(name))
                continue;
            const std::string path = stage.settings.text(name);
            std::error_code ignored;
            const auto [first, fresh] =
                writers.emplace(std::filesystem::absolute(path, ignored).lexically_normal(), index);
            if (!fresh && path != "/dev/null")
                report(index, name,
                       Message("%1 writes %2 too; give one of them another file", model.elements[first->second].name,
                               path));
        }
    }
}

} // namespace seqtrawl::flow
