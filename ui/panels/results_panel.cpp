#include "ui/panels/results_panel.h"

#include "ui/forms/file_dialogs.h"
#include "ui/forms/prompt.h"
#include "ui/icons.h"
#include "ui/panels/alignment_view.h"
#include "ui/panels/linked_table.h"
#include "ui/panels/report_view.h"
#include "ui/panels/stack_view.h"
#include "ui/panels/stacks.h"
#include "ui/panels/tables.h"
#include "ui/search/alignment_file_rows.h"
#include "ui/tasks/exports.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QAction>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QSplitter>
#include <QStackedWidget>

namespace seqtrawl::ui {

ResultsPanel::ResultsPanel(Workspace &workspace) : workspace(workspace), model(workspace.project) {
    pages = new QStackedWidget;
    pages->addWidget(buildTablePage());
    pages->addWidget(stack = new StackView(workspace.navigator, "stack", tr("There are no hits to stack.")));
    pages->addWidget(summary = new ReportView(workspace, ReportView::Kind::Summary));
    pages->addWidget(products = new ReportView(workspace, ReportView::Kind::Products));
    pages->addWidget(buildEmptyPage());
    buildCommands();
    buildBar();
    bar.standAbove(pages, this);
    setFocusProxy(table);
    connect(&workspace.project, &Project::searchesChanged, this, &ResultsPanel::listSearches);
    connect(&workspace.navigator, &Navigator::selectionChanged, this, &ResultsPanel::followNavigator);
    connect(&workspace.project, &Project::searchFinished, this, &ResultsPanel::updateStatus, Qt::QueuedConnection);
    connect(&model, &HitModel::modelReset, this, &ResultsPanel::rowsChanged);
    connect(&model, &HitModel::rowsInserted, this, &ResultsPanel::rowsChanged);
    updateStatus();
}

void ResultsPanel::buildBar() {
    bar.tabs->setObjectName("pages");
    bar.tabs->addTab(tr("Hits"));
    bar.tabs->addTab(tr("Stacked"));
    bar.tabs->addTab(tr("Summary"));
    bar.tabs->addTab(tr("Products"));
    bar.tabs->setTabToolTip(1, tr("The hits of one pattern as a multiple alignment"));
    connect(bar.tabs, &QTabBar::currentChanged, this, &ResultsPanel::updatePage);
    connect(bar.choice, &QComboBox::activated, this,
            [this](int index) { showSearch(workspace.project.searches()[index]); });
    bar.status->setObjectName("count");
    filter = filterBox("hit-filter", tr("Filter"), tr("Part of the name of a pattern, a record or a gene"));
    differences = new QSpinBox;
    differences->setRange(-1, 999);
    differences->setValue(-1);
    differences->setPrefix(tr("Differences ≤") + u' ');
    differences->setSpecialValueText(tr("Any differences"));
    differences->setToolTip(tr("Mismatches, gaps and unaligned letters together"));
    const auto applyFilter = [this] {
        const int most = differences->value();
        model.setFilter({filter->text().trimmed(), most < 0 ? std::nullopt : std::optional(most)});
    };
    connect(filter, &QLineEdit::textChanged, this, applyFilter);
    connect(differences, &QSpinBox::valueChanged, this, applyFilter);
    connect(bar.remover, &QToolButton::clicked, this, [this] { workspace.project.remove(SearchPtr(model.search())); });
    bar.add({filter, differences, menuButton(tr("Export"), commands())});
}

QWidget *ResultsPanel::buildTablePage() {
    table = new LinkedTable(model, workspace.navigator, [this](int hit) { return Selection::of(model.search(), hit); });
    table->setObjectName("hits");
    table->setAccessibleName(tr("Hits"));
    table->horizontalHeader()->moveSection(HitModel::Features, HitModel::Score); // Where a narrow table still shows it.
    connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ResultsPanel::updateStatus);
    auto *splitter = new QSplitter;
    splitter->addWidget(table);
    splitter->addWidget(new AlignmentView(workspace.navigator));
    splitter->setSizes({6400, 3600});
    return splitter;
}

