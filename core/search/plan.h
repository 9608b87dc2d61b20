#pragma once
#include "core/job_plan.h"
#include "core/prune/strategy.h"
#include "core/search/batch_reader.h"

namespace seqtrawl {

/// Its placement lists a device for each engine. With none, the host does what scanning there is.
struct EnginePlan : JobPlan {
    /// The fastest back end on the CPU, if there is one. It takes second looks, and takes over from a failed device.
    std::shared_ptr<const Backend> host;
    ScanShape shape;
};

struct SearchPlan : EnginePlan {
    bool prune = true;
    Costs costs;
    std::shared_ptr<const Strategy> strategy;

    std::optional<int64_t> targetBases;
    BatchLimits limits;
    int64_t findingsBytes = 0; ///< For a batch's candidates and hits. Batches shrink while they take more.
};

/// Chooses the back end, the pruning, and sizes that fit the memory. Throws if nothing fits.
[[nodiscard]] SearchPlan planSearch(const Panel &panel, std::optional<int64_t> targetBases, const BackendList &backends,
                                    const RunSettings &run);

} // namespace seqtrawl
