#include "ui/designer/designer_window.h"

#include "ui/designer/diagram.h"
#include "ui/designer/element_palette.h"
#include "ui/designer/property_panel.h"
#include "ui/designer/run_panel.h"
#include "ui/forms/file_dialogs.h"
#include "ui/icons.h"
#include "ui/tasks/workspace.h"
#include "ui/text.h"

#include <QCloseEvent>
#include <QDirIterator>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QSplitter>
#include <QStandardPaths>
#include <QStatusBar>
#include <QToolBar>

namespace seqtrawl::ui {
namespace {

/// The samples are built in, but their elements need real files to read.
QDir unpackSamples() {
    QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/samples");
    for (QDirIterator files(":/workflows", QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString source = files.next(), target = folder.filePath(source.section('/', 2));
        folder.mkpath(QFileInfo(target).path());
        QFile::remove(target);
        QFile::copy(source, target);
    }
    return folder;
}

} // namespace

DesignerWindow::DesignerWindow(const Registry &registry, QWidget *parent)
    : QMainWindow(parent), edited(std::make_unique<Draft>(registry)), diagram(new Diagram(*edited)),
      runPanel(new RunPanel(*edited)) {
    auto *palette = new ElementPalette(edited->catalog());
    auto *properties = new PropertyPanel(*edited);
    auto *middle = new QSplitter(Qt::Vertical), *all = new QSplitter;
    middle->addWidget(diagram);
    middle->addWidget(runPanel);
    middle->setStretchFactor(0, 1);
    middle->setSizes({520, 170});
    all->addWidget(palette);
    all->addWidget(middle);
    all->addWidget(properties);
    all->setStretchFactor(1, 1);
    const int paletteWidth = palette->sizeHintForColumn(0) + 16;
    all->setSizes({paletteWidth, 910 - paletteWidth, 370});
    setCentralWidget(all);
    resize(1280, 760);
    addActions();

    const auto say = [this](const QString &text) { statusBar()->showMessage(text); };
    connect(palette, &ElementPalette::chosen, this,
            [this](const std::string &type, std::optional<QPoint> point) { diagram->addElement(type, point); });
    connect(diagram, &Diagram::selectionChanged, properties,
            [=, this] { properties->showElement(diagram->selectedElement()); });
    connect(diagram, &Diagram::refused, this, say);
    connect(
        diagram, &Diagram::workflowDropped, this, [this](const QString &path) { open(path); }, Qt::QueuedConnection);
    connect(runPanel, &RunPanel::ended, this, say);
    connect(runPanel, &RunPanel::elementChosen, diagram, &Diagram::select);
    connect(runPanel, &RunPanel::openRequested, this, &DesignerWindow::openRequested);
    connect(runPanel, &RunPanel::ticked, this, &DesignerWindow::refresh);
    connect(edited.get(), &Draft::changed, this, &DesignerWindow::refresh);
    connect(&edited->history, &QUndoStack::cleanChanged, this, &DesignerWindow::refresh);
    refresh();
}

/// The panels refer to the draft, and must hear nothing while they go.
DesignerWindow::~DesignerWindow() {
    edited->history.disconnect();
    diagram->scene()->disconnect(diagram);
    delete centralWidget();
}

QString DesignerWindow::menuText() {
    return tr("&Workflow Designer");
}

DesignerWindow &DesignerWindow::showFor(QWidget &browser, Workspace &workspace) {
    auto *designer = browser.findChild<DesignerWindow *>();
    if (!designer) {
        designer = new DesignerWindow(workspace.registry, &browser);
        connect(designer, &DesignerWindow::openRequested, &workspace, [&](const QStringList &paths) {
            workspace.open(paths);
            browser.activateWindow();
        });
    }
    designer->show();
    designer->activateWindow();
    return *designer;
}

void DesignerWindow::addActions() {
    QToolBar *bar = addToolBar(tr("Workflow"));
    bar->setMovable(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto add = [this](QMenu *menu, const char *name, const QString &text, const QKeySequence &keys,
                            const auto &action) {
        QAction *made = menu->addAction(text, keys, this, action);
        made->setObjectName(name);
        return made;
    };
    QMenu *file = menuBar()->addMenu(tr("&File"));
    add(file, "new", tr("&New"), QKeySequence::New, [this] {
        if (mayDiscard())
            edited->clear();
    });
    QAction *opening = add(file, "open", tr("&Open…"), QKeySequence::Open, [this] {
        if (const QString path =
                QFileDialog::getOpenFileName(this, tr("Open a workflow"), lastFolder(), tr("Workflows (*.uwl)"));
            !path.isEmpty())
            open(path);
    });
    QAction *saving = add(file, "save", tr("&Save"), QKeySequence::Save, [this] { save(false); });
    add(file, "save-as", tr("Save &as…"), QKeySequence::SaveAs, [this] { save(true); });
    file->addSeparator();
    add(file, "close", tr("&Close"), QKeySequence::Close, [this] { close(); });
    opening->setIcon(icon(Icon::Open));
    saving->setIcon(icon(Icon::Save));

    QMenu *edit = menuBar()->addMenu(tr("&Edit"));
    QAction *undo = add(edit, "undo", tr("&Undo"), QKeySequence::Undo, [this] { edited->history.undo(); });
    QAction *redo = add(edit, "redo", tr("&Redo"), QKeySequence::Redo, [this] { edited->history.redo(); });
    for (const auto &[action, signal] :
         {std::pair(undo, &QUndoStack::canUndoChanged), std::pair(redo, &QUndoStack::canRedoChanged)}) {
        action->setEnabled(false);
        connect(&edited->history, signal, action, &QAction::setEnabled);
    }
    add(edit, "delete", tr("&Delete"), QKeySequence::Delete, [this] { diagram->removeSelected(); });
    edit->addSeparator();
    add(edit, "include", tr("Add a script element from a .usa file…"), {}, [this] { addDeclaredScript(); });
    QAction *fit = add(edit, "fit", tr("Show &all"), Qt::CTRL | Qt::Key_0, [this] { diagram->showAll(); });
    fit->setIcon(icon(Icon::Whole));

    QMenu *workflow = menuBar()->addMenu(tr("&Workflow"));
    runAction = add(workflow, "run", tr("&Run"), Qt::CTRL | Qt::Key_R, [this] { runPanel->start(); });
    stopAction = add(workflow, "stop", tr("&Stop"), Qt::CTRL | Qt::Key_Period, [this] { runPanel->stop(); });
    runAction->setIcon(icon(Icon::Run));
    stopAction->setIcon(icon(Icon::Stop));
    addSamples(*menuBar()->addMenu(tr("Sa&mples")));
    bar->addActions({opening, saving, undo, redo, fit});
    bar->addSeparator();
    bar->addActions({runAction, stopAction});
}

void DesignerWindow::addSamples(QMenu &menu) {

    for (const auto &[name, title] : {std::pair("primer-sites.uwl", tr("Primer sites in a folder of plasmids")),
                                      {"protein-in-six-frames.uwl", tr("A protein in six frames")},
                                      {"hits-kept-by-script.uwl", tr("Hits kept by a script")}})
        menu.addAction(title, this, [this, file = name] { open(unpackSamples().filePath(file), true); })
            ->setObjectName(name);
}

void DesignerWindow::addDeclaredScript() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Choose a script element"), lastFolder(), tr("Script elements (*.usa)"));
    const flow::Include include{path.toStdString(), "Script-" + QFileInfo(path).completeBaseName().toStdString()};
    if (path.isEmpty())
        return;
    diagram->addElement(include.type, {}, [&include](flow::Workflow &workflow) {
        std::erase_if(workflow.includes, [&](const flow::Include &other) { return other.type == include.type; });
        workflow.includes.push_back(include);
    });
}

void DesignerWindow::refresh() {
    const QString name = edited->path().isEmpty() ? tr("Untitled") : QFileInfo(edited->path()).fileName();
    setWindowTitle(tr("%1[*] – Workflow designer").arg(name));
    setWindowModified(!edited->history.isClean());
    runAction->setEnabled(!runPanel->running());
    stopAction->setEnabled(runPanel->running());
    statusBar()->showMessage(runPanel->running() ? tr("Running: %1%").arg(int(100 * runPanel->progress())) : QString());
    if (const flow::RunMonitor *monitor = runPanel->monitor())
        diagram->showCounts(*monitor);
}

void DesignerWindow::complain(const QString &text) {
    QMessageBox box(QMessageBox::Warning, tr("Workflow designer"), text, QMessageBox::Ok, this);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

void DesignerWindow::open(const QString &path, bool copy) {
    if (!mayDiscard())
        return;
    try {
        edited->load(path, copy);
    } catch (const Error &error) {
        return complain(Text::of(error.message));
    }
    if (!copy)
        rememberFolderOf(path);
    diagram->select({});
    diagram->showAll();
}

bool DesignerWindow::save(bool askForName) {
    QString path = edited->path();
    if (askForName || path.isEmpty()) {
        const auto choice =
            askToSave(this, tr("Save the workflow"), path.isEmpty() ? "workflow" : QFileInfo(path).completeBaseName(),
                      {{tr("Workflows (*.uwl)"), "uwl"}});
        if (!choice)
            return false;
        path = choice->path;
    }
    try {
        edited->save(path);
        return true;
    } catch (const Error &error) {
        complain(Text::sentence(error.message));
        return false;
    }
}

bool DesignerWindow::mayDiscard() {
    if (edited->history.isClean())
        return true;
    const auto answer = QMessageBox::question(this, tr("Workflow designer"), tr("Save the changes to this workflow?"),
                                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(false));
}

void DesignerWindow::closeEvent(QCloseEvent *event) {
    if (runPanel->running() && QMessageBox::question(this, tr("Workflow designer"),
                                                     tr("The workflow is running. Stop it?")) != QMessageBox::Yes)
        return event->ignore();
    if (!mayDiscard())
        return event->ignore();
    runPanel->stop();
    if (!edited->history.isClean())
        edited->clear();
}

} // namespace seqtrawl::ui
