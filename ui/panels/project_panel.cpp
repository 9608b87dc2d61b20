#include "ui/panels/project_panel.h"

#include "ui/icons.h"
#include "ui/panels/tables.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTableView>
#include <QTreeWidget>

namespace seqtrawl::ui {

/// A flat list, since a tree view lays out every row of an open branch, which stalls at 100,000 records.
class RecordModel final : public QAbstractTableModel {
public:
    struct Row {
        const Document *document;
        int index; ///< -1 for the file's own row.
    };

    RecordModel(const Project &project, QObject *parent) : QAbstractTableModel(parent), project(project) {}

    void rebuild(const QString &filter) {
        beginResetModel();
        rows.clear();
        fileRows.clear();
        for (const DocumentPtr &document : project.documents()) {
            fileRows.push_back(int(rows.size()));
            rows.push_back({document.get(), -1});
            for (int i = 0; i < std::ssize(document->sequences); ++i) {
                const Record &record = *document->sequences[i]->record;
                if (filter.isEmpty() ||
                    qstring(record.name + ' ' + record.description).contains(filter, Qt::CaseInsensitive))
                    rows.push_back({document.get(), i});
            }
        }
        endResetModel();
    }

    /// A file's row stands for its first record.
    [[nodiscard]] const SequencePtr &sequenceAt(int row) const {
        return rows[row].document->sequences[std::max(rows[row].index, 0)];
    }

    [[nodiscard]] int rowOf(const SequencePtr &sequence) const {
        for (int row = 0; row < std::ssize(rows); ++row)
            if (rows[row].index >= 0 && sequenceAt(row) == sequence)
                return row;
        return -1;
    }

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override {
        return parent.isValid() ? 0 : int(rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : 2; }

    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override {
        const Document &document = *rows[index.row()].document;
        const Record &record = *sequenceAt(index.row())->record;
        const bool file = rows[index.row()].index < 0, name = index.column() == 0;
        if (role == Qt::DisplayRole && name)
            return file ? document.name() + (document.modified() ? " *" : "") : qstring(record.name);
        if (role == Qt::DisplayRole && !file)
            return Text::length(record.length, record.alphabet);
        if (role == Qt::ToolTipRole)
            return Text::tooltip(file ? document.path
                                      : qstring(record.name + '\n' + record.description).trimmed().left(300));
        if (role == Qt::DecorationRole && name)
            return file ? fileIcon : record.circular ? circularIcon : linearIcon;
        if (role == Qt::BackgroundRole && file)
            return colour::tint(colour::ink(), 0.07F);
        if (role == Qt::ForegroundRole && !name)
            return colour::muted();
        if (role == Qt::TextAlignmentRole && !name)
            return int(Qt::AlignRight | Qt::AlignVCenter);
        return {};
    }

    std::vector<int> fileRows;

private:
    const Project &project;
    std::vector<Row> rows;
    QIcon fileIcon = icon(Icon::File), circularIcon = icon(Icon::Circular), linearIcon = icon(Icon::Linear);
};

ProjectPanel::ProjectPanel(Project &project, Navigator &navigator)
    : QSplitter(Qt::Vertical), project(project), navigator(navigator) {
    addWidget(buildRecords());
    addWidget(buildGroups());
    setSizes({1000, 1000});
    setFocusProxy(recordList);
    connect(&navigator, &Navigator::sequenceChanged, this, &ProjectPanel::markCurrent);
    connect(&navigator, &Navigator::sequenceChanged, this, &ProjectPanel::listGroups);
    connect(&project, &Project::annotationsChanged, this, &ProjectPanel::listGroups);
    connect(&project, &Project::annotationsChanged, recordList->viewport(), qOverload<>(&QWidget::update));
    connect(&project, &Project::searchesChanged, this, &ProjectPanel::listGroups);
    connect(&project, &Project::readSetsChanged, this, &ProjectPanel::listGroups);
    connect(&project, &Project::searchFinished, this, &ProjectPanel::listGroups);
}

void ProjectPanel::addFileCommands(const QList<QAction *> &commands) {
    recordList->setContextMenuPolicy(Qt::ActionsContextMenu);
    recordList->addActions(commands);
}

QWidget *ProjectPanel::buildRecords() {
    QLineEdit *filter = filterBox("record-filter", tr("Filter records"));
    records = new RecordModel(project, this);
    recordList = new QTableView;
    recordList->setObjectName("records");
    recordList->setAccessibleName(tr("Records"));
    recordList->setModel(records);
    styleTable(*recordList);
    recordList->setSelectionMode(QAbstractItemView::SingleSelection);
    recordList->setTextElideMode(Qt::ElideMiddle);
    recordList->horizontalHeader()->hide();
    recordList->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    const auto rebuild = [this, filter] {
        records->rebuild(filter->text().trimmed());
        int64_t longest = 0;
        recordList->clearSpans();
        for (const DocumentPtr &document : project.documents())
            for (const SequencePtr &sequence : document->sequences)
                longest = std::max(longest, sequence->record->length);
        for (const int row : records->fileRows)
            recordList->setSpan(row, 0, 1, 2);
        recordList->setColumnWidth(1, fontMetrics().horizontalAdvance(Text::length(longest, Alphabet::Dna)) + 12);
        markCurrent();
    };
    connect(filter, &QLineEdit::textChanged, this, rebuild);
    connect(&project, &Project::documentsChanged, this, rebuild);
    connect(recordList->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &now) {
                if (!now.empty() && records->sequenceAt(now.front().top()) != navigator.sequence()) {
                    const QScopedValueRollback guard(choosing, true);
                    navigator.showWhole(records->sequenceAt(now.front().top()));
                }
            });
    auto *box = new QWidget;
    auto *layout = new QVBoxLayout(box);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(filter);
    layout->addWidget(recordList);
    return box;
}

QWidget *ProjectPanel::buildGroups() {
    groupList = new QTreeWidget;
    groupList->setObjectName("groups");
    groupList->setHeaderLabels({tr("Tracks"), {}});
    groupList->setRootIsDecorated(false);
    groupList->setUniformRowHeights(true);
    groupList->header()->setStretchLastSection(false);
    groupList->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    groupList->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(groupList, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem *item) {
        const bool shown = item->checkState(0) == Qt::Checked;
        const int row = groupList->indexOfTopLevelItem(item);
        const int set = row - int(project.searches().size()), group = set - int(project.readSets().size());
        if (set < 0)
            project.setShown(*project.searches()[row], shown);
        else if (group < 0)
            project.setShown(*project.readSets()[set], shown);
        else
            project.setShown(navigator.sequence()->annotations->groups()[group].name, shown);
    });
    return groupList;
}

