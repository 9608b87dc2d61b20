#pragma once
#include "ui/model/project.h"

#include <QAbstractTableModel>
#include <QTimer>

namespace seqtrawl::ui {

/// The hits of one search as a table. Sorting and filtering run on another thread, and start again as hits arrive.
class HitModel final : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { Name, Target, Start, End, Side, Score, Identity, Mismatches, Gaps, Unaligned, Features, ColumnCount };
    struct Filter {
        QString text; ///< Part of the name of the pattern, the record or a feature.
        std::optional<int> mostDifferences;

        bool operator==(const Filter &) const = default;
    };

    explicit HitModel(Project &project);

    void setSearch(const SearchPtr &search);
    [[nodiscard]] const SearchPtr &search() const { return shown; }
    void setFilter(const Filter &filter);
    /// Column -1 is the order of the output.
    void sort(int column, Qt::SortOrder direction) override;
    /// Whether the rows are all that the hits, the filter and the sorting ask for.
    [[nodiscard]] bool settled() const { return !working && !stale; }

    [[nodiscard]] int hitAt(int row) const { return plain ? row : order[row]; }
    /// -1 if it is filtered out.
    [[nodiscard]] int rowOf(int hit) const;

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : rows; }
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override {
        return parent.isValid() ? 0 : ColumnCount;
    }
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void refreshSoon();
    void refresh();

    SearchPtr shown;
    Filter wanted;
    int sortColumn = -1;
    bool descending = false;
    bool plain = true; ///< Whether row i is hit i.
    std::vector<int32_t> order;
    int rows = 0;
    bool working = false, stale = false;
    QTimer pause;
};

} // namespace seqtrawl::ui
