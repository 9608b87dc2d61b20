#pragma once
#include "host/task_manager.h"
#include "host/workflow/engine.h"
#include "ui/designer/draft.h"

#include <QTabWidget>
#include <QTimer>

class QListWidget;
class QPlainTextEdit;

namespace seqtrawl::ui {

/// The draft's problems, and the log and files of its run.
class RunPanel final : public QTabWidget {
    Q_OBJECT
public:
    explicit RunPanel(Draft &draft);

    /// Shows the problems instead, if there are any.
    void start();
    void stop();
    [[nodiscard]] bool running() const { return ticker.isActive(); }
    [[nodiscard]] double progress() const { return handle ? handle->progress() : 0; }
    /// Of the last run, or null if the links have changed since.
    [[nodiscard]] const flow::RunMonitor *monitor() const;

signals:
    /// Often during a run, and at its start and end.
    void ticked();
    void ended(const QString &outcome);
    void elementChosen(const std::string &id);
    void openRequested(const QStringList &paths);

private:
    void showProblems();
    void tick();
    void post(const QString &line);
    void openOutput(const QString &path);

    Draft &draft;
    QListWidget *problems, *outputs;
    QPlainTextEdit *log;
    QTimer ticker;
    std::optional<flow::Graph> ran;
    std::shared_ptr<flow::RunMonitor> counts;
    std::mutex mutex;
    QStringList posted; ///< By the run's threads.
    std::shared_ptr<TaskHandle> handle;
    TaskManager manager; ///< Last, so that the run ends before the rest goes.
};

} // namespace seqtrawl::ui
