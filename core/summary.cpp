#include "core/summary.h"

#include <set>

namespace seqtrawl {

int64_t differencesOf(const Hit &hit, const SearchInfo &info) {
    return std::ssize(info.patterns[hit.pattern].residues) - hit.alignment.count('=') + hit.alignment.count('D');
}

Summary::Summary(std::shared_ptr<const SearchInfo> shared) : info(std::move(shared)) {
    for (const Pattern &pattern : info->patterns)
        tallies.push_back(
            {info->patternAlphabet == Alphabet::Dna &&
             encode(Alphabet::Dna, pattern.residues) == encode(Alphabet::Dna, reverseComplement(pattern.residues))});
}

void Summary::add(const RecordHits &found) {
    for (const Hit &hit : found.hits) {
        Tally &tally = tallies[hit.pattern];
        tally.bestScore = std::max(hit.score, tally.bestScore.value_or(hit.score));
        int64_t differences = differencesOf(hit, *info);
        // Ties can give a palindromic pattern other ends on the minus strand, so its strands are counted apart.
        if (tally.palindrome && hit.strand == Strand::Minus) {
            ++tally.mirroredSites[differences];
            continue;
        }
        const std::pair place(found.recordIndex, hit.range);
        if (place == tally.lastPlace) {
            if (--tally.sites[tally.lastDifferences] == 0)
                tally.sites.erase(tally.lastDifferences);
            differences = std::min(differences, tally.lastDifferences);
        }
        ++tally.sites[differences];
        tally.lastPlace = place;
        tally.lastDifferences = differences;
    }
}

Table Summary::table(int64_t differences) const {
    constexpr int64_t kMostEmptyColumns = 10;
    const auto sitesOf = [](const Tally &tally) -> const Counts & {
        return tally.sites.empty() ? tally.mirroredSites : tally.sites;
    };
    std::set<int64_t> shown{differences};
    for (const Tally &tally : tallies) {
        for (const auto &entry : sitesOf(tally))
            shown.insert(entry.first);
    }
    for (int64_t count = std::min(*shown.rbegin(), kMostEmptyColumns); count >= 0; --count)
        shown.insert(count);

    Table table{{"pattern", "length", "best_score", "sites"}};
    for (const int64_t count : shown)
        table.columns.push_back("differences_" + std::to_string(count));
    for (size_t p = 0; p < tallies.size(); ++p) {
        const Counts &sites = sitesOf(tallies[p]);
        const std::optional<int32_t> best = tallies[p].bestScore;
        int64_t total = 0;
        for (const auto &entry : sites)
            total += entry.second;
        std::vector<std::string> row{info->patterns[p].name, std::to_string(info->patterns[p].residues.size()),
                                     best ? std::to_string(*best) : ".", std::to_string(total)};
        for (const int64_t count : shown)
            row.push_back(std::to_string(sites.contains(count) ? sites.at(count) : 0));
        table.rows.push_back(row);
    }
    return table;
}

} // namespace seqtrawl
