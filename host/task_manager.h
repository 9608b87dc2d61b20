#pragma once
#include "host/task.h"

namespace seqtrawl {

enum class TaskState { Waiting, Running, Succeeded, Failed, Cancelled };

/// Called on the task's threads, one call at a time. Any may be empty. An Error thrown here fails the task.
struct TaskListener {
    std::function<void(Result)> onResult;
    MessageSink onWarning;
    MessageSink onNote;
    /// The last call, made once the state is final. It must not throw.
    std::function<void()> onFinished;
    /// Without it, reports come as notes.
    MessageSink onReport;
};

/// A started task. Its functions may be called from any thread.
class TaskHandle {
public:
    virtual ~TaskHandle() = default;

    [[nodiscard]] virtual Message title() const = 0;
    [[nodiscard]] virtual TaskState state() const = 0;
    [[nodiscard]] virtual double progress() const = 0;
    /// Absent until there is enough progress to tell.
    [[nodiscard]] virtual std::optional<double> secondsLeft() const = 0;
    /// Present when the task failed.
    [[nodiscard]] virtual std::optional<Error> error() const = 0;
    virtual void cancel() = 0;
    /// Whether the task finished in time. Without a time, it waits for the end.
    virtual bool wait(std::optional<int> timeoutMs = {}) = 0;
};

/// Runs tasks off the calling thread. A task waits while its memory estimate does not fit beside those running.
class TaskManager {
public:
    /// The RAM that running tasks may use together. By default it is what is free.
    explicit TaskManager(std::optional<int64_t> budgetBytes = {});
    /// Cancels the tasks that are left and waits for them.
    ~TaskManager();

    std::shared_ptr<TaskHandle> start(std::unique_ptr<Task> task, TaskListener listener = {});

private:
    struct State;
    std::unique_ptr<State> state;
};

} // namespace seqtrawl
