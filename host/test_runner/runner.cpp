#include "host/test_runner/runner.h"

#include "host/inner_task.h"
#include "host/task_manager.h"
#include "host/test_runner/suite.h"
#include "io/text.h"
#include "io/write/sink.h"

#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QXmlStreamWriter>

#include <algorithm>
#include <filesystem>

namespace seqtrawl::xmltest {
namespace {

constexpr int64_t kDefaultTimeoutSeconds = 600;

class OneTest final : public Task {
public:
    OneTest(std::string path, Environment environment, const std::vector<Tag> &tags)
        : path(std::move(path)), environment(std::move(environment)), tags(tags) {}

    [[nodiscard]] Message title() const override { return Message::verbatim(path); }

    void run(TaskContext &context) override {
        const Step root = readXml(path);
        requireKnown(root);
        if (root.tag == "multi-test" && root.children.empty())
            throw Error("it has no step, so it would test nothing");
        TestState state{context, environment};
        runStep(root, state);
    }

private:
    [[nodiscard]] const Tag &tagOf(const Step &step) const {
        const auto tag = std::find_if(tags.begin(), tags.end(), [&](const Tag &t) { return t.name == step.tag; });
        if (tag == tags.end())
            throw Error("line %1: <%2> is an unknown tag", step.line, step.tag);
        return *tag;
    }

    void requireKnown(const Step &step) const {
        if (step.tag != "multi-test")
            std::ignore = tagOf(step);
        for (size_t i = 0; step.tag == "multi-test" && i < step.children.size(); ++i)
            requireKnown(step.children[i]);
    }

    void runStep(const Step &step, TestState &state) const {
        throwIfCancelled(state.task.stopToken());
        std::optional<Message> failures;
        for (size_t i = 0; i < (step.tag == "multi-test" ? step.children.size() : 1); ++i) {
            try {
                step.tag == "multi-test" ? runStep(step.children[i], state) : tagOf(step).run(step, state);
            } catch (const Error &error) {
                throwIfCancelled(state.task.stopToken());
                if (step.tag != "multi-test")
                    throw Error("line %1, <%2>: %3", step.line, step.tag, error.message);
                failures = failures ? Message("%1; %2", *failures, error.message) : error.message;
                if (step.find("fail-on-subtest-fail") != "false")
                    break;
            }
        }
        if (failures)
            throw Error(*failures);
    }

    const std::string path;
    const Environment environment;
    const std::vector<Tag> &tags;
};

enum Verdict { Passed, Failed, Skipped };

struct Outcome {
    TestCase test;
    Verdict verdict = Passed;
    std::string reason;
    double seconds = 0;
};

int64_t countOf(std::span<const Outcome> outcomes, Verdict verdict) {
    return std::count_if(outcomes.begin(), outcomes.end(), [&](const Outcome &o) { return o.verdict == verdict; });
}

std::string junitReport(std::span<const Outcome> outcomes) {
    QByteArray text;
    QXmlStreamWriter xml(&text);
    const auto attribute = [&xml](const char *name, const std::string &value) {
        xml.writeAttribute(name, QString::fromStdString(asLine(value)));
    };
    const auto open = [&](const char *tag, std::span<const Outcome> counted) {
        xml.writeStartElement(tag);
        attribute("tests", std::to_string(counted.size()));
        attribute("failures", std::to_string(countOf(counted, Failed)));
        attribute("skipped", std::to_string(countOf(counted, Skipped)));
        attribute("errors", "0");
    };
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    open("testsuites", outcomes);
    for (auto first = outcomes.begin(); first != outcomes.end(); xml.writeEndElement()) {
        const std::string &suite = first->test.suite;
        const auto last = std::find_if(first, outcomes.end(), [&](const Outcome &o) { return o.test.suite != suite; });
        open("testsuite", {first, last});
        attribute("name", suite);
        for (; first != last; ++first) {
            xml.writeStartElement("testcase");
            attribute("classname", suite);
            attribute("name", first->test.path);
            attribute("time", fmt::format("{:.3f}", first->seconds));
            if (first->verdict != Passed) {
                xml.writeEmptyElement(first->verdict == Failed ? "failure" : "skipped");
                attribute("message", first->reason);
            }
            xml.writeEndElement();
        }
    }
    xml.writeEndDocument();
    return text.toStdString();
}

class RunnerTask final : public Task {
public:
    RunnerTask(RunnerSettings settings, const Registry &registry) : settings(std::move(settings)), tags(generalTags()) {
        for (const Registry::TagMaker make : registry.tagMakers()) {
            const std::vector<Tag> more = make(registry);
            tags.insert(tags.end(), more.begin(), more.end());
        }
    }

