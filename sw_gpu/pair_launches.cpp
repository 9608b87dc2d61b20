#include "sw_gpu/pair_launches.h"

#include "core/windows.h"
#include "sw_gpu/tiling.h"

#include <algorithm>

namespace seqtrawl::gpu {
namespace {

void sendWindows(Queue &queue, uint32_t at, std::span<const Interval> parts) {
    std::vector<Window> windows(parts.size());
    std::transform(parts.begin(), parts.end(), windows.begin(), [](Interval part) {
        return Window{unsigned(part.begin), int(part.length())};
    });
    queue.write(at, std::as_bytes(std::span(windows)));
}

/// Each launch takes the next reads that share a width of scores, and about a size of carry.
void launchPairs(Queue &queue, const Arena &arena, PairParams params, std::span<const Interval> reads,
                 const ScanText &references, const std::stop_token &stop) {
    const DeviceLimits &limits = queue.limits();
    const int64_t threads = limits.blockThreads, resident = int64_t(limits.computeUnits) * kBlocksPerUnit;
    while (!reads.empty()) {
        throwIfCancelled(stop);
        const int64_t longest = reads.front().length();
        const int64_t highest = params.bias + (longest + 1) * params.gapExtend +
                                params.match * std::min(longest, references.parts.front().length());
        const bool packed = !limits.packedRows.empty() && highest <= INT16_MAX;
        const int64_t blocks = std::min(resident, arena.carry.bytes / (8 * threads * (longest + 1)));
        if (blocks == 0)
            throw Error("a read is longer than the GPU's memory was planned for");
        auto count = std::ssize(reads);
        if (blocks < resident || (!packed && !limits.packedRows.empty()))
            count = std::ranges::partition_point(reads, [&](Interval read) { return 2 * read.length() > longest; }) -
                    reads.begin();
        count =
            std::min(count, divideUp(limits.launchCells, threads * longest * std::ssize(references.codes)) * threads);

        params.reads.windowCount = int(count);
        params.blocks = int(blocks);
        params.carryColumns = int(longest + 1);
        queue.pairs(packed, params, {blocks});
        params.reads.windowsAt += count * sizeof(Window);
        params.scoresAt += count * sizeof(int32_t);
        reads = reads.subspan(count);
    }
}

} // namespace

BestPairs scoreLoadedPairs(Queue &queue, const Arena &arena, const Scoring &scoring, std::span<const Interval> reads,
                           const ScanText &references, const std::stop_token &stop) {
    const int readCount = int(reads.size()), referenceCount = int(references.parts.size());
    const int mismatch = -scoring.pair[0][1];
    const PairParams params{
        .reads = {arena.text.at, arena.windows.at},
        .references = {unsigned(arena.queries.at + referenceCount * sizeof(Window)), arena.queries.at, referenceCount},
        .scoresAt = arena.pairScores.at,
        .scoreStride = readCount,
        .carryAt = arena.carry.at,
        .match = scoring.pair[0][0],
        .mismatch = mismatch,
        .gapOpen = scoring.gapOpen,
        .gapExtend = scoring.gapExtend,
        .isLocal = scoring.mode == Mode::Local,
        // No score drifts below -open, and none then loses more than a mismatch or a new gap.
        .bias = 2 * scoring.gapOpen + scoring.gapExtend + mismatch};
    sendWindows(queue, params.reads.windowsAt, reads);
    sendWindows(queue, params.references.windowsAt, references.parts);
    queue.write(params.references.textAt, std::as_bytes(references.codes));
    launchPairs(queue, arena, params, reads, references, stop);

    const PickParams pick{params.scoresAt, readCount, referenceCount, arena.bestPairs.at,
                          arena.bestPairs.at + 4 * readCount};
    queue.pick(pick, {divideUp(readCount, queue.limits().blockThreads)});
    BestPairs best{std::vector<int32_t>(readCount), std::vector<uint32_t>(readCount * divideUp(referenceCount, 32))};
    queue.read(pick.bestAt, std::as_writable_bytes(std::span(best.scores)));
    queue.read(pick.tiedAt, std::as_writable_bytes(std::span(best.tied)));
    return best;
}

} // namespace seqtrawl::gpu
