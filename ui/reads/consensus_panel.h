#pragma once
#include "ui/panels/result_bar.h"
#include "ui/panels/stack_view.h"
#include "ui/tasks/workspace.h"

#include <QCheckBox>

namespace seqtrawl::ui {

/// One consensus at a time, above the sequences that it was built from.
class ConsensusPanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::ConsensusPanel)
public:
    /// `find` opens the search dialog with a pattern.
    ConsensusPanel(Workspace &workspace, const std::function<void(const QString &)> &find);

private:
    [[nodiscard]] QList<QAction *> buildExports();
    [[nodiscard]] QString asFasta() const;
    void list();
    void showChosen();

    Workspace &workspace;
    ResultBar bar{tr("Consensus"), tr("Remove this consensus")};
    QCheckBox *compact = new QCheckBox(tr("Hide insertions"));
    StackView *stack;
    ConsensusPtr shown;
};

} // namespace seqtrawl::ui
