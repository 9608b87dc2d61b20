#pragma once
#include <QLineEdit>
#include <QTableView>

namespace seqtrawl::ui {

/// A dense table of whole rows that stays quick with a million of them. It must have its model.
void styleTable(QTableView &table);
/// The same with stripes, and sorted by a click on a heading.
void styleSortableTable(QTableView &table);
[[nodiscard]] QLineEdit *filterBox(const char *name, const QString &placeholder, const QString &tooltip = {});
/// Puts the selected rows on the clipboard, with tabs between the visible columns.
void copyRows(const QTableView &table);

} // namespace seqtrawl::ui