QWidget *ResultsPanel::buildEmptyPage() {
    auto *page = new QWidget;
    verdict = new Notice;
    verdict->setObjectName("verdict");
    verdict->setAlignment(Qt::AlignCenter);
    showBest = new QPushButton(tr("Show the Best Matches Below the Threshold"));
    showBest->setObjectName("show-best");
    connect(showBest, &QPushButton::clicked, this, [this] { workspace.searchBelowThreshold(*model.search()); });
    auto *layout = new QVBoxLayout(page);
    layout->addStretch();
    layout->addWidget(verdict);
    layout->addWidget(showBest, 0, Qt::AlignCenter);
    layout->addStretch();
    return page;
}

void ResultsPanel::buildCommands() {
    exportAll =
        namedAction(this, "export-all", tr("Export &All Hits…"), [this] { exportHits(model.search()->hits()); });
    exportSelected =
        namedAction(this, "export-selected", tr("Export Se&lected Hits…"), [this] { exportHits(selectedHits()); });
    exportFiles =
        namedAction(this, "export-files", tr("Export One Alignment &File a Hit…"), [this] { exportAlignmentFiles(); });
    annotate = namedAction(this, "annotate-hits", tr("Add Selected &Hits as Annotations"),
                           [this] { workspace.annotate(model.search(), selectedHits()); });
    QAction *copy = namedAction(this, "copy-rows", tr("Copy &Rows"), [this] { copyRows(*table); });
    table->addActions(QList{copy} + commands());
}

void ResultsPanel::listSearches() {
    const std::vector<SearchPtr> &all = workspace.project.searches();
    bar.choice->clear();
    for (const SearchPtr &search : all)
        bar.choice->addItem(swatch(colour::search(search->number)),
                            QString("#%1: %2").arg(search->number).arg(search->name()));
    const bool isNew = !all.empty() && all.back()->number > newestListed;
    if (isNew) {
        if (bar.tabs->currentIndex() >= pages->indexOf(summary) && all.back()->request.patterns.size() == 1)
            bar.tabs->setCurrentIndex(0);
        newestListed = all.back()->number;

        filter->clear();
        differences->setValue(-1);
    }
    const bool kept = std::count(all.begin(), all.end(), model.search()) > 0;
    showSearch(kept && !isNew ? model.search() : all.empty() ? nullptr : all.back());
}

void ResultsPanel::showSearch(const SearchPtr &search) {
    const std::vector<SearchPtr> &all = workspace.project.searches();
    bar.choice->setCurrentIndex(int(std::find(all.begin(), all.end(), search) - all.begin()));
    if (search == model.search())
        return;
    columnsFitted = false;
    model.setSearch(search);
}

void ResultsPanel::followNavigator() {
    const Selection selection = workspace.navigator.selection();
    if (bar.tabs->currentIndex() == 1 && selection.search && selection.search->request.patterns.size() > 1)
        updatePage();
    if (selection.search)
        showSearch(selection.search);
    table->mark(selection.hit);
}

void ResultsPanel::rowsChanged() {
    if (model.rowCount() > 0 && !std::exchange(columnsFitted, true))
        fitColumns();
    if (!table->selectionModel()->hasSelection() && workspace.navigator.selection().search == model.search())
        followNavigator();
    updateStatus();
    updatePage();
}

void ResultsPanel::fitColumns() {
    const SearchRequest &request = model.search()->request;
    table->setColumnHidden(HitModel::Name, request.patterns.size() == 1);
    table->setColumnHidden(HitModel::Target, request.targets.size() == 1);
    table->setColumnHidden(HitModel::Side, request.targets.front()->record->alphabet == Alphabet::Protein);
    int64_t longest = 0;
    bool annotated = false;
    for (const SequencePtr &target : request.targets) {
        longest = std::max(longest, target->record->length);
        annotated = annotated || !target->annotations->entries().empty();
    }
    for (int column = 0; column < HitModel::ColumnCount; ++column)
        table->fitColumn(column, column == HitModel::Start || column == HitModel::End
                                     ? Text::number(longest)
                                     : QString(column == HitModel::Features && annotated ? 12 : 0, u'0'));
}

