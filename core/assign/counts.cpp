#include "core/assign/counts.h"

#include <fmt/core.h>

namespace seqtrawl {

void ReadCounts::add(const ReadVerdict &verdict) {
    ++reads;
    const std::span<const ReadVerdict::Place> places = verdict.places;
    if (places.empty() || verdict.belowHalf) {
        ++(places.empty() ? unassigned : belowHalf);
        return;
    }
    // A reference that ties on both strands counts once.
    const auto isFirst = [&](size_t i) { return i == 0 || places[i].target != places[i - 1].target; };
    int targets = 0;
    for (size_t i = 0; i < places.size(); ++i)
        targets += isFirst(i);
    for (size_t i = 0; i < places.size(); ++i)
        byTarget[places[i].target][targets] += isFirst(i);
}

Table ReadCounts::table(bool withTies) const {
    Table table{{"reference", "unique", "fractional"}};
    if (withTies)
        table.columns.emplace_back("reads_by_ties");
    const auto addRow = [&](const std::string &name, Count count) {
        const int64_t unique = count[1];
        double fractional = 0; // examples/cluster/merge.py sums it in the same way.
        std::string listed;
        for (const auto &[ties, tied] : count) {
            fractional += double(tied) / ties;
            listed += fmt::format("{}{}:{}", listed.empty() ? "" : ",", ties, tied);
        }
        TableRows::Row row{name, std::to_string(unique), fmt::format("{:.6f}", fractional), listed};
        row.resize(table.columns.size());
        table.rows.push_back(row);
    };
    for (size_t target = 0; target < byTarget.size(); ++target)
        addRow(info.targets[target]->name, byTarget[target]);
    // In SAM, no reference's name begins with a star.
    addRow("*below_half", {{1, belowHalf}});
    addRow("*unassigned", {{1, unassigned}});
    return table;
}

} // namespace seqtrawl
