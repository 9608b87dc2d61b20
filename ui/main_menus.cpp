#include "core/genetic_code.h"
#include "ui/designer/designer_window.h"
#include "ui/icons.h"
#include "ui/main_window.h"
#include "ui/panels/project_panel.h"
#include "ui/panels/result_tabs.h"
#include "ui/reads/place_dialog.h"
#include "ui/settings_dialog.h"
#include "ui/text.h"
#include "ui/view/browser.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>

#include <QToolBar>
#include <QToolButton>
#include <QToolTip>

namespace seqtrawl::ui {

QAction *MainWindow::addCommand(QMenu &menu, const char *name, const QString &text, const QList<QKeySequence> &keys,
                                Needs needs, const std::function<void()> &act) {
    QAction *action = menu.addAction(text);
    action->setObjectName(name);
    action->setShortcuts(keys);
    if (!keys.empty())
        action->setToolTip(action->toolTip() + " (" + keys.front().toString(QKeySequence::NativeText) + u')');
    connect(action, &QAction::triggered, this, act);
    commands.emplace_back(action, needs);
    return action;
}

QAction *MainWindow::command(const char *name) const {
    const auto named = [name](const auto &entry) { return entry.first->objectName() == name; };
    return std::find_if(commands.begin(), commands.end(), named)->first;
}

void MainWindow::buildMenus() {
    buildFileMenu(*menuBar()->addMenu(tr("&File")));
    buildEditMenu(*menuBar()->addMenu(tr("&Edit")));
    buildViewMenu(*menuBar()->addMenu(tr("&View")));
    buildSearchMenu(*menuBar()->addMenu(tr("&Search")));
    buildReadsMenu(*menuBar()->addMenu(tr("&Reads")));
    QMenu &tools = *menuBar()->addMenu(tr("&Tools"));
    addCommand(tools, "designer", DesignerWindow::menuText(), {Qt::CTRL | Qt::SHIFT | Qt::Key_D}, Needs::Nothing,
               [this] { DesignerWindow::showFor(*this, workspace); });
    addCommand(tools, "settings", tr("&Settings…"), {Qt::CTRL | Qt::Key_Comma}, Needs::Nothing,
               [this] { SettingsDialog(workspace, this).exec(); });
    QMenu &help = *menuBar()->addMenu(tr("&Help"));
    addCommand(help, "keys", tr("&Mouse and Keys"), {QKeySequence::HelpContents}, Needs::Nothing, [this] {
        QMessageBox::about(
            this, tr("Mouse and Keys"),
            tr("Wheel, + and −: zoom\nDrag, ← and →: pan\nPage Up, Page Down, Home, End: jump\n"
               "Drag on the ruler or the letters, or with Shift: select\nShift+← and Shift+→: resize the selection\n"
               "Double click: zoom to a feature, a hit or a read\nEsc: select nothing\n\nThe menus show the other "
               "keys."));
    });
    addCommand(help, "about", tr("&About seqtrawl"), {}, Needs::Nothing, [this] {
        QMessageBox::about(this, tr("About seqtrawl"),
                           "<h3>seqtrawl " + QCoreApplication::applicationVersion() + "</h3>" +
                               tr("Exact Smith-Waterman search in a genome browser."));
    });

    projectPanel->addFileCommands({command("save-as"), command("close")});
    views->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(views, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        QMenu menu(this);
        for (const auto &section : {QList{"copy", "copy-reverse", "copy-translation"},
                                    {"find-selection", "consensus", "zoom-selection"},
                                    {"add", "rename", "delete"},
                                    {"save-image"}}) {
            for (const char *name : section)
                menu.addAction(command(name));
            menu.addSeparator();
        }
        menu.exec(views->mapToGlobal(point));
    });
}

