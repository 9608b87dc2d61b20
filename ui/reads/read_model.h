#pragma once
#include "ui/model/read_set.h"
#include "ui/panels/arranged_model.h"

namespace seqtrawl::ui {

/// The places of one set of reads as a table.
class ReadModel final : public ArrangedModel {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::ReadModel)
public:
    enum Column { Name, Length, Target, Start, End, Side, Quality, Identity, Score, Kind, ColumnCount };

    void setReads(const ReadSetPtr &reads);
    [[nodiscard]] const ReadSetPtr &reads() const { return shown; }
    /// Part of the name of a read or a record.
    void setFilter(const QString &text);

    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override {
        return parent.isValid() ? 0 : ColumnCount;
    }
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] int itemCount() const override { return shown ? int(shown->places().size()) : 0; }
    [[nodiscard]] bool isFiltered() const override { return !wanted.isEmpty(); }
    [[nodiscard]] std::function<Keys()> keysBy(int column) const override;

    ReadSetPtr shown;
    QString wanted;
};

} // namespace seqtrawl::ui
