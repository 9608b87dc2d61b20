#include "core/assign/counts.h"

#include <fmt/core.h>

namespace seqtrawl {

void ReadCounts::add(const Verdict &verdict) {
    ++reads;
    const std::vector<Verdict::Place> &places = verdict.places;
    if (places.empty() || verdict.belowHalf) {
        ++(places.empty() ? unassigned : belowHalf);
        return;
    }
    // A reference that ties on both strands counts once.
    const auto isFirst = [&](size_t i) { return i == 0 || places[i].target != places[i - 1].target; };
    int targets = 0;
    for (size_t i = 0; i < places.size(); ++i)
        targets += isFirst(i);
    if (targets == 1) {
        ++byTarget[places.front().target].unique;
        return;
    }
    for (size_t i = 0; i < places.size(); ++i)
        byTarget[places[i].target].shared += isFirst(i) ? 1.0 / targets : 0;
}

Table ReadCounts::table() const {
    Table table{{"reference", "unique", "fractional"}};
    const auto addRow = [&](const std::string &name, Count count) {
        table.rows.push_back(
            {name, std::to_string(count.unique), fmt::format("{:.6f}", double(count.unique + count.shared))});
    };
    for (size_t target = 0; target < byTarget.size(); ++target)
        addRow(info.targets[target]->name, byTarget[target]);
    // In SAM, no reference's name begins with a star.
    addRow("*below_half", {belowHalf});
    addRow("*unassigned", {unassigned});
    return table;
}

} // namespace seqtrawl
