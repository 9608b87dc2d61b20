#pragma once
#include "host/task_manager.h"
#include "ui/wording.h"

#include <QObject>

namespace seqtrawl::ui {

/// A task as the user sees it.
struct Job {
    QString title;
    std::shared_ptr<TaskHandle> handle;
    QStringList warnings;
    QString outcome; ///< What it came to, or why it failed.
    bool over = false;
    bool writes = false; ///< Whether a file is lost if it is cut short.
    Wording wording;

    [[nodiscard]] bool succeeded() const { return over && handle->state() == TaskState::Succeeded; }
};

using JobPtr = std::shared_ptr<Job>;

/// Runs tasks, and brings what they say to the GUI thread.
class TaskList : public QObject {
    Q_OBJECT
public:
    using Work = std::function<void(TaskContext &)>;
    using Digest = std::function<void(std::vector<Result>, TaskContext &)>;
    using Ending = std::function<void(Job &)>;

    JobPtr start(const QString &title, std::unique_ptr<Task> task, const std::function<void(Result)> &onResult,
                 const Ending &onOver);
    JobPtr start(const QString &title, Work work, const Ending &onOver = {});
    /// Keeps the task's results until it has succeeded, and then gives them to `digest`, still on the task's thread.
    JobPtr gather(const QString &title, std::unique_ptr<Task> task, const Digest &digest, const Ending &onOver);
    [[nodiscard]] const std::vector<JobPtr> &running() const { return unfinished; }

signals:
    void started(const seqtrawl::ui::JobPtr &job);
    void finished(const seqtrawl::ui::JobPtr &job);

private:
    JobPtr launch(const QString &title, std::unique_ptr<Task> task, TaskListener listener, const Ending &onOver);

    std::vector<JobPtr> unfinished;
    TaskManager manager;
};

[[nodiscard]] inline MessageSink warningsTo(TaskContext &context) {
    return [&context](const Message &message) { context.warn(message); };
}

} // namespace seqtrawl::ui