void ResultsPanel::updateStatus() {
    const SearchPtr &search = model.search();
    const int total = search ? int(search->hits().size()) : 0;
    const Search::State state = search ? search->state() : Search::State::Succeeded;
    const bool running = state == Search::State::Running, selected = table->selectionModel()->hasSelection();
    QString text = model.rowCount() < total && !running
                       ? tr("%1 of %Ln hit(s)", nullptr, total).arg(Text::number(model.rowCount()))
                       : tr("%Ln hit(s)", nullptr, total);
    if (state != Search::State::Succeeded)
        text = (running ? tr("%1 so far") : tr("%1, incomplete")).arg(text);
    bar.status->setText(search ? text : QString());
    exportAll->setEnabled(total > 0 && !running);
    exportFiles->setEnabled(total > 0 && !running);
    exportSelected->setEnabled(selected);
    annotate->setEnabled(selected);

    const bool nothing = search && state == Search::State::Succeeded;
    showBest->setVisible(nothing &&
                         (!search->request.settings.has("top") || search->request.settings.has("min-percent")));
    if (state == Search::State::Failed)
        verdict->say(search->problem(), Notice::Tone::Problem);
    else
        verdict->say(!search   ? tr("Hits will appear here.")
                     : running ? tr("Searching…")
                     : nothing ? tr("No hit reaches the threshold.")
                               : tr("The search was cancelled before it found a hit."));
    // A summary also lists the patterns that have no hit.
    const bool telling = total > 0 || (nothing && pages->widget(bar.tabs->currentIndex()) == summary);
    pages->setCurrentIndex(telling ? bar.tabs->currentIndex() : pages->count() - 1);
    for (ReportView *report : {summary, products})
        report->setSearch(pages->currentWidget() == report ? search : nullptr);
    filter->setEnabled(bar.tabs->currentIndex() < pages->indexOf(summary));
    differences->setEnabled(filter->isEnabled());
}

void ResultsPanel::updatePage() {
    updateStatus();
    stack->build(pages->currentWidget() == stack ? Stacks::ofHits(model, workspace.navigator.selection()) : nullptr);
}

void ResultsPanel::addTableCommand(QAction *command) {
    table->addAction(command);
}

void ResultsPanel::step(int direction) {
    table->step(direction);
}

std::vector<HitRef> ResultsPanel::selectedHits() const {
    std::vector<HitRef> hits;
    for (const int hit : table->selectedItems())
        hits.push_back(model.search()->hits()[hit]);
    return hits;
}

void ResultsPanel::exportHits(std::vector<HitRef> hits) {
    const SearchPtr search = model.search();
    if (const auto choice = askToSave(this, tr("Export Hits"), "hits", saveFormats(ResultKind::Hits)))
        Exports::hits(workspace.tasks, search, std::move(hits), choice->path, choice->format);
}

void ResultsPanel::exportAlignmentFiles() {
    const SearchPtr search = model.search();
    const std::vector<HitRef> selected = selectedHits();
    Prompt prompt(this, tr("Export One Alignment File a Hit"));
    Fields &fields = prompt.fields;
    Fields::Choices which = {{tr("All (%1)").arg(Text::number(std::ssize(search->hits()))), "all"}};
    if (!selected.empty())
        which.append({tr("Selected (%1)").arg(Text::number(std::ssize(selected))), "selected"});
    prompt.add(tr("Hits:"), fields.choice("which", which));
    AlignmentFileRows::add(fields, *prompt.form);
    fields.restore("alignment-files");
    prompt.run([&] {
        const AlignmentFileStyle style = AlignmentFileRows::style(fields);
        Exports::alignmentFiles(workspace.tasks, search, fields.isDefault("which") ? search->hits() : selected, style);
        fields.save("alignment-files", {"which"});
    });
}

} // namespace seqtrawl::ui
