#include "ui/panels/arranged_model.h"

#include "ui/tasks/background.h"

#include <algorithm>

namespace seqtrawl::ui {
namespace {

ArrangedModel::Order orderOf(ArrangedModel::Keys keys, bool descending) {
    std::stable_sort(keys.begin(), keys.end(),
                     [=](const auto &a, const auto &b) { return descending ? b.first < a.first : a.first < b.first; });
    ArrangedModel::Order order(keys.size());
    std::transform(keys.begin(), keys.end(), order.begin(), [](const auto &key) { return key.second; });
    return order;
}

} // namespace

ArrangedModel::ArrangedModel() {
    pause.setSingleShot(true);
    connect(&pause, &QTimer::timeout, this, &ArrangedModel::refresh);
}

void ArrangedModel::restart(const std::function<void()> &replace) {
    beginResetModel();
    replace();
    ++restarts;
    rows = 0;
    plain = true;
    endResetModel();
    refresh();
}

void ArrangedModel::sort(int column, Qt::SortOrder direction) {
    if (column == sortColumn && descending == (direction == Qt::DescendingOrder))
        return; // A table view asks twice.
    sortColumn = column;
    descending = direction == Qt::DescendingOrder;
    refresh();
}

void ArrangedModel::refreshSoon() {
    constexpr int kPauseMs = 150;
    stale = true;
    if (!pause.isActive())
        pause.start(kPauseMs);
}

void ArrangedModel::refresh() {
    pause.stop();
    stale = working;
    const int count = itemCount();
    if (working || count == 0)
        return;
    if (sortColumn < 0 && !isFiltered()) {
        if (!plain) {
            beginResetModel();
            plain = true;
            rows = count;
            endResetModel();
        } else if (count > rows) {
            beginInsertRows({}, rows, count - 1);
            rows = count;
            endInsertRows();
        }
        return;
    }
    working = true;
    inBackground(
        this, [keys = keysBy(sortColumn), down = descending] { return orderOf(keys(), down); },
        [this, asked = restarts](Order result) {
            working = false;
            if (asked == restarts && (plain || result != order)) {
                beginResetModel();
                order = std::move(result);
                rows = int(order.size());
                plain = false;
                endResetModel();
            }
            if (stale)
                refreshSoon();
        });
}

int ArrangedModel::rowOf(int item) const {
    const int row = plain ? item : int(std::find(order.begin(), order.end(), item) - order.begin());
    return row < rows ? row : -1;
}

} // namespace seqtrawl::ui
