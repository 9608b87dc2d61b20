#include "ui/designer/run_panel.h"

#include "host/inner_task.h"
#include "io/result_file.h"
#include "ui/icons.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QFile>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QStyle>

namespace seqtrawl::ui {
namespace {

constexpr int kLogLines = 5000;
constexpr qint64 kPreviewBytes = 1 << 20;

/// The files that reads were placed on, or else those of the sequences that reach a writer, as against the patterns.
QStringList targetFiles(const flow::Graph &graph) {
    QStringList paths;
    for (const flow::Stage &stage : graph.stages())
        for (const Option &option : stage.settings.options())
            if (option.name == "reference" || option.name == "references")
                for (const std::string &path : stage.settings.values(option.name))
                    paths << qstring(graph.folders().input(path));
    if (!paths.empty())
        return paths;
    for (size_t stage = 0; stage < graph.stages().size(); ++stage) {
        for (const size_t source :
             graph.stages()[stage].type->output ? std::vector<size_t>() : graph.upstream(stage, 0, true)) {
            for (const flow::InputEntry &file : flow::listFiles(graph.stages()[source].inputs, graph.folders()))
                paths << qstring(file.path);
        }
    }
    paths.removeDuplicates();
    return paths;
}

} // namespace

RunPanel::RunPanel(Draft &draft)
    : draft(draft), problems(new QListWidget), outputs(new QListWidget), log(new QPlainTextEdit) {
    problems->setObjectName("problems");
    problems->setWordWrap(true);
    for (QListWidget *list : {problems, outputs})
        list->setIconSize({16, 16});
    outputs->setObjectName("outputs");
    outputs->setToolTip(tr("Double-click a file to open it"));
    log->setObjectName("log");
    log->setReadOnly(true);
    log->setMaximumBlockCount(kLogLines);
    addTab(problems, {});
    addTab(log, tr("Log"));
    addTab(outputs, tr("Results"));
    connect(&draft, &Draft::changed, this, &RunPanel::showProblems);
    connect(&ticker, &QTimer::timeout, this, &RunPanel::tick);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(problems, signal, this, [this](const QListWidgetItem *item) {
            emit elementChosen(item->data(Qt::UserRole).toString().toStdString());
        });
    connect(outputs, &QListWidget::itemActivated, this,
            [this](const QListWidgetItem *item) { openOutput(item->text()); });
    showProblems();
}

void RunPanel::showProblems() {
    problems->clear();
    for (const flow::Problem &problem : draft.graph().problems()) {
        if (draft.workflow().elements.empty())
            break;
        const QIcon mark =
            style()->standardIcon(problem.warning ? QStyle::SP_MessageBoxWarning : QStyle::SP_MessageBoxCritical);
        (new QListWidgetItem(mark, Text::of(draft.graph().describe(problem)), problems))
            ->setData(Qt::UserRole, qstring(problem.element));
    }
    setTabText(0, tr("Problems (%1)").arg(problems->count()));
}

const flow::RunMonitor *RunPanel::monitor() const {
    const std::vector<flow::Link> &now = draft.workflow().links;
    const auto same = [](const flow::Link &a, const flow::Link &b) { return a.text() == b.text(); };
    return ran && std::ranges::equal(ran->workflow().links, now, same) ? counts.get() : nullptr;
}

void RunPanel::start() {
    draft.recheck(); // Files may have come or gone.
    std::unique_ptr<Task> task;
    const auto fresh = std::make_shared<flow::RunMonitor>(draft.workflow());
    try {
        task = flow::makeWorkflowTask(draft.graph(), fresh);
    } catch (const Error &) {
        setCurrentWidget(problems);
        return emit ended(tr("The workflow cannot run yet; see its problems."));
    }
    ran = draft.graph();
    counts = fresh;
    log->clear();
    outputs->clear();
    setCurrentWidget(log);
    handle = manager.start(std::move(task),
                           {.onResult = [this](const Result &lines) { post(qstring(lineOf(lines))); },
                            .onWarning = [this](const Message &message) { post(Text::sentence(message)); }});
    ticker.start(100);
    emit ticked();
}

void RunPanel::stop() {
    if (handle)
        handle->cancel();
}

void RunPanel::post(const QString &line) {
    const std::lock_guard lock(mutex);
    if (posted.size() == kLogLines)
        posted.removeFirst();
    posted << line.left(2000);
}

void RunPanel::tick() {
    const bool over = handle->wait(0);
    if (const std::lock_guard lock(mutex); !posted.isEmpty())
        log->appendPlainText(std::exchange(posted, {}).join('\n'));
    if (!over)
        return emit ticked();
    ticker.stop();
    for (const std::string &path : counts->outputs())
        new QListWidgetItem(icon(Icon::File), qstring(path), outputs);
    const std::optional<Error> error = handle->error();
    const bool done = handle->state() == TaskState::Succeeded;
    const QString outcome = done    ? tr("Finished.")
                            : error ? tr("Failed: %1").arg(Text::of(error->message))
                                    : tr("Stopped.");
    if (done && outputs->count() > 0 && log->document()->isEmpty())
        setCurrentWidget(outputs);
    log->appendPlainText(outcome);
    emit ticked();
    emit ended(outcome);
}

/// Sequences open in the browser, and features and reads there with their sequences. Tables and alignments are shown as
/// text.
void RunPanel::openOutput(const QString &path) {
    const std::string format = formatOfPath(path.toStdString()).value_or("");
    QFile file(path);
    file.open(QIODevice::ReadOnly);
    const QByteArray head = file.read(kPreviewBytes);
    try {
        if (ran &&
            (format == "bed" || format == "paf" || format == "sam" || format == "bam" || head.startsWith("##gff")))
            return emit openRequested(targetFiles(*ran) << path);
    } catch (const Error &error) {
        return emit ended(Text::sentence(error.message));
    }
    if (!file.isOpen() || head.startsWith('>') || head.startsWith("LOCUS"))
        return emit openRequested({path});
    auto *viewer = new QPlainTextEdit(QString::fromUtf8(head) + (file.atEnd() ? "" : "\n…"), this);
    viewer->setWindowFlag(Qt::Window);
    viewer->setAttribute(Qt::WA_DeleteOnClose);
    viewer->setWindowTitle(path);
    viewer->setReadOnly(true);
    viewer->setFont(letterFont());
    viewer->setLineWrapMode(QPlainTextEdit::NoWrap);
    viewer->resize(900, 500);
    viewer->show();
}

} // namespace seqtrawl::ui
