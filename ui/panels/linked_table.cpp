#include "ui/panels/linked_table.h"

#include "ui/panels/tables.h"

#include <QScopedValueRollback>

namespace seqtrawl::ui {

LinkedTable::LinkedTable(ArrangedModel &items, Navigator &navigator, std::function<Selection(int)> selectionOf)
    : items(items), navigator(navigator), selectionOf(std::move(selectionOf)) {
    setModel(&items);
    styleSortableTable(*this);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    // Gaining the focus makes the first row current, which must not move the view.
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (selectionModel()->hasSelection() && !syncing)
            QMetaObject::invokeMethod(
                this, [this] { reveal(currentIndex()); }, Qt::QueuedConnection);
    });
    connect(this, &QTableView::clicked, this, &LinkedTable::reveal);
    connect(this, &QTableView::activated, this, [this, &navigator](const QModelIndex &index) {
        reveal(index);
        if (!navigator.selection().empty())
            navigator.showAround(navigator.sequence(), navigator.selection().range);
    });
}

void LinkedTable::reveal(const QModelIndex &index) {
    if (syncing || !index.isValid())
        return;
    const QScopedValueRollback guard(syncing, true);
    navigator.reveal(selectionOf(items.itemAt(index.row())));
}

void LinkedTable::mark(int item) {
    if (syncing)
        return;
    const QScopedValueRollback guard(syncing, true);
    const int row = item < 0 ? -1 : items.rowOf(item);
    if (row < 0)
        return clearSelection();
    selectionModel()->setCurrentIndex(items.index(row, std::max(columnAt(0), 0)),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void LinkedTable::step(int direction) {
    const int rows = items.rowCount();
    const int from = selectionModel()->hasSelection() ? currentIndex().row() : direction > 0 ? -1 : 0;
    if (rows > 0)
        navigator.reveal(selectionOf(items.itemAt((from + direction + rows) % rows)));
}

void LinkedTable::fitColumn(int column, const QString &sample) {
    const auto widthOf = [this](const QString &text) { return fontMetrics().horizontalAdvance(text) + 16; };
    setColumnWidth(column, std::max({std::min(sizeHintForColumn(column) + 6, widthOf(QString(18, u'0'))),
                                     widthOf(sample), widthOf(items.headerData(column, Qt::Horizontal).toString())}));
}

std::vector<int> LinkedTable::selectedItems() const {
    std::vector<bool> chosen;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int row = range.top(), last = range.bottom(); row <= last; ++row) {
            const size_t item = items.itemAt(row);
            if (item >= chosen.size())
                chosen.resize(2 * item + 1);
            chosen[item] = true;
        }
    }
    std::vector<int> selected;
    for (int item = 0; item < std::ssize(chosen); ++item)
        if (chosen[item])
            selected.push_back(item);
    return selected;
}

} // namespace seqtrawl::ui
