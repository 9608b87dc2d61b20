#pragma once
#include "core/assign/references.h"
#include "core/search/plan.h"

namespace seqtrawl {

struct AssignPlan : EnginePlan {
    /// A batch ends when it has this many letters or reads.
    int64_t batchLetters = 0;
    int64_t batchReads = 0;
    int64_t mostBatches = 0;       ///< Between reading and writing.
    int64_t tieBytes = 0;          ///< For a batch's verdicts. Its mappings get twice this.
    int64_t cacheBytes = 0;        ///< For the verdicts of earlier batches.
    int64_t longestDeviceRead = 0; ///< The host scores longer ones.
};

/// Chooses the back end, and sizes that fit the memory. Throws if nothing fits.
[[nodiscard]] AssignPlan planAssignment(const AssignSettings &settings, const References &references,
                                        std::optional<int64_t> readLetters, const BackendList &backends,
                                        const RunSettings &run);

} // namespace seqtrawl
