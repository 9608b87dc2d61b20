#include "ui/panels/tables.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>

namespace seqtrawl::ui {

void styleTable(QTableView &table) {
    table.setSelectionBehavior(QAbstractItemView::SelectRows);
    table.setEditTriggers(QAbstractItemView::NoEditTriggers);
    table.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setTabKeyNavigation(false);
    table.verticalHeader()->hide();
    table.verticalHeader()->setMinimumSectionSize(1);
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 6);
    table.verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    // A header asks whether each column is selected, which visits every row. This one sees no selection.
    table.horizontalHeader()->setSelectionModel(new QItemSelectionModel(table.model(), &table));
    table.horizontalHeader()->setResizeContentsPrecision(30);
}

void styleSortableTable(QTableView &table) {
    styleTable(table);
    table.setAlternatingRowColors(true);
    table.horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    table.horizontalHeader()->setSortIndicatorClearable(true);
    table.setSortingEnabled(true);
}

QLineEdit *filterBox(const char *name, const QString &placeholder, const QString &tooltip) {
    auto *box = new QLineEdit;
    box->setObjectName(name);
    box->setPlaceholderText(placeholder);
    box->setToolTip(tooltip);
    box->setMinimumWidth(60);
    box->setClearButtonEnabled(true);
    return box;
}

void copyRows(const QTableView &table) {
    const QAbstractItemModel &model = *table.model();
    QList<QItemSelectionRange> ranges = table.selectionModel()->selection();
    std::sort(ranges.begin(), ranges.end(), [](const auto &a, const auto &b) { return a.top() < b.top(); });
    QString text;
    const auto addLine = [&](const auto &cellAt) {
        QStringList cells;
        for (int column = 0; column < model.columnCount(); ++column)
            if (!table.isColumnHidden(column))
                cells << cellAt(column).toString();
        text += cells.join(u'\t') + u'\n';
    };
    addLine([&](int column) { return model.headerData(column, Qt::Horizontal); });
    for (const QItemSelectionRange &range : ranges)
        for (int row = range.top(); row <= range.bottom(); ++row)
            addLine([&](int column) { return model.index(row, column).data(); });
    QGuiApplication::clipboard()->setText(text);
}

} // namespace seqtrawl::ui
