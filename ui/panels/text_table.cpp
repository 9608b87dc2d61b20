#include "ui/panels/text_table.h"

#include "ui/panels/tables.h"
#include "ui/text.h"

#include <QHeaderView>

#include <numeric>

namespace seqtrawl::ui {

class TextTable::Model final : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void set(Table next, const std::map<std::string, QString> &names) {
        beginResetModel();
        table = std::move(next);
        titles = names;
        order.resize(table.rows.size());
        std::iota(order.begin(), order.end(), 0);
        endResetModel();
    }

    void sort(int column, Qt::SortOrder direction) override {
        beginResetModel();
        std::iota(order.begin(), order.end(), 0);
        if (column >= 0 && column < std::ssize(table.columns)) {
            std::vector<std::pair<std::optional<double>, std::string>> keys;
            keys.reserve(table.rows.size());
            for (const std::vector<std::string> &row : table.rows)
                keys.emplace_back(numberIn(row[column]), row[column]);
            std::stable_sort(order.begin(), order.end(), [&](int a, int b) {
                return direction == Qt::AscendingOrder ? keys[a] < keys[b] : keys[b] < keys[a];
            });
        }
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override {
        return parent.isValid() ? 0 : int(order.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex &parent) const override {
        return parent.isValid() ? 0 : int(table.columns.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override {
        const std::string cell = table.rows[order[index.row()]][index.column()];
        if (role == Qt::TextAlignmentRole)
            return int(Qt::AlignVCenter | (numberIn(cell) ? Qt::AlignRight : Qt::AlignLeft));
        if (role == Qt::ToolTipRole && cell.size() > 30)
            return Text::tooltip(qstring(cell).left(300));
        return role == Qt::DisplayRole && cell != "." ? qstring(cell).left(300) : QVariant();
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
            return {};
        const std::string &name = table.columns[section];
        return titles.contains(name) ? titles.at(name) : qstring(name).replace(u'_', u' ');
    }

    Table table;
    std::vector<int> order;

private:
    static std::optional<double> numberIn(const std::string &cell) {
        bool good = false;
        const double value = QByteArrayView(cell).toDouble(&good);
        return good && std::isfinite(value) ? std::optional(value) : std::nullopt;
    }

    std::map<std::string, QString> titles;
};

TextTable::TextTable() : cells(new Model(this)) {
    setModel(cells);
    styleSortableTable(*this);
}

void TextTable::setTable(Table table, const std::map<std::string, QString> &titles) {
    cells->set(std::move(table), titles);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setMaximumSectionSize(fontMetrics().averageCharWidth() * 70);
    resizeColumnsToContents();
}

const Table &TextTable::table() const {
    return cells->table;
}

int TextTable::rowAt(const QModelIndex &index) const {
    return cells->order[index.row()];
}

} // namespace seqtrawl::ui
