#include "host/task_manager.h"

#include "host/memory_queue.h"

#include <algorithm>
#include <condition_variable>

#include <list>
#include <mutex>
#include <numeric>
#include <thread>

namespace seqtrawl {
namespace {

/// Runs `step` and gives what it threw as an Error.
std::optional<Error> errorOf(const std::function<void()> &step) {
    try {
        step();
        return {};
    } catch (const Error &error) {
        return error;
    } catch (const std::bad_alloc &) {
        return Error("out of memory; close other programs, or give a lower --memory");
    } catch (const std::exception &error) {
        return Error("unexpected failure: %1", error.what());
    }
}

/// The context of a task or a subtask.
class Scope final : public TaskContext {
public:
    Scope(const TaskListener &listener, std::mutex &listening, std::stop_token stop,
          std::function<void(double)> onProgress)
        : listener(listener), listening(listening), stop(std::move(stop)), onProgress(std::move(onProgress)) {}

    [[nodiscard]] std::stop_token stopToken() const override { return stop; }
    void setProgress(double fraction) override { onProgress(done = std::clamp(fraction, 0.0, 1.0)); }
    void publish(Result result) override { tell(listener.onResult, std::move(result)); }
    void warn(const Message &message) override { tell(listener.onWarning, message); }
    void note(const Message &message) override { tell(listener.onNote, message); }

    void report(const Message &message) override {
        tell(listener.onReport ? listener.onReport : listener.onNote, message);
    }

    MemoryEstimate plan(Task &task) {
        throwIfCancelled(stop);
        const TaskPlan plan = task.plan();
        for (const Message &warning : plan.warnings)
            warn(warning);
        return plan.memory;
    }

    void runSubtasks(std::vector<std::unique_ptr<Task>> subtasks) override {
        std::stop_source siblings;
        const std::stop_callback forward(stop, [&siblings] { siblings.request_stop(); });
        std::mutex mutex;
        std::optional<Error> firstError;
        std::vector<double> shares(subtasks.size());
        const double before = done;
        const auto runOne = [&](size_t index) {
            Scope scope(listener, listening, siblings.get_token(), [&, index](double fraction) {
                const std::lock_guard lock(mutex);
                shares[index] = fraction;
                setProgress(before + (1 - before) * std::reduce(shares.begin(), shares.end()) / double(shares.size()));
            });
            const std::optional<Error> error = errorOf([&] {
                scope.plan(*subtasks[index]);
                subtasks[index]->run(scope);
                scope.setProgress(1);
            });
            const std::lock_guard lock(mutex);
            if (error && !firstError) {
                firstError = error;
                siblings.request_stop();
            }
        };
        {
            // A thread each, since subtasks may feed one another.
            std::vector<std::jthread> threads;
            threads.reserve(subtasks.size());
            for (size_t index = 0; index < subtasks.size(); ++index)
                threads.emplace_back(runOne, index);
        }
        if (firstError)
            throw Error(*firstError);
    }

private:
    template <class Callback, class Value>
    void tell(const Callback &callback, Value &&value) {
        const std::lock_guard lock(listening);
        if (callback)
            callback(std::forward<Value>(value));
    }

    const TaskListener &listener;
    std::mutex &listening;
    const std::stop_token stop;
    const std::function<void(double)> onProgress;
    std::atomic<double> done = 0;
};

class Job final : public TaskHandle {
public:
    Job(std::unique_ptr<Task> work, TaskListener listener)
        : name(work->title()), task(std::move(work)), listener(std::move(listener)) {}

    [[nodiscard]] Message title() const override { return name; }
    [[nodiscard]] TaskState state() const override { return current; }
    [[nodiscard]] double progress() const override { return fraction; }
    [[nodiscard]] std::optional<double> secondsLeft() const override {
        if (current != TaskState::Running || fraction <= 0)
            return {};
        const double elapsed = std::chrono::duration<double>(Clock::now() - started).count();
        return elapsed * (1 - fraction) / fraction;
    }
    [[nodiscard]] std::optional<Error> error() const override {
        return current == TaskState::Failed ? failure : std::nullopt;
    }
    void cancel() override { stopSource.request_stop(); }
    bool wait(std::optional<int> timeoutMs) override {
        std::unique_lock lock(mutex);
        if (timeoutMs)
            return ended.wait_for(lock, std::chrono::milliseconds(*timeoutMs), [this] { return over; });
        ended.wait(lock, [this] { return over; });
        return true;
    }

    void run(MemoryQueue &queue) {
        std::mutex listening;
        Scope scope(listener, listening, stopSource.get_token(), [this](double done) { fraction = done; });
        MemoryEstimate need;
        failure = errorOf([&] {
            need = scope.plan(*task);
            queue.enter(need, scope.stopToken());
            started = Clock::now();
            current = TaskState::Running;
            task->run(scope);
            throwIfCancelled(scope.stopToken());
            fraction = 1;
        });
        task.reset();
        queue.leave(need);
        current = !failure                                  ? TaskState::Succeeded
                  : failure->kind == Error::Kind::Cancelled ? TaskState::Cancelled
                                                            : TaskState::Failed;
        if (listener.onFinished)
            listener.onFinished();
        listener = {};
        const std::lock_guard lock(mutex);
        over = true;
        ended.notify_all();
    }

private:
    using Clock = std::chrono::steady_clock;

    const Message name;
    std::unique_ptr<Task> task;
    TaskListener listener;
    std::stop_source stopSource;
    std::atomic<TaskState> current = TaskState::Waiting;
    std::atomic<double> fraction = 0;
    // Both are written before `current` says that they may be read.
    Clock::time_point started;
    std::optional<Error> failure;
    std::mutex mutex;
    std::condition_variable ended;
    bool over = false;
};

} // namespace

struct TaskManager::State {
    /// A thread each: tasks bring their own workers, and a long one must not hold up a short one.
    struct Started {
        std::shared_ptr<Job> job;
        std::jthread thread;
    };
    MemoryQueue queue;
    std::mutex mutex;
    std::list<Started> started; ///< Last, so that its threads are joined before the rest goes.

    explicit State(std::optional<int64_t> budgetBytes) : queue(budgetBytes) {}
};

TaskManager::TaskManager(std::optional<int64_t> budgetBytes) : state(std::make_unique<State>(budgetBytes)) {}

TaskManager::~TaskManager() {
    for (const State::Started &entry : state->started)
        entry.job->cancel();
}

std::shared_ptr<TaskHandle> TaskManager::start(std::unique_ptr<Task> task, TaskListener listener) {
    auto job = std::make_shared<Job>(std::move(task), std::move(listener));
    const std::lock_guard lock(state->mutex);
    state->started.remove_if([](const State::Started &entry) { return entry.job->wait(0); });
    state->started.push_back({job, std::jthread([&job = *job, &queue = state->queue] { job.run(queue); })});
    return job;
}

} // namespace seqtrawl
