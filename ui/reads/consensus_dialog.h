#pragma once
#include "ui/model/sequence_group.h"
#include "ui/reads/task_dialog.h"

namespace seqtrawl::ui {

class ConsensusDialog final : public TaskDialog {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::ConsensusDialog)
public:
    /// There is at least one group to choose from, the likeliest first.
    ConsensusDialog(Workspace &workspace, std::vector<SequenceGroup> offered, QWidget *parent);

private:
    [[nodiscard]] Completion completion() const override;
    JobPtr start(TaskInput input) override { return workspace.buildConsensus(group(), most(), input.settings); }
    [[nodiscard]] size_t most() const { return fields.value("most").toInt(); }
    [[nodiscard]] const SequenceGroup &group() const { return groups[fields.value("reads").toInt()]; }

    const std::vector<SequenceGroup> groups;
};

} // namespace seqtrawl::ui
