#pragma once
#include "core/prune/strategy.h"
#include "core/search/batch_reader.h"

namespace seqtrawl {

/// Where scans run.
struct Placement {
    std::shared_ptr<const Backend> backend;
    std::vector<int> devices; ///< One entry for each engine. With none, the host does what scanning there is.
    std::string deviceName;
    Message reason;
};

struct SearchPlan {
    Placement placement;
    /// The fastest back end on the CPU, if there is one. It takes second looks, and takes over from a failed device.
    std::shared_ptr<const Backend> host;
    bool fallsBack = false;

    bool prune = true;
    Costs costs;
    std::shared_ptr<const Strategy> strategy;

    int threads = 1;
    std::optional<int64_t> targetBases;
    BatchLimits limits;
    ScanShape shape;
    int64_t findingsBytes = 0; ///< For a batch's candidates and hits. Batches shrink while they take more.

    int64_t ramBytesBefore = 0; ///< What the process held when the plan was made.
    MemoryEstimate memory;      ///< What the search adds to that. GPU memory is for each device.
};

/// Chooses the back end, the pruning, and sizes that fit the memory. Throws if nothing fits.
[[nodiscard]] SearchPlan planSearch(const Panel &panel, std::optional<int64_t> targetBases, const BackendList &backends,
                                    const RunSettings &run);

} // namespace seqtrawl
