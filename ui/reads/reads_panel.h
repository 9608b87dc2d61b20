#pragma once
#include "ui/panels/linked_table.h"
#include "ui/panels/result_bar.h"
#include "ui/reads/read_model.h"
#include "ui/tasks/workspace.h"

#include <QLineEdit>

namespace seqtrawl::ui {

class CountsView;

/// One set of reads at a time: as a table beside the selected read's dot plot and, for an assignment, as counts.
class ReadsPanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::ReadsPanel)
public:
    explicit ReadsPanel(Workspace &workspace);

    /// For menus.
    [[nodiscard]] QList<QAction *> commands() const { return {exportReads, exportCounts}; }
    void addTableCommand(QAction *command) { table->addAction(command); }
    /// Null while there are none.
    [[nodiscard]] const ReadSetPtr &reads() const { return model.reads(); }
    [[nodiscard]] std::vector<int> selectedReads() const { return table->selectedItems(); }

private:
    void buildCommands();
    void listSets();
    void showSet(const ReadSetPtr &set);
    void followNavigator();
    void updateStatus();
    void fitColumns();

    Workspace &workspace;
    ReadModel model;
    ResultBar bar{tr("Reads"), tr("Remove these reads")};
    QLineEdit *filter;
    LinkedTable *table;
    CountsView *counts;
    QAction *exportReads = nullptr, *exportCounts = nullptr;
};

} // namespace seqtrawl::ui
