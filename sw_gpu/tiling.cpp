#include "sw_gpu/tiling.h"

#include "core/error.h"
#include "core/windows.h"

#include <algorithm>

namespace seqtrawl::gpu {
namespace {

constexpr int kWarpLanes = 32;
/// A dearer opening is charged at this, which can only flag more.
constexpr int kMostPackedOpen = 2048;

bool fitsSixteenBits(const Query &query, const Tiling &tiling) {
    const int32_t reward = *std::max_element(query.scoring->best.begin(), query.scoring->best.end());
    const int64_t highest = int64_t(std::max(query.maxScore, query.threshold)) + tiling.bias() +
                            int64_t(kDriftSteps + 64) * tiling.gapExtend;
    // The packed kernel can overrate by three extensions, which must be a small part of the threshold.
    return reward + 2 * tiling.gapExtend < 64 && highest < INT16_MAX && 24 * tiling.gapExtend <= query.threshold;
}

/// In rows' worth of instructions for each column. The constants are read off the kernels' machine code.
double costOf(const Tiling &tiling, int64_t windowLength) {
    const double overhead = tiling.passes > 1 ? 5.5 : tiling.kernel.wave ? 4.5 : 2.5;
    return tiling.passes * tiling.lanes * (tiling.kernel.rows + overhead) * double(windowLength + tiling.lanes + 8);
}

} // namespace

int64_t Tiling::profileBytes(int letterCount) const {
    const int64_t vectors = divideUp(kernel.rows, kernel.packed ? 16 : 4) | 1;
    return 16 * vectors * (letterCount + 1) * windowsPerGroup() * std::max<int>(lanes, kBankSlots);
}

Tiling chooseTiling(const Query &query, const DeviceLimits &limits, int64_t windowLength) {
    const Scoring &scoring = *query.scoring;
    Tiling tiling{{.packed = true}, 1, 1, std::min(scoring.gapOpen, kMostPackedOpen), scoring.gapExtend};
    if (limits.packedRows.empty() || !fitsSixteenBits(query, tiling)) {
        tiling.kernel.packed = false;
        tiling.gapOpen = scoring.gapOpen;
    }
    std::optional<Tiling> best;
    for (const int rows : tiling.kernel.packed ? limits.packedRows : limits.wideRows) {
        for (tiling.lanes = 1; tiling.lanes <= kWarpLanes; tiling.lanes *= 2) {
            tiling.kernel.rows = rows;
            tiling.passes = int(divideUp(query.rows(), tiling.passRows()));
            tiling.kernel.wave = tiling.lanes > 1;
            // Fewer lanes would need more windows, with their overlap, and more traffic between the passes.
            const bool allowed = tiling.passes == 1 || (query.rows() > kRowsOfOnePass && tiling.lanes >= kBankSlots);
            if (allowed && tiling.profileBytes(scoring.letterCount()) <= limits.localBytes &&
                (!best || costOf(tiling, windowLength) < costOf(*best, windowLength)))
                best = tiling;
        }
    }
    if (!best)
        throw Error("the device has too little local memory for the scan");
    return *best;
}

} // namespace seqtrawl::gpu