void ProjectPanel::markCurrent() {
    if (choosing)
        return;
    const QModelIndex index = records->index(records->rowOf(navigator.sequence()), 0);
    recordList->selectionModel()->setCurrentIndex(index,
                                                  QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void ProjectPanel::listGroups() {
    groupList->clear();
    if (!navigator.sequence())
        return;
    const auto add = [this](const QString &name, const QColor &hue, const QString &count, bool shown) {
        auto *item = new QTreeWidgetItem({name, count});
        item->setIcon(0, swatch(hue));
        item->setCheckState(0, shown ? Qt::Checked : Qt::Unchecked);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        groupList->addTopLevelItem(item);
    };
    for (const SearchPtr &search : project.searches())
        add(search->name(), colour::search(search->number),
            search->state() == Search::State::Running ? "…"
                                                      : Text::number(std::ssize(search->hitsOn(*navigator.sequence()))),
            search->shown);
    for (const ReadSetPtr &reads : project.readSets()) {
        const ReadSet::Pile *pile = reads->pileOn(*navigator.sequence());
        add(reads->source.name, colour::tint(colour::accent(), 0.55F),
            Text::number(pile ? std::ssize(pile->places) : 0), reads->shown);
    }
    for (const FeatureSet::Group &group : navigator.sequence()->annotations->groups())
        add(qstring(group.name), colour::feature(group.type), Text::number(group.count), project.isShown(group));
}

} // namespace seqtrawl::ui
