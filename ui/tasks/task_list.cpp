#include "ui/tasks/task_list.h"

#include "ui/text.h"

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
    explicit YieldingTask(std::unique_ptr<Task> task) : task(std::move(task)) {}
    [[nodiscard]] Message title() const override { return task->title(); }
    [[nodiscard]] TaskPlan plan() override { return task->plan(); }
    void run(TaskContext &context) override {
#ifdef __linux__
        // Here each thread has a priority of its own, which the threads that it starts inherit.
        constexpr int kLowerBy = 5;
        setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, getpid()) + kLowerBy);
#endif
        task->run(context);
    }

private:
    std::unique_ptr<Task> task;
};

} // namespace

JobPtr TaskList::start(const QString &title, std::unique_ptr<Task> task, const std::function<void(Result)> &onResult,
                       const Ending &onOver) {
    constexpr int kMostWarnings = 5;
    auto job = std::make_shared<Job>(Job{title});
    TaskListener listener;
    listener.onResult = [this, onResult](Result result) {
        const auto held = std::make_shared<Result>(std::move(result));
        QMetaObject::invokeMethod(this, [onResult, held] { onResult(std::move(*held)); });
    };
    listener.onWarning = [this, job, count = 0](const Message &message) mutable {
        if (++count <= kMostWarnings + 1)
            QMetaObject::invokeMethod(this, [job, message] {
                job->warnings << (job->warnings.size() < kMostWarnings ? Text::sentence(message)
                                                                       : tr("There were more warnings."));
            });
    };
    listener.onFinished = [this, job, onOver] {
        QMetaObject::invokeMethod(this, [this, job, onOver] {
            job->over = true;
            if (const std::optional<Error> error = job->handle->error())
                job->outcome = Text::sentence(error->message);
            if (onOver)
                onOver(*job);
            std::erase(unfinished, job);
            emit finished(job);
        });
    };
    job->handle = manager.start(std::make_unique<YieldingTask>(std::move(task)), std::move(listener));
    unfinished.push_back(job);
    emit started(job);
    return job;
}

JobPtr TaskList::start(const QString &title, Work work, const Ending &onOver) {
    return start(title, std::make_unique<FunctionTask>(title, std::move(work)), {}, onOver);
}

} // namespace seqtrawl::ui
