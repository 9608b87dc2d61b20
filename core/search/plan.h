#pragma once
#include "core/backend.h"
#include "core/search/batch_reader.h"
#include "core/search/panel.h"

namespace seqtrawl {

/// Where scans run.
struct Placement {
    std::shared_ptr<const Backend> backend;
    std::vector<int> devices; ///< One entry for each engine that may be opened.
    std::string deviceName;
    Message reason;
};

struct SearchPlan {
    Placement placement;
    int threads = 1;
    BatchLimits limits;
    ScanShape shape;
    MemoryEstimate memory;
};

/// The back end that `run` names or, for `auto`, the usable one that should finish `cells` first, start-up included.
/// A back end that would lose anyway is never probed.
[[nodiscard]] Placement placeScans(const BackendList &backends, const RunSettings &run, double cells, int threads);

[[nodiscard]] SearchPlan planSearch(const Panel &panel, std::optional<int64_t> targetBases, const BackendList &backends,
                                    const RunSettings &run);

} // namespace seqtrawl
