#include "ui/reads/consensus_dialog.h"

#include <QSpinBox>

namespace seqtrawl::ui {

ConsensusDialog::ConsensusDialog(Workspace &workspace, std::vector<SequenceGroup> offered, QWidget *parent)
    : TaskDialog(workspace, "consensus", parent), groups(std::move(offered)) {
    setWindowTitle(tr("Build Consensus"));
    Fields::Choices choices;
    for (const SequenceGroup &candidate : groups)
        choices.append({candidate.label, QString::number(choices.size())});
    QComboBox *box = fields.choice("reads", choices);
    fields.addRow(*form, tr("&From:"), {box});
    box->setToolTip(tr("Select rows of hits or reads, or a stretch of the record, to have other choices"));
    auto *most = static_cast<QDoubleSpinBox *>(fields.number("most", 200, 100'000));
    most->setMinimum(1);
    most->setToolTip(tr("Of more sequences, this many are taken, evenly spread"));
    fields.addRow(*form, tr("At &most:"), {most});
    addOption("mode");
    addOption("orient");
    finishForm(tr("Build"), {"reads", "mode"});
    const auto suit = [this] { fields.setValue("mode", group().ragged ? "local" : "global"); };
    connect(box, &QComboBox::currentIndexChanged, this, suit);
    suit();
}

TaskDialog::Completion ConsensusDialog::completion() const {
    return [chosen = group(), most = fields.value("most").toInt()](TaskInput &input) {
        std::vector<RecordPtr> records = chosen.records(most);
        if (records.empty())
            throw fieldError("reads", tr("These reads have no letters here, as in any PAF file. Map the reads "
                                         "themselves, or open SAM or BAM."));
        input.sequences = sourceOf(std::move(records));
        input.needsAlignments = true;
    };
}

} // namespace seqtrawl::ui
