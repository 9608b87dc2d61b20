#pragma once
#include "ui/model/navigator.h"
#include "ui/panels/arranged_model.h"

#include <QTableView>

namespace seqtrawl::ui {

/// A table whose current row is shown in the tracks. Enter zooms to it.
class LinkedTable final : public QTableView {
public:
    /// `selectionOf` says what an item of the model stands for.
    LinkedTable(ArrangedModel &items, Navigator &navigator, std::function<Selection(int)> selectionOf);

    /// Selects the row of an item that was selected elsewhere. -1 is none.
    void mark(int item);
    /// Shows the next row's item, or with -1 the one before.
    void step(int direction);
    /// Makes room for the heading, the first rows and `sample`.
    void fitColumn(int column, const QString &sample);
    /// Ascending.
    [[nodiscard]] std::vector<int> selectedItems() const;

private:
    void reveal(const QModelIndex &index);

    ArrangedModel &items;
    Navigator &navigator;
    std::function<Selection(int)> selectionOf;
    bool syncing = false;
};

} // namespace seqtrawl::ui
