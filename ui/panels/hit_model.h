#pragma once
#include "ui/model/project.h"
#include "ui/panels/arranged_model.h"

namespace seqtrawl::ui {

/// The hits of one search as a table.
class HitModel final : public ArrangedModel {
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

    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override {
        return parent.isValid() ? 0 : ColumnCount;
    }
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] int itemCount() const override { return shown ? int(shown->hits().size()) : 0; }
    [[nodiscard]] bool isFiltered() const override { return wanted != Filter(); }
    [[nodiscard]] std::function<Keys()> keysBy(int column) const override;

    SearchPtr shown;
    Filter wanted;
};

} // namespace seqtrawl::ui
