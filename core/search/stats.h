#pragma once
#include "core/stopwatch.h"

#include <array>
#include <atomic>

namespace seqtrawl {

enum class Stage { Start, Read, Encode, Prune, Scan, Resolve, Trace, Publish };
constexpr size_t kStages = size_t(Stage::Publish) + 1;

/// Counters that all workers of a search add to.
struct SearchStats {
    std::array<std::atomic<double>, kStages> seconds{}; ///< Summed over threads.
    std::atomic<int64_t> targetBases = 0;
    std::atomic<int64_t> batches = 0;
    std::atomic<int64_t> parts = 0;
    std::atomic<int64_t> cells = 0;         ///< That scans on the back end scored.
    std::atomic<int64_t> unprunedAgain = 0; ///< Probes that pruning was given up for.
    std::atomic<int64_t> tracedOnDevice = 0;
    std::atomic<int64_t> gpuBytes = 0; ///< On the first device.
    std::atomic<int64_t> hits = 0;
    std::atomic<int64_t> dropped = 0; ///< Candidates that the filter took out.
};

/// Adds its lifetime to a stage.
class StageTimer {
public:
    StageTimer(SearchStats &stats, Stage stage) : total(stats.seconds[size_t(stage)]) {}
    StageTimer(const StageTimer &) = delete;
    ~StageTimer() { total += watch.seconds(); }

private:
    std::atomic<double> &total;
    Stopwatch watch;
};

} // namespace seqtrawl
