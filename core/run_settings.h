#pragma once
#include "core/hit.h"

#include <map>

namespace seqtrawl {

/// How a task runs, which never changes its answer.
struct RunSettings {
    std::string backend = "auto";
    std::vector<int> devices; ///< Empty for the first that is usable.
    bool allDevices = false;
    std::optional<int> threads;
    std::optional<int64_t> partResidues; ///< This and the next two are a search's.
    bool prune = true;
    RecordDetail detail = RecordDetail::Name;
    std::optional<int64_t> memoryBytes; ///< For the whole process.
    std::optional<int64_t> gpuMemoryBytes;
    std::map<std::string, double> measuredCellsPerSecond; ///< By back end.
};

} // namespace seqtrawl
