#pragma once
#include "ui/model/sequence_group.h"
#include "ui/panels/results_panel.h"
#include "ui/reads/reads_panel.h"

#include <QTabWidget>

namespace seqtrawl::ui {

/// The panels of searches, reads and consensuses, each while it has something to show. It turns to what is new or
/// selected.
class ResultTabs final : public QTabWidget {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::ResultTabs)
public:
    /// `find` opens the search dialog with a pattern.
    ResultTabs(Workspace &workspace, const std::function<void(const QString &)> &find);

    [[nodiscard]] bool isEmpty() const { return sizes == Sizes{}; }
    /// What the selected rows and the selected stretch, or else the one in view, offer for a consensus.
    [[nodiscard]] std::vector<SequenceGroup> groups() const;

    ResultsPanel *const hits;
    ReadsPanel *const reads;

private:
    using Sizes = std::array<size_t, 3>;

    void refresh();

    Workspace &workspace;
    Sizes sizes{};
};

} // namespace seqtrawl::ui
