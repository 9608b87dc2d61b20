#include "ui/main_window.h"

#include "ui/designer/designer_window.h"
#include "ui/forms/file_dialogs.h"
#include "ui/icons.h"
#include "ui/model/locus.h"
#include "ui/panels/project_panel.h"
#include "ui/panels/result_tabs.h"
#include "ui/panels/task_panel.h"
#include "ui/reads/consensus_dialog.h"
#include "ui/search/search_dialog.h"
#include "ui/tasks/exports.h"
#include "ui/text.h"
#include "ui/view/browser.h"

#include <QClipboard>
#include <QCloseEvent>
#include <QDockWidget>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>

namespace seqtrawl::ui {
namespace {

constexpr int kLayoutVersion = 1, kStatusMs = 6000;

QMessageBox::StandardButton ask(QWidget *parent, const QString &question, QMessageBox::StandardButtons buttons) {
    QMessageBox box(QMessageBox::Question, QCoreApplication::applicationName(), question, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    return QMessageBox::StandardButton(box.exec());
}

} // namespace

MainWindow::MainWindow(const Registry &registry)
    : workspace(registry), centre(new QStackedWidget), views(new Browser(workspace.project, workspace.navigator)),
      projectPanel(new ProjectPanel(workspace.project, workspace.navigator)),
      results(new ResultTabs(workspace, [this](const QString &pattern) { findPattern(pattern); })),
      selectionLabel(new QLabel) {
    centre->addWidget(buildWelcome());
    centre->addWidget(views);
    setCentralWidget(centre);
    setAcceptDrops(true);
    selectionLabel->setTextFormat(Qt::PlainText);
    statusBar()->addPermanentWidget(selectionLabel);
    const QSize wanted(1400, 880);
    resize(wanted.boundedTo(screen()->availableSize()));
    if (size() != wanted)
        setWindowState(Qt::WindowMaximized);
    buildDocks();
    buildMenus();
    buildToolBar();
    const QSettings stored;
    restoreGeometry(stored.value("window/geometry").toByteArray());
    restoreState(stored.value("window/state").toByteArray(), kLayoutVersion);
    resultsDock->hide();

    const Project *project = &workspace.project;
    const Navigator *navigator = &workspace.navigator;
    connect(navigator, &Navigator::viewChanged, this, &MainWindow::refreshPlace);
    connect(navigator, &Navigator::selectionChanged, this, &MainWindow::refreshCommands);
    connect(navigator, &Navigator::sequenceChanged, this, &MainWindow::refreshDocument);
    connect(project, &Project::documentsChanged, this, &MainWindow::refreshDocument);
    connect(project, &Project::annotationsChanged, this, &MainWindow::refreshDocument);
    for (const auto changed : {&Project::searchesChanged, &Project::readSetsChanged, &Project::consensusesChanged})
        connect(project, changed, this, [this] { resultsDock->setVisible(!results->isEmpty()); });
    connect(&workspace, &Workspace::opened, this, &MainWindow::noteRecent);
    connect(&workspace.tasks, &TaskList::finished, this, [this](const JobPtr &job) { report(*job); });
    refreshDocument();
}

MainWindow::~MainWindow() {
    // The widgets refer to the workspace, which as a member would go before them.
    workspace.project.undoStack().disconnect();
    workspace.navigator.disconnect();
    qDeleteAll(findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
    delete results;
    delete projectPanel;
    delete centre;
}

QWidget *MainWindow::buildWelcome() {
    auto *page = new QWidget;
    page->setAutoFillBackground(true);
    page->setBackgroundRole(QPalette::Base);
    auto *logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap(QSize(72, 72), devicePixelRatio()));
    auto *title = new QLabel("<h2>" + tr("Open a genome or a plasmid, or drop it here") + "</h2>");
    auto *formats = new Notice;
    formats->setWordWrap(false);
    formats->say(tr("FASTA, GenBank, EMBL, SnapGene and more. Then add annotations or mapped reads: GFF3, GTF, BED, "
                    "PAF, SAM or BAM."));
    auto *open = new QPushButton(icon(Icon::Open), tr("Open…"));
    connect(open, &QPushButton::clicked, this, &MainWindow::chooseFiles);
    auto *layout = new QVBoxLayout(page);
    layout->setSpacing(12);
    layout->addStretch(2);
    for (QWidget *widget : QWidgetList{logo, title, formats, open})
        layout->addWidget(widget, 0, Qt::AlignHCenter);
    layout->addStretch(3);
    page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return page;
}

void MainWindow::buildDocks() {
    const auto addDock = [this](const char *name, const QString &title, QWidget *content, Qt::DockWidgetArea area) {
        auto *dock = new QDockWidget(title);
        dock->setObjectName(name);
        dock->setWidget(content);
        addDockWidget(area, dock);
        return dock;
    };
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    QDockWidget *projectDock = addDock("project", tr("Project"), projectPanel, Qt::LeftDockWidgetArea);
    tasksDock = addDock("tasks", tr("Tasks"), new TaskPanel(workspace.tasks), Qt::LeftDockWidgetArea);
    resultsDock = addDock("results", tr("Results"), results, Qt::BottomDockWidgetArea);
    resizeDocks({projectDock}, {fontMetrics().averageCharWidth() * 38}, Qt::Horizontal);
    resizeDocks({projectDock, tasksDock}, {height() * 2 / 3, height() / 5}, Qt::Vertical);
    resizeDocks({resultsDock}, {height() * 34 / 100}, Qt::Vertical);
}

void MainWindow::findPattern(const QString &patterns) {
    if (!workspace.navigator.sequence()) // A consensus outlives the files.
        return complain(tr("Open a sequence to search in first."));
    try {
        if (!searchDialog)
            searchDialog = new SearchDialog(workspace, this);
        searchDialog->present(patterns);
    } catch (const Error &error) { // Without the plugin there is no search task.
        complain(Text::sentence(error.message));
    }
}

void MainWindow::present(const std::function<QDialog *()> &make) {
    try {
        QDialog *dialog = make();
        connect(dialog, &QDialog::accepted, tasksDock, &QWidget::show); // For the progress, and to cancel.
        dialog->open();
    } catch (const Error &error) { // Without the plugin there are no tasks.
        complain(Text::sentence(error.message));
    }
}

void MainWindow::buildConsensus() {
    std::vector<SequenceGroup> groups = results->groups();
    if (groups.empty())
        return complain(tr("Select several rows of hits or reads first, or a stretch that reads lie on."));
    present([&] { return new ConsensusDialog(workspace, std::move(groups), this); });
}

QString MainWindow::goTo(const QString &locus) {
    QString problem = Locus::go(locus, workspace.project, workspace.navigator);
    statusBar()->showMessage(problem);
    return problem;
}

void MainWindow::refreshCommands() {
    const Navigator &navigator = workspace.navigator;
    const Selection &selection = navigator.selection();
    const Record *record = navigator.sequence() ? navigator.sequence()->record.get() : nullptr;
    const bool selected = record && !selection.empty(), dna = selected && record->alphabet == Alphabet::Dna;
    for (const auto &[action, needs] : commands)
        action->setEnabled(needs == Needs::Record         ? record && record->length > 0
                           : needs == Needs::Selection    ? selected
                           : needs == Needs::DnaSelection ? dna
                           : needs == Needs::Feature      ? selection.entry >= 0
                                                          : action->isEnabled());
    QString text;
    if (selected)
        text = tr("Selected: %1, %2")
                   .arg(Text::place(selection.range, selection.strand, *record),
                        Text::length(selection.range.length(), record->alphabet));
    if (const Feature *feature = navigator.selectedFeature())
        text += ", " + qstring(labelOf(*feature)).left(40);
    if (selection.reads)
        text += ", " + qstring(selection.reads->places()[selection.read].placed->read.name).left(40);
    selectionLabel->setText(text);
}

void MainWindow::refreshPlace() {
    const Navigator &navigator = workspace.navigator;
    const SequencePtr &sequence = navigator.sequence();
    locusBox->setText(sequence ? qstring(sequence->record->name) + u':' +
                                     Text::range(navigator.visible(), sequence->record->length)
                               : QString());
    command("back")->setEnabled(navigator.canGoBack());
    command("forward")->setEnabled(navigator.canGoForward());
}

void MainWindow::refreshDocument() {
    const DocumentPtr document = workspace.project.documentOf(workspace.navigator.sequence());
    setWindowTitle(document ? document->name() + "[*] — seqtrawl" : "seqtrawl[*]");
    setWindowModified(document && document->modified());
    const bool first = document && centre->currentIndex() == 0;
    centre->setCurrentIndex(document ? 1 : 0);
    if (first)
        views->setFocus();
    locusBox->setEnabled(bool(document));
    refreshCommands();
    refreshPlace();
}

void MainWindow::report(const Job &job) {
    const bool failed = job.handle->error().has_value();
    if (failed || !job.warnings.empty())
        tasksDock->show();
    if (failed && job.writes)
        complain(job.outcome);
    else if (!job.warnings.empty() || !job.outcome.isEmpty())
        statusBar()->showMessage(job.title + ": " +
                                     (failed || job.warnings.empty() ? job.outcome : job.warnings.front()),
                                 failed || !job.warnings.empty() ? 0 : kStatusMs);
}

void MainWindow::complain(const QString &problem) {
    auto *box =
        new QMessageBox(QMessageBox::Warning, QCoreApplication::applicationName(), problem, QMessageBox::Ok, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void MainWindow::chooseFiles() {
    const QStringList paths =
        QFileDialog::getOpenFileNames(this, tr("Open Sequences, Annotations or Mapped Reads"), lastFolder());
    if (!paths.empty())
        rememberFolderOf(paths.front());
    workspace.open(paths);
}

void MainWindow::noteRecent(const QString &path) {
    constexpr int kRecentFiles = 10;
    QSettings stored;
    QStringList recent = stored.value("recent-files").toStringList();
    recent.removeAll(path);
    stored.setValue("recent-files", (QStringList(path) + recent).mid(0, kRecentFiles));
}

JobPtr MainWindow::save(const DocumentPtr &document, bool askForName) {
    std::vector<SearchPtr> searches;
    int hits = 0;
    for (const SearchPtr &search : workspace.project.searches()) {
        const SearchRequest &request = search->request;
        const bool annotated =
            request.destination == SearchRequest::Destination::Annotations && request.annotationFile.isEmpty();
        if (!search->shown || annotated || search->state() == Search::State::Running)
            continue;
        searches.push_back(search);
        for (const SequencePtr &sequence : document->sequences)
            hits += int(search->hitsOn(*sequence).size());
    }
    if (hits > 0) {
        const auto answer =
            ask(this, tr("Write the %Ln hit(s) on show into the file too, as annotations?", nullptr, hits),
                QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel);
        if (answer == QMessageBox::Cancel)
            return {};
        if (answer == QMessageBox::No)
            searches.clear();
    }
    QString path = document->path;
    // Our GenBank has no references or comments, so a file from elsewhere is never replaced unasked.
    if (askForName || !document->savedHere) {
        const QString stem = QFileInfo(path).baseName() + (document->savedHere ? "" : "-annotated");
        const auto choice = askToSave(this, tr("Save as GenBank"), stem, {{"GenBank (*.gb *.gbk)", "genbank"}});
        if (!choice)
            return {};
        path = choice->path;
    }
    return Exports::genBank(workspace.tasks, workspace.project, document, path, searches);
}

bool MainWindow::mayDiscard(const std::vector<DocumentPtr> &documents, const std::function<void()> &retry) {
    for (const DocumentPtr &document : documents) {
        if (!document->modified())
            continue;
        const auto answer = ask(this, tr("The annotations of %1 have changed. Save them?").arg(document->name()),
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
        if (answer == QMessageBox::Discard)
            continue;
        if (const JobPtr saving = answer == QMessageBox::Save ? save(document, false) : nullptr)
            connect(
                &workspace.tasks, &TaskList::finished, this,
                [saving, retry](const JobPtr &job) {
                    if (job == saving && job->succeeded())
                        retry();
                },
                Qt::QueuedConnection);
        return false;
    }
    return true;
}

void MainWindow::closeDocument(const DocumentPtr &document) {
    if (document && mayDiscard({document}, [this, weak = std::weak_ptr(document)] { closeDocument(weak.lock()); }))
        workspace.project.remove(document);
}

void MainWindow::saveImage() {
    const auto choice = askToSave(this, tr("Save View as Image"), qstring(workspace.navigator.sequence()->record->name),
                                  {{"PNG (*.png)", "png"}, {"SVG (*.svg)", "svg"}});
    if (const QString problem = choice ? views->saveImage(choice->path, views->width()) : QString(); !problem.isEmpty())
        complain(problem);
}

void MainWindow::copySelection(const std::string &letters) {
    QGuiApplication::clipboard()->setText(QString::fromLatin1(letters.data(), std::ssize(letters)));
    statusBar()->showMessage(tr("Copied %Ln letter(s).", nullptr, int(letters.size())), kStatusMs);
}

void MainWindow::closeEvent(QCloseEvent *event) {
    const std::vector<JobPtr> &running = workspace.tasks.running();
    const bool writing = std::any_of(running.begin(), running.end(), [](const JobPtr &job) { return job->writes; });
    if ((writing && ask(this, tr("A file is still being written. Quit without it?"),
                        QMessageBox::Yes | QMessageBox::No) != QMessageBox::Yes) ||
        !mayDiscard(std::vector(workspace.project.documents()), [this] { close(); }))
        return event->ignore();
    if (auto *designer = findChild<DesignerWindow *>(); designer && !designer->close())
        return event->ignore();
    QSettings stored;
    stored.setValue("window/geometry", saveGeometry());
    stored.setValue("window/state", saveState(kLayoutVersion));
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event) {
    acceptFiles(*event);
}

void MainWindow::dropEvent(QDropEvent *event) {
    workspace.open(droppedFiles(*event));
}

} // namespace seqtrawl::ui
