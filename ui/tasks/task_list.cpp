#include "ui/tasks/task_list.h"

#include <sys/resource.h>
#include <unistd.h>

namespace seqtrawl::ui {
namespace {

class FunctionTask final : public Task {
public:
    FunctionTask(const QString &name, TaskList::Work work) : name(name.toStdString()), work(std::move(work)) {}
    [[nodiscard]] Message title() const override { return Message::verbatim(name); }
    void run(TaskContext &context) override { work(context); }

private:
    std::string name;
    TaskList::Work work;
};

/// Runs a task below the GUI thread's priority, so that the window keeps a core while a search uses them all.
class YieldingTask final : public Task {
public:
    explicit YieldingTask(std::unique_ptr<Task> task, TaskList::Work then = {})
        : task(std::move(task)), then(std::move(then)) {}
    [[nodiscard]] Message title() const override { return task->title(); }
    [[nodiscard]] TaskPlan plan() override { return task->plan(); }
    void run(TaskContext &context) override {
#ifdef __linux__
        // Here each thread has a priority of its own, which the threads that it starts inherit.
        constexpr int kLowerBy = 5;
        setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, getpid()) + kLowerBy);
#endif
        // What it holds is freed here too, whatever the end, and not on the GUI thread.
        const TaskList::Work last = std::exchange(then, {});
        task->run(context);
        if (last)
            last(context);
    }

private:
    std::unique_ptr<Task> task;
    TaskList::Work then;
};

} // namespace

JobPtr TaskList::start(const QString &title, std::unique_ptr<Task> task, const std::function<void(Result)> &onResult,
                       const Ending &onOver) {
    const auto pass = [this, onResult](Result result) {
        const auto held = std::make_shared<Result>(std::move(result));
        QMetaObject::invokeMethod(this, [onResult, held] { onResult(std::move(*held)); });
    };
    return launch(title, std::make_unique<YieldingTask>(std::move(task)), {pass}, onOver);
}

JobPtr TaskList::gather(const QString &title, std::unique_ptr<Task> task, const Digest &digest, const Ending &onOver) {
    const auto results = std::make_shared<std::vector<Result>>();
    const auto keep = [weak = std::weak_ptr(results)](Result result) { weak.lock()->push_back(std::move(result)); };
    const auto then = [results, digest](TaskContext &context) { digest(std::move(*results), context); };
    return launch(title, std::make_unique<YieldingTask>(std::move(task), then), {keep}, onOver);
}

JobPtr TaskList::launch(const QString &title, std::unique_ptr<Task> task, TaskListener listener, const Ending &onOver) {
    constexpr int kMostWarnings = 5;
    auto job = std::make_shared<Job>(Job{title});
    listener.onWarning = [this, job, count = 0](const Message &message) mutable {
        if (++count <= kMostWarnings + 1)
            QMetaObject::invokeMethod(this, [job, message] {
                job->warnings << (job->warnings.size() < kMostWarnings ? job->wording.of(message)
                                                                       : tr("There were more warnings."));
            });
    };
    listener.onFinished = [this, job, onOver] {
        QMetaObject::invokeMethod(this, [this, job, onOver] {
            job->over = true;
            if (const std::optional<Error> error = job->handle->error())
                job->outcome = job->wording.of(error->message);
            if (onOver)
                onOver(*job);
            std::erase(unfinished, job);
            emit finished(job);
        });
    };
    job->handle = manager.start(std::move(task), std::move(listener));
    unfinished.push_back(job);
    emit started(job);
    return job;
}

JobPtr TaskList::start(const QString &title, Work work, const Ending &onOver) {
    return start(title, std::make_unique<FunctionTask>(title, std::move(work)), {}, onOver);
}

} // namespace seqtrawl::ui
