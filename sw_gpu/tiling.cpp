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

/// One thread's work, in rows. A column's own instructions are worth a few rows.
double costOf(const Tiling &tiling, const DeviceLimits &limits, int64_t residues, int64_t partLength, int64_t span) {
    const double overhead = tiling.passes > 1 ? 5.5 : tiling.kernel.wave ? 4.5 : 2.5, ramp = tiling.lanes + 8;
    const double share = double(residues * tiling.lanes) /
                         (limits.computeUnits * kBlocksPerUnit * limits.blockThreads * tiling.windowsPerGroup());
    // Fewer lanes need more windows to fill the device, and so more overlap, unless the parts are short anyway.
    const auto length = double(partLength);
    const double columns =
        length > share + double(span) ? share + double(span) + ramp : std::max(share / length, 1.0) * (length + ramp);
    return tiling.passes * (tiling.kernel.rows + overhead) * columns;
}

} // namespace

int64_t Tiling::profileBytes(int letterCount) const {
    const int64_t vectors = divideUp(kernel.rows, kernel.packed ? 16 : 4) | 1;
    return 16 * vectors * (letterCount + 1) * windowsPerGroup() * std::max<int>(lanes, kBankSlots);
}

Tiling chooseTiling(const Query &query, const DeviceLimits &limits, int64_t residues, int64_t partLength) {
    const Scoring &scoring = *query.scoring;
    Tiling tiling{{.packed = true}, 1, 1, std::min(scoring.gapOpen, kMostPackedOpen), scoring.gapExtend};
    if (limits.packedRows.empty() || !fitsSixteenBits(query, tiling)) {
        tiling.kernel.packed = false;
        tiling.gapOpen = scoring.gapOpen;
    }
    const auto cost = [&](const Tiling &t) { return costOf(t, limits, residues, partLength, query.span()); };
    std::optional<Tiling> best;
    for (const int rows : tiling.kernel.packed ? limits.packedRows : limits.wideRows) {
        for (tiling.lanes = 1; tiling.lanes <= kWarpLanes; tiling.lanes *= 2) {
            tiling.kernel.rows = rows;
            tiling.passes = int(divideUp(query.rows(), tiling.passRows()));
            tiling.kernel.wave = tiling.lanes > 1;
            // The carry between passes is safe only when the last lane is well behind the first.
            const bool allowed = tiling.passes == 1 || (query.rows() > kRowsOfOnePass && tiling.lanes >= kBankSlots);
            if (allowed && tiling.profileBytes(scoring.letterCount()) <= limits.localBytes &&
                (!best || cost(tiling) < cost(*best)))
                best = tiling;
        }
    }
    if (!best)
        throw Error("the device has too little local memory for the scan");
    return *best;
}

} // namespace seqtrawl::gpu
