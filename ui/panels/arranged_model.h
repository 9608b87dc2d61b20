#pragma once
#include <QAbstractTableModel>
#include <QTimer>

#include <functional>

namespace seqtrawl::ui {

/// A table of numbered items. Sorting and filtering run on another thread, and start again as items arrive.
class ArrangedModel : public QAbstractTableModel {
public:
    using Order = std::vector<int32_t>;
    /// The items that pass the filter, each after its value in the column to sort by.
    using Keys = std::vector<std::pair<double, int32_t>>;

    ArrangedModel();

    /// Column -1 is the items' own order, which ties keep too.
    void sort(int column, Qt::SortOrder direction) final;
    /// Whether the rows are all that the items, the filter and the sorting ask for.
    [[nodiscard]] bool settled() const { return !working && !stale; }

    [[nodiscard]] int itemAt(int row) const { return plain ? row : order[row]; }
    /// -1 if it is filtered out.
    [[nodiscard]] int rowOf(int item) const;
    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const final { return parent.isValid() ? 0 : rows; }

protected:
    [[nodiscard]] virtual int itemCount() const = 0;
    [[nodiscard]] virtual bool isFiltered() const = 0;
    /// Work for another thread.
    [[nodiscard]] virtual std::function<Keys()> keysBy(int column) const = 0;

    /// Empties the table while `replace` puts other items behind it.
    void restart(const std::function<void()> &replace);
    void refreshSoon();
    void refresh();

private:
    int sortColumn = -1;
    bool descending = false;
    bool plain = true; ///< Whether row i is item i.
    Order order;
    int rows = 0, restarts = 0;
    bool working = false, stale = false;
    QTimer pause;
};

} // namespace seqtrawl::ui
