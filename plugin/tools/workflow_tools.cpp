#include "host/workflow/engine.h"
#include "host/workflow/uwl.h"
#include "io/text.h"
#include "plugin/tools/tools.h"

#include <algorithm>

namespace seqtrawl {
namespace {

constexpr const char *kFindSw = R"(#@UGENE_WORKFLOW
workflow find-sw {
    targets { type:read-sequence; name:"Read Reference Sequence"; }
    patterns { type:read-sequence; name:"Read Pattern Sequence"; }
    find { type:ssearch; name:"Smith-Waterman Search"; algorithm:"Classic 2"; }
    save { type:write-sequence; name:"Write Genbank"; document-format:genbank; }
    .actor-bindings {
        targets.out-sequence->find.in-sequence
        patterns.out-sequence->find.pattern
        find.out-annotations->save.in-sequence
    }
    targets.sequence->find.in-sequence.sequence
    patterns.sequence->find.pattern.sequence
    targets.sequence->save.in-sequence.sequence
    targets.annotations->save.in-sequence.annotations
    find.annotations->save.in-sequence.annotations
    .meta {
        parameter-aliases {
            targets.url-in { alias:ref; description:"the targets; separate files with ;"; }
            patterns.url-in { alias:ptrn; description:"the patterns; separate files with ;"; }
            save.url-out { alias:out; description:"the GenBank file for the targets, their features and the hits"; }
            save.accumulate { alias:accumulate; }
            find.min-score { alias:score; }
            find.matrix { alias:matrix; }
            find.filter-strategy { alias:filter; }
            find.gap-open-score { alias:gap-open-penalty; }
            find.gap-ext-score { alias:gap-ext-penalty; }
            find.amino { alias:amino; }
            find.algorithm { alias:algo; description:"Classic 2 or SSE2 for the CPU, CUDA, OPENCL, or auto"; }
            find.use-pattern-names { alias:use-pattern-names; }
            find.result-name { alias:name; description:"the name of the hits, with --use-pattern-names=false"; }
        }
    }
})";

flow::Workflow findSwWorkflow() {
    flow::Workflow workflow = flow::parseWorkflow(kFindSw, "find-sw");
    for (flow::Element &element : workflow.elements) { // Its lines are of no use to anyone.
        element.body.line = 0;
        for (flow::Property &property : element.body.children)
            property.line = 0;
    }
    return workflow;
}

/// Flags take any text, so that a wrong value is refused in the workflow's words, with its element and line.
std::vector<Option> flagsOf(const flow::Workflow &workflow, const Registry &registry) {
    const flow::Catalog catalog(registry);
    std::vector<Option> options;
    const auto add = [&options](Option option) {
        const bool usable = option.name != "help" && option.name != "workflow" && isLetter(option.name[0]) &&
                            std::all_of(option.name.begin(), option.name.end(), [](char c) {
                                return isLetter(c) || isDigit(c) || contains("-_.", {&c, 1});
                            });
        if (usable &&
            std::none_of(options.begin(), options.end(), [&](const Option &o) { return o.name == option.name; }))
            options.push_back(std::move(option));
    };
    for (const flow::Alias &alias : workflow.aliases) {
        const flow::Element *element = workflow.find(alias.attribute.element);
        const flow::ElementTypePtr type = element ? catalog.find(element->type) : nullptr;
        const flow::Attribute *attribute = type ? type->attribute(alias.attribute.part) : nullptr;
        Option flag{.name = alias.flag,
                    .help = Message::verbatim(alias.attribute.text()),
                    .valueName = "VALUE",
                    .group = "The workflow's flags"};
        if (attribute) {
            flag.help = attribute->option.help;
            flag.fallback = attribute->option.fallback;
        }
        if (const std::string stated = element ? element->body.valueOf(alias.attribute.part) : ""; !stated.empty())
            flag.fallback = excerpt(stated);
        if (!alias.description.empty())
            flag.help = Message::verbatim(alias.description);
        add(std::move(flag));
    }
    add({.name = "set",
         .help = Message("set any attribute of an element"),
         .valueName = "ID.ATTRIBUTE=VALUE",
         .repeats = true});
    add({.name = "working-dir",
         .type = Option::Type::Path,
         .help = Message("where relative paths lead; by default the current folder"),
         .valueName = "FOLDER"});
    return options;
}

/// The first word that is neither a flag nor a flag's value.
std::vector<Option> flagsOfFile(const std::vector<std::string> &words, const Registry &registry) {
    for (size_t i = 0; i < words.size(); ++i) {
        if (!words[i].starts_with('-'))
            return flagsOf(flow::loadWorkflow(words[i]), registry);
        i += words[i] != "--help" && words[i] != "-h";
    }
    return flagsOf({}, registry);
}

std::unique_ptr<Task> workflowTask(flow::Workflow workflow, Settings settings, const Registry &registry) {
    for (const flow::Alias &alias : workflow.aliases) {
        if (settings.has(alias.flag) && workflow.find(alias.attribute.element)) {
            workflow.set(alias.attribute, settings.text(alias.flag));
            settings.unset(alias.flag);
        }
    }
    for (const std::string &text : settings.values("set")) {
        const size_t equals = text.find('='), dot = text.find('.');
        if (equals == std::string::npos || dot > equals)
            throw Error("--set cannot be '%1'; give ID.ATTRIBUTE=VALUE", text).usage("set");
        workflow.set({text.substr(0, dot), text.substr(dot + 1, equals - dot - 1)}, text.substr(equals + 1));
    }
    const std::string folder = settings.has("working-dir") ? settings.text("working-dir") : "";
    return flow::makeWorkflowTask(flow::Graph(std::move(workflow), flow::Catalog(registry), folder));
}

} // namespace

TaskType runTool(const Registry &registry) {
    return {.name = "run",
            .summary = Message("Run a workflow; with its file, --help lists its flags"),
            .examples =
                "seqtrawl run examples/workflows/primer-sites.uwl\nseqtrawl run primer-sites.uwl --plasmids=maps/ "
                "--percent=80",
            .options =
                {{.name = "workflow", .type = Option::Type::Path, .help = Message("a .uwl file"), .positional = true}},
            .create =
                [&registry](const TaskInput &input) {
                    return workflowTask(flow::loadWorkflow(requiredFile(input.settings, "workflow")), input.settings,
                                        registry);
                },
            .tool = true,
            .moreOptions = [&registry](const std::vector<std::string> &words) { return flagsOfFile(words, registry); }};
}

TaskType findSwTool(const Registry &registry) {
    return {
        .name = "find-sw",
        .summary = Message("Search with the flags, defaults and GenBank output of UGENE's find-sw"),
        .examples = "seqtrawl find-sw --ref=plasmid.gb --ptrn=primers.fa --out=sites.gb --score=80",
        .create =
            [&registry](const TaskInput &input) { return workflowTask(findSwWorkflow(), input.settings, registry); },
        .tool = true,
        .moreOptions = [&registry](const std::vector<std::string> &) { return flagsOf(findSwWorkflow(), registry); }};
}

} // namespace seqtrawl
