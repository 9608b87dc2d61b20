#pragma once
#include "ui/edit_commands.h"
#include "ui/tasks/workspace.h"

#include <QMainWindow>

class QLabel;
class QLineEdit;
class QStackedWidget;

namespace seqtrawl::ui {

class Browser;
class ProjectPanel;
class ResultTabs;
class SearchDialog;

/// The browser's window. Its menus and toolbar are built in main_menus.cpp.
class MainWindow final : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(const Registry &registry);
    ~MainWindow() override;

    /// Opens the search dialog, with these patterns if any are given.
    void findPattern(const QString &patterns = {});
    /// Acts as the location box. Returns why it could not, or else nothing.
    QString goTo(const QString &locus);
    [[nodiscard]] Browser &browser() const { return *views; }

    Workspace workspace;

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    /// What a command needs before it is enabled.
    enum class Needs { Nothing, Record, Selection, DnaSelection, Feature };

    QWidget *buildWelcome();
    void buildDocks();
    void buildMenus();
    void buildFileMenu(QMenu &menu);
    void buildEditMenu(QMenu &menu);
    void buildViewMenu(QMenu &menu);
    void buildSearchMenu(QMenu &menu);
    void buildReadsMenu(QMenu &menu);
    void buildToolBar();
    QAction *addCommand(QMenu &menu, const char *name, const QString &text, const QList<QKeySequence> &keys,
                        Needs needs, const std::function<void()> &act);
    [[nodiscard]] QAction *command(const char *name) const;

    void refreshCommands();
    void refreshPlace();
    void refreshDocument();
    void report(const Job &job);
    void complain(const QString &problem);

    /// Shows the dialog that `make` gives, or why there is none.
    void present(const std::function<QDialog *()> &make);
    void buildConsensus();
    void chooseFiles();
    void noteRecent(const QString &path);
    /// Null if the user thinks better of it.
    JobPtr save(const DocumentPtr &document, bool askForName);
    /// Offers to save what would be lost. When saving has to finish first, returns false and calls `retry` afterwards.
    bool mayDiscard(const std::vector<DocumentPtr> &documents, const std::function<void()> &retry);
    void closeDocument(const DocumentPtr &document);
    void saveImage();
    void copySelection(const std::string &letters);

    EditCommands edits{workspace.project, workspace.navigator, this};
    QStackedWidget *centre;
    Browser *views;
    ProjectPanel *projectPanel;
    ResultTabs *results;
    SearchDialog *searchDialog = nullptr;
    QDockWidget *resultsDock = nullptr, *tasksDock = nullptr;
    QLineEdit *locusBox = nullptr;
    QLabel *selectionLabel;
    std::vector<std::pair<QAction *, Needs>> commands;
};

} // namespace seqtrawl::ui
