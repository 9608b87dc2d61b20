#include "ui/reads/reads_panel.h"

#include "ui/forms/file_dialogs.h"
#include "ui/panels/tables.h"
#include "ui/reads/counts_view.h"
#include "ui/reads/dot_plot.h"
#include "ui/tasks/exports.h"
#include "ui/text.h"

#include <QAction>
#include <QFileInfo>
#include <QStackedWidget>

namespace seqtrawl::ui {

ReadsPanel::ReadsPanel(Workspace &workspace)
    : workspace(workspace),
      filter(filterBox("read-filter", tr("Filter"), tr("Part of the name of a read or a record"))),
      table(new LinkedTable(model, workspace.navigator, [this](int read) { return Selection::of(reads(), read); })),
      counts(new CountsView(workspace.navigator)) {
    table->setObjectName("read-table");
    table->setAccessibleName(tr("Reads"));
    table->setTextElideMode(Qt::ElideMiddle);
    auto *listing = new QSplitter;
    listing->addWidget(table);
    listing->addWidget(new DotPlot(workspace.navigator));
    listing->setSizes({7000, 3000});
    auto *pages = new QStackedWidget;
    pages->addWidget(listing);
    pages->addWidget(counts);
    buildCommands();
    bar.tabs->setObjectName("read-pages");
    bar.tabs->addTab(tr("List"));
    bar.tabs->addTab(tr("Counts"));
    bar.add({filter, menuButton(tr("Export"), commands())});
    bar.standAbove(pages, this);
    setFocusProxy(table);
    connect(bar.tabs, &QTabBar::currentChanged, this, [this, pages](int page) {
        pages->setCurrentIndex(page);
        filter->setEnabled(page == 0);
        setFocusProxy(page == 0 ? static_cast<QWidget *>(table) : counts);
    });
    connect(bar.choice, &QComboBox::activated, this,
            [this](int index) { showSet(this->workspace.project.readSets()[index]); });
    connect(bar.remover, &QToolButton::clicked, this, [this] { this->workspace.project.remove(ReadSetPtr(reads())); });
    connect(filter, &QLineEdit::textChanged, this, [this](const QString &text) { model.setFilter(text.trimmed()); });
    connect(&workspace.project, &Project::readSetsChanged, this, &ReadsPanel::listSets);
    connect(&workspace.navigator, &Navigator::selectionChanged, this, &ReadsPanel::followNavigator);
    connect(&model, &ReadModel::modelReset, this, &ReadsPanel::updateStatus);
    connect(&model, &ReadModel::rowsInserted, this, &ReadsPanel::updateStatus);
    updateStatus();
}

void ReadsPanel::buildCommands() {
    exportReads = namedAction(this, "export-reads", tr("&Export Reads…"), [this] {
        const ReadSetPtr set = reads();
        SaveFormats formats = saveFormats(set->source.kind.value_or(ResultKind::Mappings));
        // Reads that were not aligned base by base fit only PAF.
        if (const auto &places = set->places();
            !places.empty() && places.front().mapping && places.front().mapping->alignment.runs.empty())
            std::erase_if(formats, [](const auto &format) { return format.second != "paf"; });
        if (const auto choice = askToSave(this, tr("Export Reads"), QFileInfo(set->source.name).baseName(), formats))
            Exports::reads(workspace.tasks, set, choice->path,
                           formatOfPath(nativePath(choice->path)).value_or(choice->format));
    });
    exportCounts = namedAction(this, "export-counts", tr("Export C&ounts…"), [this] {
        const ReadSetPtr set = reads();
        if (const auto choice = askToSave(this, tr("Export Counts"), "counts", saveFormats(ResultKind::Table)))
            Exports::table(workspace.tasks, *set->counts(), choice->path, choice->format);
    });
    table->addAction(namedAction(this, "copy-reads", tr("Copy &Rows"), [this] { copyRows(*table); }));
}

void ReadsPanel::listSets() {
    const std::vector<ReadSetPtr> &all = workspace.project.readSets();
    const bool grown = std::ssize(all) > bar.choice->count();
    bar.choice->clear();
    for (const ReadSetPtr &set : all)
        bar.choice->addItem(set->source.name);
    if (grown)
        filter->clear();
    showSet(!grown && std::ranges::count(all, reads()) > 0 ? reads() : all.empty() ? nullptr : all.back());
}

void ReadsPanel::showSet(const ReadSetPtr &set) {
    const std::vector<ReadSetPtr> &all = workspace.project.readSets();
    bar.choice->setCurrentIndex(int(std::ranges::find(all, set) - all.begin()));
    if (set == reads())
        return;
    model.setReads(set);
    const bool counted = set && set->counts();
    bar.tabs->setTabVisible(1, counted);
    bar.tabs->setCurrentIndex(counted);
    counts->setReads(counted ? set : nullptr);
    if (set)
        fitColumns();
}

void ReadsPanel::followNavigator() {
    const Selection selection = workspace.navigator.selection();
    if (selection.reads)
        showSet(selection.reads);
    table->mark(selection.read);
}

void ReadsPanel::updateStatus() {
    const ReadSetPtr &set = reads();
    QString text = set ? set->tally() : QString();
    if (set && !filter->text().trimmed().isEmpty())
        text += " · " + tr("%Ln row(s) on show", nullptr, model.rowCount());
    bar.status->setText(text);
    exportReads->setEnabled(set && set->source.kind);
    exportCounts->setEnabled(set && set->counts());
}

void ReadsPanel::fitColumns() {
    int64_t longest = 0;
    for (const SequencePtr &target : reads()->targets)
        longest = std::max(longest, target ? target->record->length : 0);
    table->setColumnHidden(ReadModel::Target, reads()->targets.size() == 1);
    table->setColumnHidden(ReadModel::Quality, reads()->counts());
    for (int column = 0; column < ReadModel::ColumnCount; ++column)
        table->fitColumn(column, column == ReadModel::Start || column == ReadModel::End ? Text::number(longest)
                                 : column == ReadModel::Kind
                                     ? ReadSet::nameOf(Mapping::Role::Supplementary)
                                     : QString(column == ReadModel::Name || column == ReadModel::Target ? 14
                                               : column == ReadModel::Side                              ? 0
                                                                                                        : 6,
                                               u'0'));
}

} // namespace seqtrawl::ui
