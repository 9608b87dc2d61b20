#include "host/test_runner/runner.h"
#include "plugin/tools/tools.h"
#include "plugin/ugene_scoring.h"

#include <algorithm>

namespace seqtrawl {
namespace {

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

TaskType testTool(const Registry &registry) {
    return {
        .name = "test",
        .summary = Message("Run XML tests, with no display"),
        .examples =
            "seqtrawl test tests/workflow/xml --backend cpu --junit report.xml\nseqtrawl --test-suite=suite.xml",
        .options = {{.name = "test",
                     .type = Option::Type::Path,
                     .help = Message("a test, a folder of tests or a suite"),
                     .valueName = "PATH",
                     .repeats = true,
                     .positional = true},
                    {.name = "backend",
                     .help = Message("the back end to test, in place of the suite's IMPL"),
                     .valueName = "NAME"},
                    {"timeout", Option::Type::Integer,
                     Message(
                         "the seconds that a test may take, or 0 for no limit; by default the suite's, or else 600")},
                    {.name = "junit",
                     .type = Option::Type::Path,
                     .help = Message("also write the results to this JUnit XML file")}},
        .create = [&registry](const TaskInput &input) { return testTask(input.settings, registry); },
        .tool = true};
}

} // namespace seqtrawl
