#pragma once
#include "ui/forms/notice.h"
#include "ui/panels/hit_model.h"
#include "ui/panels/result_bar.h"
#include "ui/tasks/workspace.h"

#include <QWidget>

class QLineEdit;

class QPushButton;
class QSpinBox;
class QStackedWidget;

namespace seqtrawl::ui {

class LinkedTable;
class ReportView;
class StackView;

/// The hits of one search at a time: as a table beside the selected alignment, and on the other pages.
class ResultsPanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::ResultsPanel)
public:
    explicit ResultsPanel(Workspace &workspace);

    /// Selects the table's next hit, or with -1 the one before.
    void step(int direction);
    /// What can be done with the hits, for menus.
    [[nodiscard]] QList<QAction *> commands() const { return {exportAll, exportSelected, exportFiles, annotate}; }

    void addTableCommand(QAction *command);
    /// Null while there is none.
    [[nodiscard]] const SearchPtr &search() const { return model.search(); }
    /// In output order.
    [[nodiscard]] std::vector<HitRef> selectedHits() const;

private:
    void buildBar();
    QWidget *buildTablePage();
    QWidget *buildEmptyPage();
    void buildCommands();

    void listSearches();
    void showSearch(const SearchPtr &search);
    void followNavigator();
    void rowsChanged();
    void updateStatus();
    void updatePage();
    void fitColumns();

    void exportHits(std::vector<HitRef> hits);
    void exportAlignmentFiles();

    Workspace &workspace;
    HitModel model;
    ResultBar bar{tr("Search"), tr("Remove this search")};
    QLineEdit *filter = nullptr;
    QSpinBox *differences = nullptr;

    QStackedWidget *pages = nullptr;
    LinkedTable *table = nullptr;
    StackView *stack = nullptr;
    ReportView *summary = nullptr, *products = nullptr;
    Notice *verdict = nullptr;
    QPushButton *showBest = nullptr;
    QAction *exportAll = nullptr, *exportSelected = nullptr, *exportFiles = nullptr, *annotate = nullptr;
    int newestListed = 0;
    bool columnsFitted = false;
};

} // namespace seqtrawl::ui
