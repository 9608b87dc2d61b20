#include "sw_gpu/arena.h"

#include "core/packed_traces.h"
#include "core/windows.h"
#include "sw_gpu/tiling.h"

#include <algorithm>

namespace seqtrawl::gpu {
namespace {

constexpr int64_t kMostCutWindows = 1 << 20;
constexpr int64_t kMostFlagWords = 1 << 20;
constexpr int64_t kMostCarryBytes = 2048 * kMiB;

} // namespace

int64_t Arena::flagWordsFor(int64_t residues) {
    return divideUp(residues + kTextPadding, 32 * kFlagColumns);
}

Arena::Arena(const ScanShape &shape) {
    int64_t next = 0;
    const auto take = [&](int64_t size) {
        const Area area{uint32_t(next), divideUp(size, 256) * 256};
        next += area.bytes;
        bytes = std::max(bytes, next);
        return area;
    };
    text = take(shape.textResidues + kTextPadding);
    const bool pairs = shape.pairCarryBytes > 0;
    const int64_t cut = pairs ? 0 : std::min(divideUp(shape.textResidues, 32), kMostCutWindows);
    windows = take((shape.textParts + cut) * int64_t(sizeof(Window)));
    queries = take((pairs ? shape.rows : shape.longestQuery) + kMiB / 4);
    const int64_t words = flagWordsFor(pairs ? 0 : shape.textResidues);
    flags = take(4 * words *
                 std::max<int64_t>(std::min(shape.queries + kCountQueries, kMostFlagWords / words), kCountQueries));

    const int64_t shared = next;
    list = take(2 * flags.bytes + 8);
    if (pairs) {
        carry = take(shape.pairCarryBytes);
        pairScores = take(4 * shape.textParts * shape.queries);
        bestPairs = take(4 * shape.textParts * (1 + divideUp(shape.queries, 32)));
    } else if (shape.longestQuery > kRowsOfOnePass) {
        carry = take(std::clamp(12 * (shape.textResidues + kTextPadding), kMiB, kMostCarryBytes));
    }
    if (shape.traces) {
        next = shared;
        traceLetters = take(PackedTraces::kMaxLetters);
        traceJobs = take(PackedTraces::kMaxJobs * sizeof(TraceJob));
        tracePaths = take(PackedTraces::kMaxPathWords * 4);
        traceScratch = take(24 * kMiB);
    }
}

} // namespace seqtrawl::gpu
