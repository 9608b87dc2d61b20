#include "ui/tasks/task_list.h"

#include "ui/text.h"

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
    job->handle = manager.start(std::move(task), std::move(listener));
    unfinished.push_back(job);
    emit started(job);
    return job;
}

JobPtr TaskList::start(const QString &title, Work work, const Ending &onOver) {
    return start(title, std::make_unique<FunctionTask>(title, std::move(work)), {}, onOver);
}

} // namespace seqtrawl::ui
