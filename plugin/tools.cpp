#include "plugin/tools.h"

#include "host/scripting.h"
#include "host/test_runner/runner.h"
#include "host/workflow/engine.h"
#include "host/workflow/uwl.h"
#include "io/text.h"
#include "plugin/elements/elements.h"
#include "plugin/search_tags.h"
#include "plugin/ugene_scoring.h"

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

std::string requiredFile(const Settings &settings, const char *option) {
    if (!settings.has(option))
        throw Error("no %1 was given; name its file", option).usage(option);
    return settings.text(option);
}

class ScriptTask final : public Task {
public:
    ScriptTask(const Settings &settings, const Registry &registry)
        : registry(registry), path(requiredFile(settings, "script")), arguments(settings.values("argument")),
          text(flow::readSmallText(path)) {
        if (text.starts_with("#!"))
            text.replace(0, 2, "//");
        naming([this] { checkScriptSyntax(text); });
    }

    [[nodiscard]] Message title() const override { return Message::verbatim(path); }

    void run(TaskContext &context) override {
        const std::unique_ptr<ScriptEngine> engine = makeScriptEngine(context);
        engine->allowFiles(registry, arguments);
        naming([&] { engine->run(text); });
    }

private:
    void naming(const std::function<void()> &step) const {
        try {
            step();
        } catch (const ScriptError &error) {
            throw Error("%1, line %2: %3", path, error.line, error.message);
        }
    }

    const Registry &registry;
    const std::string path;
    const std::vector<std::string> arguments;
    std::string text;
};

/// A back end that cannot run is said once, rather than by every test.
std::string usableBackend(const std::string &given, const Registry &registry) {
    std::string name = backendOfAlgorithm(given);
    if (name.empty() || name == "auto")
        return name;
    for (const auto &backend : registry.backends()) {
        if (backend->name() != name)
            continue;
        const std::vector<Device> devices = backend->devices();
        if (std::any_of(devices.begin(), devices.end(), [](const Device &device) { return !device.problem; }))
            return name;
        throw Error("--backend %1 cannot run: %2", name, devices.at(0).problem.value_or(Message()));
    }
    throw Error("there is no back end called '%1'", given).usage("backend");
}

std::unique_ptr<Task> testTask(const Settings &settings, const Registry &registry) {
    requiredFile(settings, "test");
    return xmltest::makeRunnerTask({settings.values("test"), usableBackend(settings.text("backend"), registry),
                                    settings.number("timeout"), settings.text("junit")},
                                   registry);
}

} // namespace

void addTools(Registry &registry) {
    using Type = Option::Type;
    registry.add(flow::builtInElements);
    registry.add(xmltest::searchTags);
    registry.add(TaskType{
        .name = "run",
        .summary = Message("Run a workflow; with its file, --help lists its flags"),
        .examples = "seqtrawl run examples/workflows/primer-sites.uwl\nseqtrawl run primer-sites.uwl --plasmids=maps/ "
                    "--percent=80",
        .options = {{.name = "workflow", .type = Type::Path, .help = Message("a .uwl file"), .positional = true}},
        .create =
            [&registry](const TaskInput &input) {
                return workflowTask(flow::loadWorkflow(requiredFile(input.settings, "workflow")), input.settings,
                                    registry);
            },
        .tool = true,
        .moreOptions = [&registry](const std::vector<std::string> &words) { return flagsOfFile(words, registry); }});
    registry.add(TaskType{
        .name = "find-sw",
        .summary = Message("Search with the flags, defaults and GenBank output of UGENE's find-sw"),
        .examples = "seqtrawl find-sw --ref=plasmid.gb --ptrn=primers.fa --out=sites.gb --score=80",
        .create =
            [&registry](const TaskInput &input) { return workflowTask(findSwWorkflow(), input.settings, registry); },
        .tool = true,
        .moreOptions = [&registry](const std::vector<std::string> &) { return flagsOf(findSwWorkflow(), registry); }});
    registry.add(TaskType{
        .name = "script",
        .summary = Message("Run JavaScript that reads, searches, filters and writes"),
        .examples =
            "seqtrawl script examples/workflows/ungapped-sites.js examples/lambda.fa.gz examples/patterns.fa sites.bed",
        .options =
            {{.name = "script", .type = Type::Path, .help = Message("a .js file"), .positional = true},
             {.name = "argument", .help = Message("the words of seqtrawl.args"), .repeats = true, .positional = true}},
        .create =
            [&registry](const TaskInput &input) { return std::make_unique<ScriptTask>(input.settings, registry); },
        .tool = true});
    registry.add(TaskType{
        .name = "test",
        .summary = Message("Run XML tests, with no display"),
        .examples =
            "seqtrawl test tests/workflow/xml --backend cpu --junit report.xml\nseqtrawl --test-suite=suite.xml",
        .options =
            {{.name = "test",
              .type = Type::Path,
              .help = Message("a test, a folder of tests or a suite"),
              .valueName = "PATH",
              .repeats = true,
              .positional = true},
             {.name = "backend",
              .help = Message("the back end to test, in place of the suite's IMPL"),
              .valueName = "NAME"},
             {"timeout", Type::Integer,
              Message("the seconds that a test may take, or 0 for no limit; by default the suite's, or else 600")},
             {.name = "junit", .type = Type::Path, .help = Message("also write the results to this JUnit XML file")}},
        .create = [&registry](const TaskInput &input) { return testTask(input.settings, registry); },
        .tool = true});
}

} // namespace seqtrawl