    [[nodiscard]] Message title() const override { return Message("run tests"); }

    void run(TaskContext &context) override {
        const auto report = settings.junitPath.empty() ? nullptr : std::make_unique<Sink>(settings.junitPath);
        std::vector<Outcome> outcomes;
        for (const std::string &path : settings.paths) {
            for (TestCase &test : collectTests(path))
                outcomes.push_back({std::move(test)});
        }
        for (size_t i = 0; i < outcomes.size(); ++i) {
            Outcome &outcome = outcomes[i];
            decide(outcome, context);
            const char *word = outcome.verdict == Passed ? "PASS " : outcome.verdict == Failed ? "FAIL " : "SKIP ";
            publishLine(context,
                        asLine(word + outcome.test.path + (outcome.reason.empty() ? "" : ": ") + outcome.reason));
            context.setProgress(double(i + 1) / double(outcomes.size()));
        }
        if (report) {
            *report << junitReport(outcomes);
            report->commit();
        }
        const int64_t failed = countOf(outcomes, Failed), skipped = countOf(outcomes, Skipped);
        publishLine(context, fmt::format("{} passed, {} failed{}", countOf(outcomes, Passed), failed,
                                         skipped > 0 ? fmt::format(", {} skipped", skipped) : ""));
        if (failed > 0)
            throw Error(Message());
    }

private:
    [[nodiscard]] Environment environmentOf(const TestCase &test, const std::string &scratch) const {
        const auto variable = [&test](const char *name, const std::string &fallback) {
            const std::string value =
                test.variables.contains(name) ? test.variables.at(name) : qgetenv(name).toStdString();
            return value.empty() ? fallback : value;
        };
        using std::filesystem::absolute;
        return {absolute(variable("COMMON_DATA_DIR", absolute(test.path).parent_path())),
                absolute(variable("TEMP_DATA_DIR", scratch)),
                settings.backend.empty() ? variable("IMPL", "") : settings.backend, !settings.backend.empty(),
                test.variables};
    }

    void decide(Outcome &outcome, TaskContext &context) {
        const TestCase &test = outcome.test;
        QElapsedTimer timer;
        timer.start();
        const std::optional<Message> reason = test.exclusion ? test.exclusion
                                              : test.failure ? test.failure
                                                             : failureOf(test, context);
        outcome.verdict = !reason ? Passed : test.exclusion ? Skipped : Failed;
        outcome.reason = reason.value_or(Message()).text();
        outcome.seconds = double(timer.elapsed()) / 1000;
    }

    std::optional<Message> failureOf(const TestCase &test, TaskContext &context) {
        const QTemporaryDir scratch;
        if (!scratch.isValid())
            throw Error("cannot make a temporary folder: %1", scratch.errorString().toStdString());
        const int64_t seconds = std::min<int64_t>(
            settings.timeoutSeconds.value_or(test.timeoutSeconds.value_or(kDefaultTimeoutSeconds)), 1'000'000);
        const auto handle = manager.start(
            std::make_unique<OneTest>(test.path, environmentOf(test, scratch.path().toStdString()), tags));
        const std::stop_callback forward(context.stopToken(), [&handle] { handle->cancel(); });
        const bool inTime = handle->wait(seconds > 0 ? std::optional(int(seconds * 1000)) : std::nullopt);
        handle->cancel();
        handle->wait();
        throwIfCancelled(context.stopToken());
        if (!inTime)
            return Message("timed out after %1 s", seconds);
        const std::optional<Error> error = handle->error();
        return error ? std::optional(error->message) : std::nullopt;
    }

    const RunnerSettings settings;
    std::vector<Tag> tags;
    TaskManager manager;
};

} // namespace

std::unique_ptr<Task> makeRunnerTask(RunnerSettings settings, const Registry &registry) {
    return std::make_unique<RunnerTask>(std::move(settings), registry);
}

} // namespace seqtrawl::xmltest
