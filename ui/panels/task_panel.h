#pragma once
#include "ui/tasks/task_list.h"

#include <QCoreApplication>
#include <QScrollArea>
#include <QTimer>

class QVBoxLayout;

namespace seqtrawl::ui {

class TaskRow;

/// The latest tasks, newest first: progress, time left, a way to cancel, and what they came to.
class TaskPanel final : public QScrollArea {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::TaskPanel)
public:
    explicit TaskPanel(TaskList &tasks);

private:
    void add(const JobPtr &job);
    void refresh();

    QVBoxLayout *list;
    QList<TaskRow *> rows;
    QTimer ticks;
};

} // namespace seqtrawl::ui
