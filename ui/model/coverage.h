#pragma once
#include "core/interval.h"

#include <vector>

namespace seqtrawl::ui {

/// How many reads lie over each position of a record.
class Coverage {
public:
    Coverage() = default;
    explicit Coverage(const std::vector<Interval> &covered);

    /// The mean depth between two positions, of which `to` is the greater.
    [[nodiscard]] double mean(int64_t from, int64_t to) const {
        return double(areaBefore(to) - areaBefore(from)) / double(to - from);
    }

private:
    struct Step {
        int64_t position;
        int64_t depth; ///< From here to the next step.
        int64_t areaBefore;
    };

    [[nodiscard]] int64_t areaBefore(int64_t position) const;

    std::vector<Step> steps;
};

} // namespace seqtrawl::ui
