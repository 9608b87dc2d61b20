#include "ui/panels/result_tabs.h"

#include "ui/reads/consensus_panel.h"

namespace seqtrawl::ui {

ResultTabs::ResultTabs(Workspace &workspace, const std::function<void(const QString &)> &find)
    : hits(new ResultsPanel(workspace)), reads(new ReadsPanel(workspace)), workspace(workspace) {
    setTabPosition(South);
    setDocumentMode(true);
    addTab(hits, tr("Searches"));
    addTab(reads, tr("Reads"));
    addTab(new ConsensusPanel(workspace, find), tr("Consensus"));
    for (const auto changed : {&Project::searchesChanged, &Project::readSetsChanged, &Project::consensusesChanged})
        connect(&workspace.project, changed, this, &ResultTabs::refresh);
    connect(&workspace.navigator, &Navigator::selectionChanged, this, [this] {
        if (const Selection &selection = this->workspace.navigator.selection(); selection.search || selection.reads)
            setCurrentIndex(indexOf(selection.search ? static_cast<QWidget *>(hits) : reads));
    });
    refresh();
}

void ResultTabs::refresh() {
    const Project &project = workspace.project;
    const Sizes before =
        std::exchange(sizes, {project.searches().size(), project.readSets().size(), project.consensuses().size()});
    for (int tab = 0; tab < count(); ++tab)
        setTabVisible(tab, sizes[tab] > 0);
    for (int tab = 0; tab < count(); ++tab)
        if (sizes[tab] > before[tab] || (sizes[tab] > 0 && !isTabVisible(currentIndex())))
            setCurrentIndex(tab);
    tabBar()->setVisible(std::ranges::count(sizes, 0U) < 2);
}

std::vector<SequenceGroup> ResultTabs::groups() const {
    const Navigator &navigator = workspace.navigator;
    const Selection &selection = navigator.selection();
    const Interval range = selection.empty() || selection.reads ? navigator.visible() : selection.range;
    std::vector<SequenceGroup> found = SequenceGroup::ofRange(workspace.project, navigator.sequence(), range);
    if (std::vector<HitRef> rows = hits->selectedHits(); rows.size() > 1)
        found.insert(found.begin(), SequenceGroup::ofHits(hits->search(), std::move(rows)));
    if (std::vector<int> rows = reads->selectedReads(); rows.size() > 1)
        found.insert(found.begin(), SequenceGroup::ofReads(reads->reads(), std::move(rows)));
    return found;
}

} // namespace seqtrawl::ui
