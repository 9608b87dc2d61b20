#pragma once
#include "core/result.h"

#include <map>

namespace seqtrawl {

/// Mismatches, gap residues and unaligned pattern letters. The hit must have its alignment.
[[nodiscard]] int64_t differencesOf(const Hit &hit, const SearchInfo &info);

/// Counts each pattern's sites by their number of differences. A palindrome's two strands are one site.
class Summary {
public:
    explicit Summary(std::shared_ptr<const SearchInfo> shared);

    /// Hits must come in output order.
    void add(const RecordHits &found);
    /// A row for each pattern, with columns for at least `differences` differences.
    [[nodiscard]] Table table(int64_t differences = 0) const;

private:
    using Counts = std::map<int64_t, int64_t>;
    struct Tally {
        bool palindrome = false;
        std::optional<int32_t> bestScore;
        Counts sites;
        Counts mirroredSites; ///< Of a palindromic pattern, on the minus strand.
        std::pair<int64_t, Interval> lastPlace{-1, {}};
        int64_t lastDifferences = 0;
    };

    std::shared_ptr<const SearchInfo> info;
    std::vector<Tally> tallies;
};

} // namespace seqtrawl
