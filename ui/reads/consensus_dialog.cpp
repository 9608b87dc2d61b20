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
    auto *limit = static_cast<QDoubleSpinBox *>(fields.number("most", 200, 100'000));
    limit->setMinimum(1);
    limit->setToolTip(tr("Of more sequences, this many are taken, evenly spread"));
    fields.addRow(*form, tr("At &most:"), {limit});
    addOption("mode");
    addOption("orient");
    finishForm(tr("Build"), {"reads"});
}

/// The first part stands for all of them in the check.
TaskDialog::Completion ConsensusDialog::completion() const {
    return [chosen = group(), limit = most()](TaskInput &input) {
        constexpr int64_t kMostCells = 200'000'000;
        std::vector<SequenceGroup::Part> parts = chosen.parts(limit);
        std::vector<bool> taken(chosen.size);
        for (const SequenceGroup::Part &part : parts)
            for (const size_t member : part.members)
                taken[member] = true;
        const int64_t bases =
            parts.back().window.value_or(Interval()).end - parts.front().window.value_or(Interval()).begin;
        if (std::count(taken.begin(), taken.end(), true) * bases > kMostCells)
            throw fieldError("reads",
                             tr("The alignment of so many reads over so long a stretch is too large. Select less."));
        std::vector<RecordPtr> records;
        for (auto part = parts.begin(); part != parts.end() && records.empty(); ++part)
            records = chosen.cut(*part);
        if (records.empty())
            throw fieldError("reads", tr("These reads have no letters here, as in any PAF file. Map the reads "
                                         "themselves, or open SAM or BAM."));
        input.sequences = sourceOf(std::move(records));
        input.needsAlignments = true;
    };
}

} // namespace seqtrawl::ui
