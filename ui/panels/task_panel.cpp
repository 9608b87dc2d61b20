#include "ui/panels/task_panel.h"

#include "ui/forms/notice.h"
#include "ui/icons.h"
#include "ui/text.h"

#include <QGridLayout>
#include <QProgressBar>
#include <QToolButton>

#include <cmath>

namespace seqtrawl::ui {

class TaskRow final : public QWidget {
public:
    explicit TaskRow(JobPtr shown) : job(std::move(shown)) {
        title->setToolTip(Text::tooltip(job->title));
        title->setTextFormat(Qt::PlainText);
        title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        bar->setRange(0, kSteps);
        bar->setTextVisible(false);
        bar->setFixedHeight(8);
        cancel->setObjectName("cancel");
        cancel->setIcon(icon(Icon::Close));
        cancel->setAutoRaise(true);
        cancel->setToolTip(TaskPanel::tr("Cancel"));
        cancel->setAccessibleName(cancel->toolTip());
        connect(cancel, &QToolButton::clicked, this, [this] { job->handle->cancel(); });
        auto *grid = new QGridLayout(this);
        grid->setContentsMargins(6, 3, 4, 3);
        grid->setSpacing(1);
        grid->setColumnStretch(0, 1);
        grid->addWidget(title, 0, 0);
        grid->addWidget(cancel, 0, 1, 2, 1);
        grid->addWidget(bar, 1, 0);
        grid->addWidget(status, 2, 0, 1, 2);
        grid->addWidget(warnings, 3, 0, 1, 2);
    }

    /// Returns whether it may still change.
    bool refresh() {
        bar->setValue(int(job->handle->progress() * kSteps));
        bar->setVisible(!job->over);
        cancel->setVisible(!job->over);
        status->say(describe(), job->over && job->handle->error() ? Notice::Tone::Problem : Notice::Tone::Plain);
        warnings->say(job->warnings.join(u'\n'), Notice::Tone::Warning);
        return !job->over;
    }

    const JobPtr job;

protected:
    void resizeEvent(QResizeEvent * /*event*/) override {
        title->setText(fontMetrics().elidedText(job->title, Qt::ElideRight, title->width()));
    }

private:
    static constexpr int kSteps = 1000;

    [[nodiscard]] QString describe() const {
        const TaskState state = job->handle->state();
        if (job->over)
            return state == TaskState::Cancelled ? TaskPanel::tr("Cancelled")
                   : job->outcome.isEmpty()      ? TaskPanel::tr("Done")
                                                 : job->outcome;
        if (state == TaskState::Waiting)
            return TaskPanel::tr("Waiting");
        QString percent = TaskPanel::tr("%1%").arg(int(job->handle->progress() * 100));
        const double seconds = job->handle->secondsLeft().value_or(0);
        if (seconds <= 0)
            return percent;
        return (seconds < 90 ? TaskPanel::tr("%1, about %2 s left") : TaskPanel::tr("%1, about %2 min left"))
            .arg(percent)
            .arg(std::ceil(seconds < 90 ? seconds : seconds / 60));
    }

    QLabel *title = new QLabel;
    QProgressBar *bar = new QProgressBar;
    QToolButton *cancel = new QToolButton;
    Notice *status = new Notice, *warnings = new Notice;
};

TaskPanel::TaskPanel(TaskList &tasks) : list(new QVBoxLayout(new QWidget)) {
    list->setContentsMargins({});
    list->setSpacing(0);
    list->addStretch();
    setWidget(list->parentWidget());
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    widget()->setBackgroundRole(QPalette::Base);
    connect(&tasks, &TaskList::started, this, &TaskPanel::add);
    connect(&tasks, &TaskList::finished, this, &TaskPanel::refresh);
    connect(&ticks, &QTimer::timeout, this, &TaskPanel::refresh);
}

void TaskPanel::add(const JobPtr &job) {
    constexpr int kRowsKept = 20, kTickMs = 200;
    rows.prepend(new TaskRow(job));
    list->insertWidget(0, rows.front());
    while (rows.size() > kRowsKept && rows.back()->job->over)
        delete rows.takeLast();
    ticks.start(kTickMs);
    refresh();
}

void TaskPanel::refresh() {
    bool busy = false;
    for (TaskRow *row : rows)
        busy = row->refresh() || busy;
    if (!busy)
        ticks.stop();
}

} // namespace seqtrawl::ui
