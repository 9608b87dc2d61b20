#pragma once
#include "core/result.h"

#include <QTableView>

namespace seqtrawl::ui {

/// Shows a Table, sortable by any column. Columns of numbers sort as numbers.
class TextTable final : public QTableView {
public:
    TextTable();

    /// `titles` replace the names of the columns that they list.
    void setTable(Table table, const std::map<std::string, QString> &titles = {});
    [[nodiscard]] const Table &table() const;
    /// The index into table().rows of what `index` shows.
    [[nodiscard]] int rowAt(const QModelIndex &index) const;

private:
    class Model;
    Model *cells;
};

} // namespace seqtrawl::ui
