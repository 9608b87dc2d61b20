#pragma once
#include "core/scoring.h"
#include "sw_gpu/gpu_queue.h"

namespace seqtrawl::gpu {

/// Every device takes a pattern this long in one pass.
constexpr int64_t kRowsOfOnePass = 128;

constexpr int kBlocksPerUnit = 2;

/// How a query's rows are spread over registers, lanes and passes, and how its scores are held.
struct Tiling {
    ScanKernel kernel;
    int lanes = 1;
    int passes = 1;
    int gapOpen = 0;
    int gapExtend = 0;

    [[nodiscard]] int passRows() const { return lanes * kernel.rows; }
    [[nodiscard]] int windowsPerGroup() const { return kernel.packed ? 2 : 1; }
    [[nodiscard]] int bias() const { return kernel.packed ? 128 + gapOpen + 2 * gapExtend : 0; }
    [[nodiscard]] int64_t profileBytes(int letterCount) const;
    bool operator<(const Tiling &other) const {
        return std::tie(kernel, lanes, passes, gapOpen, gapExtend) <
               std::tie(other.kernel, other.lanes, other.passes, other.gapOpen, other.gapExtend);
    }
};

/// The fastest tiling, when the queries of a launch scan this many residues together, in parts of about this length.
[[nodiscard]] Tiling chooseTiling(const Query &query, const DeviceLimits &limits, int64_t residues, int64_t partLength);

} // namespace seqtrawl::gpu
