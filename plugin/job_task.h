#pragma once
#include "plugin/run_options.h"

namespace seqtrawl {

/// A task that declares runOptions(). It answers `--dry-run` and `--stats` alike for all of them.
class JobTask : public Task {
public:
    TaskPlan plan() final;
    void run(TaskContext &context) final;

protected:
    struct Outline {
        JobPlan job;
        std::vector<TaskPlan::Fact> facts; ///< Besides the back end, threads and memory.
    };

    explicit JobTask(TaskInput given);

    /// Opens the input and decides how to run, without the work that takes long.
    [[nodiscard]] virtual Outline prepare() = 0;
    virtual void work(TaskContext &context) = 0;
    /// Lines for `--stats`, besides the back end and the RAM. work() took `seconds`.
    [[nodiscard]] virtual std::vector<Message> describeStats(double seconds) const = 0;

    const TaskInput input;
    RunSettings runSettings;
    /// For readers, which warn while the plan is made and go on warning while the task runs.
    const MessageSink warn;

private:
    [[nodiscard]] std::vector<TaskPlan::Fact> facts() const;

    Outline outline;
    TaskContext *running = nullptr;
    std::vector<Message> earlyWarnings;
};

} // namespace seqtrawl