void MainWindow::buildFileMenu(QMenu &menu) {
    const auto current = [this] { return workspace.project.documentOf(workspace.navigator.sequence()); };
    addCommand(menu, "open", tr("&Open…"), {QKeySequence::Open}, Needs::Nothing, [this] {
        chooseFiles();
    })->setIcon(icon(Icon::Open));
    QMenu *recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString &path : QSettings().value("recent-files").toStringList())
            recent->addAction(QString(path).replace(u'&', "&&"), this, [this, path] { workspace.open({path}); });
        recent->setEnabled(!recent->isEmpty());
    });
    addCommand(menu, "close", tr("&Close File"), {Qt::CTRL | Qt::Key_W}, Needs::Record,
               [=, this] { closeDocument(current()); });
    menu.addSeparator();
    addCommand(menu, "save", tr("&Save"), {QKeySequence::Save}, Needs::Record, [=, this] {
        save(current(), false);
    })->setIcon(icon(Icon::Save));
    addCommand(menu, "save-as", tr("Save as &GenBank…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, Needs::Record,
               [=, this] { save(current(), true); });
    addCommand(menu, "save-image", tr("Save View as &Image…"), {}, Needs::Record, [this] { saveImage(); });
    menu.addSeparator();
    menu.addActions(results->hits->commands().first(3));
    menu.addSeparator();
    addCommand(menu, "quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, Needs::Nothing, [this] { close(); });
}

void MainWindow::buildEditMenu(QMenu &menu) {
    Navigator *navigator = &workspace.navigator;
    QAction *undo = workspace.project.undoStack().createUndoAction(this, tr("&Undo:"));
    QAction *redo = workspace.project.undoStack().createRedoAction(this, tr("&Redo:"));
    undo->setObjectName("undo");
    undo->setShortcuts(QKeySequence::Undo);
    redo->setObjectName("redo");
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addActions({undo, redo});
    menu.addSeparator();
    addCommand(menu, "copy", tr("&Copy Sequence"), {QKeySequence::Copy}, Needs::Selection,
               [=, this] { copySelection(navigator->selectedLetters()); });
    addCommand(menu, "copy-reverse", tr("Copy Re&verse Complement"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
               Needs::DnaSelection, [=, this] { copySelection(reverseComplement(navigator->selectedLetters())); });
    addCommand(menu, "copy-translation", tr("Copy &Translation"), {Qt::CTRL | Qt::Key_T}, Needs::DnaSelection,
               [=, this] { copySelection(navigator->selectedTranslation()); });
    menu.addSeparator();
    addCommand(menu, "select-all", tr("Select A&ll"), {QKeySequence::SelectAll}, Needs::Record, [=] {
        navigator->select({{0, navigator->sequence()->record->length}});
    });
    // In a table, the same keys select its rows.
    command("select-all")->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    views->addAction(command("select-all"));
    addCommand(menu, "select-range", tr("&Select Range…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A}, Needs::Record,
               [this] { edits.selectRange(); });
    menu.addSeparator();
    addCommand(menu, "add", tr("&Add Annotation…"), {Qt::CTRL | Qt::Key_N}, Needs::Record,
               [this] { edits.addAnnotation(); });
    addCommand(menu, "rename", tr("Re&name Annotation…"), {Qt::Key_F2}, Needs::Feature,
               [this] { edits.renameAnnotation(); });
    addCommand(menu, "delete", tr("&Delete Annotation"), {Qt::Key_Delete}, Needs::Feature,
               [this] { edits.deleteAnnotation(); });
    menu.addAction(results->hits->commands().back());
}

void MainWindow::buildViewMenu(QMenu &menu) {
    Navigator *navigator = &workspace.navigator;
    addCommand(menu, "go-to", tr("&Go to Location or Gene"), {Qt::CTRL | Qt::Key_L}, Needs::Record, [this] {
        locusBox->setFocus();
        locusBox->selectAll();
    });
    addCommand(menu, "back", tr("&Back"), {QKeySequence::Back}, Needs::Nothing, [=] {
        navigator->back();
    })->setIcon(icon(Icon::Back));
    addCommand(menu, "forward", tr("&Forward"), {QKeySequence::Forward}, Needs::Nothing, [=] {
        navigator->forward();
    })->setIcon(icon(Icon::Forward));
    addCommand(menu, "next-feature", tr("&Next Feature"), {Qt::Key_F4}, Needs::Record,
               [=] { navigator->stepToFeature(true); });
    addCommand(menu, "previous-feature", tr("&Previous Feature"), {Qt::SHIFT | Qt::Key_F4}, Needs::Record,
               [=] { navigator->stepToFeature(false); });
    menu.addSeparator();
    addCommand(menu, "zoom-in", tr("Zoom &In"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}, Needs::Record,
               [=] { navigator->zoom(2); })
        ->setIcon(icon(Icon::ZoomIn));
    addCommand(menu, "zoom-out", tr("Zoom &Out"), {Qt::CTRL | Qt::Key_Minus}, Needs::Record, [=] {
        navigator->zoom(0.5);
    })->setIcon(icon(Icon::ZoomOut));
    addCommand(menu, "zoom-selection", tr("Zoom to &Selection"), {Qt::CTRL | Qt::Key_E}, Needs::Selection,
               [=] { navigator->showAround(navigator->sequence(), navigator->selection().range); });
    addCommand(menu, "whole", tr("&Whole Record"), {Qt::CTRL | Qt::Key_0}, Needs::Record, [=] {
        navigator->showWhole(navigator->sequence());
    })->setIcon(icon(Icon::Whole));
    menu.addSeparator();
    const auto addSwitch = [&](const QString &text, const QString &key, const std::function<void(bool)> &apply) {
        QAction *action = menu.addAction(text);
        action->setCheckable(true);
        action->setChecked(QSettings().value(key, true).toBool());
        apply(action->isChecked());
        connect(action, &QAction::toggled, this, [=](bool on) {
            QSettings().setValue(key, on);
            apply(on);
        });
    };
    addSwitch(tr("Circular &Map"), "view/map", [this](bool on) { views->setMapShown(on); });
    addSwitch(tr("Six-Frame &Translation"), "view/translation",
              [this](bool on) { views->tracks().setTranslationShown(on); });
    QMenu *codes = menu.addMenu(tr("Genetic &Code"));
    auto *group = new QActionGroup(codes);
    for (const GeneticCode &code : GeneticCode::all()) {
        QAction *action = codes->addAction(QString("%1. %2").arg(code.id).arg(qstring(code.name)), this,
                                           [=] { navigator->setGeneticCode(code.id); });
        action->setCheckable(true);
        group->addAction(action);
        connect(codes, &QMenu::aboutToShow, action, [=] { action->setChecked(navigator->geneticCode() == code.id); });
    }
    menu.addSeparator();
    for (const QDockWidget *dock : findChildren<QDockWidget *>())
        menu.addAction(dock->toggleViewAction());
    addCommand(menu, "next-pane", tr("Next P&ane"), {Qt::Key_F6}, Needs::Record, [this] {
        const QWidgetList panes = {views, results->currentWidget(), projectPanel};
        qsizetype index = std::find_if(panes.begin(), panes.end(),
                                       [this](QWidget *pane) { return pane->isAncestorOf(focusWidget()); }) -
                          panes.begin();
        do
            index = std::min(index + 1, panes.size()) % panes.size();
        while (index > 0 && !panes[index]->isVisible());
        panes[index]->setFocus();
    });
}

void MainWindow::buildSearchMenu(QMenu &menu) {
    addCommand(menu, "find", tr("&Find Pattern with SW…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_F, Qt::CTRL | Qt::Key_F},
               Needs::Record, [this] { findPattern(); })
        ->setIcon(icon(Icon::Find));
    addCommand(
        menu, "find-selection", tr("Search for the &Selection…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}, Needs::Selection,
        [this] {
            constexpr int64_t kLongestPattern = 100'000;
            const std::string letters = workspace.navigator.selectedLetters();
            if (std::ssize(letters) > kLongestPattern)
                return complain(
                    tr("A pattern can have at most %1 letters. Select less.").arg(Text::number(kLongestPattern)));
            findPattern(qstring(letters));
        });
    menu.addSeparator();
    addCommand(menu, "next-hit", tr("&Next Hit"), {Qt::Key_F3}, Needs::Record, [this] {
        results->hits->step(1);
    })->setIcon(icon(Icon::Next));
    addCommand(menu, "previous-hit", tr("&Previous Hit"), {Qt::SHIFT | Qt::Key_F3}, Needs::Record, [this] {
        results->hits->step(-1);
    })->setIcon(icon(Icon::Previous));
}

void MainWindow::buildReadsMenu(QMenu &menu) {
    const auto placing = [this](const char *task) {
        return [this, task] { present([&] { return new PlaceDialog(workspace, task, this); }); };
    };
    addCommand(menu, "map", tr("&Map Reads…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_M}, Needs::Record, placing("map"));
    addCommand(menu, "assign", tr("&Assign Reads…"), {}, Needs::Record, placing("assign"));
    QAction *consensus = addCommand(menu, "consensus", tr("Build &Consensus…"), {Qt::CTRL | Qt::Key_K}, Needs::Record,
                                    [this] { buildConsensus(); });
    results->hits->addTableCommand(consensus);
    results->reads->addTableCommand(consensus);
    menu.addSeparator();
    menu.addActions(results->reads->commands());
}

void MainWindow::buildToolBar() {
    locusBox = new QLineEdit;
    locusBox->setObjectName("locus");
    locusBox->setAccessibleName(tr("Location"));
    locusBox->setPlaceholderText(tr("name:1,000-2,000 or a gene"));
    locusBox->setToolTip(locusBox->placeholderText());
    locusBox->setMaximumWidth(fontMetrics().averageCharWidth() * 56);
    connect(locusBox, &QLineEdit::returnPressed, this, [this] {
        const QString problem = goTo(locusBox->text());

        if (problem.isEmpty())
            views->setFocus();
        else
            QToolTip::showText(locusBox->mapToGlobal(QPoint(0, locusBox->height() / 2)), Text::tooltip(problem),
                               locusBox);
    });
    QToolBar *bar = addToolBar(tr("Toolbar"));
    bar->setObjectName("toolbar");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    bar->setIconSize({20, 20});
    bar->addActions({command("open"), command("save")});
    bar->addSeparator();
    bar->addActions({command("back"), command("forward")});
    bar->addWidget(locusBox);
    bar->addActions({command("zoom-out"), command("zoom-in"), command("whole")});
    bar->addSeparator();
    bar->addActions({command("find"), command("previous-hit"), command("next-hit")});
    static_cast<QToolButton *>(bar->widgetForAction(command("find")))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace seqtrawl::ui
