#include "plugin/job_task.h"

#include "core/machine.h"
#include "core/stopwatch.h"
#include "plugin/measured_speeds.h"

#include <utility>

namespace seqtrawl {

JobTask::JobTask(TaskInput given)
    : input(std::move(given)), runSettings(toRunSettings(input.settings)),
      warn([this](const Message &message) { running ? running->warn(message) : earlyWarnings.push_back(message); }) {}

TaskPlan JobTask::plan() {
    runSettings.measuredCellsPerSecond = loadMeasuredSpeeds();
    outline = prepare();
    return {outline.job.memory, facts(), std::exchange(earlyWarnings, {})};
}

void JobTask::run(TaskContext &context) {
    running = &context;
    if (input.settings.has("dry-run")) {
        Table table{{"key", "value"}};
        for (const TaskPlan::Fact &fact : facts())
            table.rows.push_back({fact.key, fact.value.text()});
        return context.publish(std::move(table));
    }
    const double seconds = secondsOf([&] { work(context); });
    if (!input.settings.has("stats"))
        return;

    const JobPlan &job = outline.job;
    context.report(
        Message("back end: %1 (%2), %3 threads", job.placement.backend->name(), job.placement.deviceName, job.threads));
    for (const Message &line : describeStats(seconds))
        context.report(line);
    context.report(Message("RAM: %1 estimated, %2 used", mebibytes(job.ramBytesBefore + job.memory.ramBytes),
                           mebibytes(peakResidentBytes())));
}

std::vector<TaskPlan::Fact> JobTask::facts() const {
    const JobPlan &job = outline.job;
    const Placement &place = job.placement;
    std::vector<TaskPlan::Fact> facts = outline.facts;
    facts.insert(facts.end(),
                 {{"backend", Message("%1 (%2): %3", place.backend->name(), place.deviceName, place.reason)},
                  {"threads", Message::verbatim(job.threads)},
                  {"ram", Message::verbatim(mebibytes(job.ramBytesBefore + job.memory.ramBytes))},
                  {"gpu-memory", Message::verbatim(mebibytes(job.memory.gpuBytes))}});
    return facts;
}

} // namespace seqtrawl
