#include "ui/reads/consensus_panel.h"

#include "ui/forms/file_dialogs.h"
#include "ui/panels/stacks.h"
#include "ui/tasks/exports.h"
#include "ui/text.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

#include <numeric>

namespace seqtrawl::ui {

ConsensusPanel::ConsensusPanel(Workspace &workspace, const std::function<void(const QString &)> &find)
    : workspace(workspace), stack(new StackView(workspace.navigator, "consensus-stack", {})) {
    compact->setObjectName("hide-insertions");
    bar.add({compact});
    for (QAction *action :
         {namedAction(this, "find-consensus", tr("Search for It…"), [this, find] { find(asFasta()); }),
          namedAction(this, "copy-consensus", tr("Copy"),
                      [this] { QGuiApplication::clipboard()->setText(asFasta()); })}) {
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        bar.add({button});
    }
    bar.add({menuButton(tr("Export"), buildExports())});
    bar.choice->setMinimumContentsLength(32);
    bar.standAbove(stack, this);
    bar.tabs->hide();
    setFocusProxy(stack);
    connect(bar.choice, &QComboBox::activated, this, &ConsensusPanel::showChosen);
    connect(compact, &QCheckBox::toggled, this, &ConsensusPanel::showChosen);
    connect(bar.remover, &QToolButton::clicked, this, [this] { this->workspace.project.remove(ConsensusPtr(shown)); });
    connect(&workspace.project, &Project::consensusesChanged, this, &ConsensusPanel::list);
}

QList<QAction *> ConsensusPanel::buildExports() {
    const auto exporter = [this](const char *name, const QString &text, std::optional<SideFile> side,
                                 const SaveFormats &formats) {
        return namedAction(this, name, text, [=, this] {
            const ConsensusPtr consensus = shown;
            const QString stem = qstring(consensus->record.name) + (side == SideFile::Msa ? "_aligned" : "");
            if (const auto choice = askToSave(this, tr("Export"), stem, formats))
                Exports::consensus(workspace.tasks, consensus, choice->path, side);
        });
    };
    const SaveFormats fasta = saveFormats(ResultKind::Consensus);
    return {exporter("export-consensus", tr("&Consensus…"), {}, fasta),
            exporter("export-msa", tr("Multiple &Alignment…"), SideFile::Msa,
                     {fasta.front(), {"Clustal (*.aln)", "clustal"}}),
            exporter("export-coverage", tr("C&overage…"), SideFile::Coverage, saveFormats(ResultKind::Table)),
            exporter("export-gfa", tr("Alignment &Graph…"), SideFile::Gfa, {{"GFA (*.gfa)", "gfa"}})};
}

QString ConsensusPanel::asFasta() const {
    return qstring('>' + shown->record.name + '\n' + shown->record.residues + '\n');
}

void ConsensusPanel::list() {
    bar.choice->clear();
    for (const ConsensusPtr &consensus : workspace.project.consensuses())
        bar.choice->addItem(qstring(consensus->record.name));
    bar.choice->setCurrentIndex(bar.choice->count() - 1);
    showChosen();
}

void ConsensusPanel::showChosen() {
    const int index = bar.choice->currentIndex();
    shown = index < 0 ? nullptr : workspace.project.consensuses()[index];
    stack->build(Stacks::ofConsensus(shown, !compact->isChecked()));
    if (!shown)
        return;
    const std::vector<int32_t> &coverage = shown->coverage;
    const double mean =
        std::accumulate(coverage.begin(), coverage.end(), 0.0) / double(std::max<size_t>(coverage.size(), 1));
    bar.status->setText(tr("%1, mean coverage %2")
                            .arg(Text::length(std::ssize(shown->record.residues), shown->record.alphabet))
                            .arg(mean, 0, 'f', 1));
}

} // namespace seqtrawl::ui
