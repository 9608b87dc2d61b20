#include "host/scripting.h"
#include "host/workflow/uwl.h"
#include "plugin/tools/tools.h"

namespace seqtrawl {
namespace {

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

} // namespace

TaskType scriptTool(const Registry &registry) {
    return {
        .name = "script",
        .summary = Message("Run JavaScript that reads, searches, filters and writes"),
        .examples =
            "seqtrawl script examples/workflows/ungapped-sites.js examples/lambda.fa.gz examples/patterns.fa sites.bed",
        .options =
            {{.name = "script", .type = Option::Type::Path, .help = Message("a .js file"), .positional = true},
             {.name = "argument", .help = Message("the words of seqtrawl.args"), .repeats = true, .positional = true}},
        .create =
            [&registry](const TaskInput &input) { return std::make_unique<ScriptTask>(input.settings, registry); },
        .tool = true};
}

} // namespace seqtrawl
