// score(i) = max(span(i), score(j) + gain(j, i)) over all predecessors j in range. Of equals, the nearest wins. A score
// is at most its read position plus one span, so it fits 32 bits. docs/chaining.md describes the kernels.
#include "chain/cuda/kernels.h"

#include <algorithm>

namespace seqtrawl::cuda {
namespace {

constexpr int kWarp = kTileAnchors;
constexpr unsigned kAllLanes = ~0U;
constexpr int kBlockThreads = 128;

__device__ int threadInGrid() {
    return blockIdx.x * kBlockThreads + threadIdx.x;
}

__device__ int gridThreads() {
    return gridDim.x * kBlockThreads;
}

__device__ int lane() {
    return threadIdx.x % kWarp;
}

__device__ int32_t gainBetween(PackedAnchor from, PackedAnchor to, const ChainScoring &scoring) {
    return gainOf(int32_t(to.targetPosition - from.targetPosition), to.readPosition() - from.readPosition(),
                  from.span(), scoring);
}

/// The best link so far, when predecessors are offered from far to near.
struct BestLink {
    __device__ explicit BestLink(int32_t span) : link{span, 0}, least(span + 1) {}

    __device__ void offer(int32_t score, int32_t stepsBack) {
        if (score >= least) {
            link = {score, stepsBack};
            least = score;
        }
    }

    Link link;
    int32_t least;
};

/// A thread for each anchor, and one for the end.
__global__ void findRanges(const ChainBuffers b) {
    const int i = threadInGrid();
    if (i == 0) {
        b.counters->earlierLongs = int32_t(b.counters->longs >> 32);
        b.counters->shorts = b.counters->middles = 0;
    }
    int range = 0;
    if (i < b.anchorCount) {
        const uint32_t position = b.anchors[i].targetPosition;
        const int most = min(i, b.scoring.maxPredecessors);
        const auto reaches = [&](int steps) {
            return steps <= most && position - b.anchors[i - steps].targetPosition <= uint32_t(b.scoring.maxTargetGap);
        };
        // Over more than 128 gaps at once, positions could wrap round and seem near.
        int stride = 1;
        for (; reaches(range + stride); stride = min(2 * stride, 128))
            range += stride;
        while (stride /= 2)
            range += reaches(range + stride) ? stride : 0;
        b.ranges[i] = range;
    }
    const unsigned cuts = __ballot_sync(kAllLanes, range == 0);
    if (lane() == 0 && i <= b.anchorCount)
        b.cuts[i / kWarp] = cuts;
}

/// A thread for each anchor. Those that start a segment find its end.
__global__ void listSegments(const ChainBuffers b) {
    const int start = threadInGrid();
    if (start >= b.anchorCount || b.ranges[start] > 0)
        return;
    int word = start / kWarp;
    unsigned later = b.cuts[word] & (~1U << lane());
    while (later == 0)
        later = b.cuts[++word];
    const int length = word * kWarp + __ffs(later) - 1 - start;
    if (length == 1) {
        b.links[start] = PackedLink::of({b.anchors[start].span(), 0});
    } else if (length <= b.shortSegmentAnchors) {
        b.shorts[atomicAdd(&b.counters->shorts, 1)] = {start, length};
    } else if (length <= b.middleSegmentAnchors) {
        b.middles[atomicAdd(&b.counters->middles, 1)] = {start, length};
    } else {
        const unsigned long long before = atomicAdd(&b.counters->longs, (1ULL << 32) + length);
        b.longs[before >> 32] = {b.startInBatch + start, length, int32_t(before), 0, 0, 0};
    }
}

/// A row of blocks for each new long segment.
__global__ void gatherLong(const ChainBuffers b) {
    for (int index = b.counters->earlierLongs + blockIdx.y; index < int(b.counters->longs >> 32); index += gridDim.y) {
        LongSegment &segment = b.longs[index];
        const int from = segment.start - b.startInBatch, to = segment.offset, length = segment.length;
        if (to + length > b.longBufferAnchors)
            return;
        unsigned long long pairs = 0;
        for (int i = threadInGrid(); i < length; i += gridThreads()) {
            b.longAnchors[to + i] = b.anchors[from + i];
            pairs += b.longRanges[to + i] = b.ranges[from + i];
            b.longLinks[to + i] = {0, 0};
        }
        for (int distance = kWarp / 2; distance > 0; distance /= 2)
            pairs += __shfl_down_sync(kAllLanes, pairs, distance);
        if (lane() == 0)
            atomicAdd(&segment.pairs, pairs);
    }
}

/// A thread for each segment.
__global__ void chainShort(const ChainBuffers b) {
    for (int index = threadInGrid(); index < b.counters->shorts; index += gridThreads()) {
        const Segment segment = b.shorts[index];
        for (int i = segment.start; i < segment.start + segment.length; ++i) {
            const PackedAnchor anchor = b.anchors[i];
            BestLink best(anchor.span());
            for (int j = i - b.ranges[i]; j < i; ++j)
                best.offer(b.links[j].unpacked().score + gainBetween(b.anchors[j], anchor, b.scoring), i - j);
            b.links[i] = PackedLink::of(best.link);
        }
    }
}

/// The link of anchor `start + lane` of a segment. `scoreOf(j)` gives the score of an anchor of an earlier tile.
/// Gains do not depend on scores, so they are ready before a score is asked for, and little work waits on it.
template <class ScoreOf>
__device__ Link chainTile(const PackedAnchor *anchors, const int32_t *ranges, int length, int start,
                          const ChainScoring &scoring, ScoreOf scoreOf) {
    const int i = min(start + lane(), length - 1), first = i - ranges[i];
    const PackedAnchor own = anchors[i];
    const auto findGains = [&](int tile, PackedAnchor ofLane, int32_t(&gains)[kWarp]) {
#pragma unroll
        for (int k = 0; k < kWarp; ++k) {
            const PackedAnchor from{__shfl_sync(kAllLanes, ofLane.targetPosition, k),
                                    __shfl_sync(kAllLanes, ofLane.readPositionAndSpan, k)};
            const int32_t gain = gainBetween(from, own, scoring);
            gains[k] = k >= first - tile ? gain : kNoGain;
        }
    };
    int32_t ownGains[kWarp], gains[kWarp];
    findGains(start, own, ownGains);

    BestLink best(own.span());
    for (int tile = __shfl_sync(kAllLanes, first, 0) / kWarp * kWarp; tile < start; tile += kWarp) {
        findGains(tile, anchors[tile + lane()], gains);
        const int32_t score = scoreOf(tile + lane());
#pragma unroll
        for (int k = 0; k < kWarp; ++k)
            best.offer(__shfl_sync(kAllLanes, score, k) + gains[k], i - tile - k);
    }
    // Lane k is final after k steps. It offers nothing to itself or earlier lanes, whose target gap is not positive.
#pragma unroll
    for (int k = 0; k < kWarp - 1; ++k)
        best.offer(__shfl_sync(kAllLanes, best.link.score, k) + ownGains[k], lane() - k);
    return best.link;
}

/// A warp for each segment.
__global__ void chainMiddle(const ChainBuffers b) {
    for (int index = threadInGrid() / kWarp; index < b.counters->middles; index += gridThreads() / kWarp) {
        const Segment segment = b.middles[index];
        PackedLink *const links = b.links + segment.start;
        for (int start = 0; start < segment.length; start += kWarp) {
            const Link link = chainTile(b.anchors + segment.start, b.ranges + segment.start, segment.length, start,
                                        b.scoring, [&](int j) { return links[j].unpacked().score; });
            if (start + lane() < segment.length)
                links[start + lane()] = PackedLink::of(link);
        }
    }
}

__device__ int takeForWarp(int32_t &counter) {
    return __shfl_sync(kAllLanes, lane() == 0 ? atomicAdd(&counter, 1) : 0, 0);
}

/// Many warps for each segment, anywhere on the GPU. They take its tiles in order and wait for the scores of earlier
/// ones, which are 0 until they are known. The earliest unfinished tile is with a running warp, so none waits for ever.
__global__ void chainLong(const ChainBuffers b, int segments, int tickets) {
    LongSegment *segment = b.longs;
    for (int ticket; (ticket = takeForWarp(b.counters->ticketsTaken)) < tickets;) {
        for (int stride = 1 << (31 - __clz(segments)); stride > 0; stride /= 2)
            if (segment + stride < b.longs + segments && segment[stride - 1].ticketsEnd <= ticket)
                segment += stride;
        const int offset = segment->offset, length = segment->length;
        volatile Link *const links = b.longLinks + offset;
        const auto awaitScore = [&](int j) {
            int32_t score;
            while (__any_sync(kAllLanes, (score = links[j].score) == 0)) {
            }
            return score;
        };
        for (int tile; (tile = takeForWarp(segment->tilesTaken)) <= (length - 1) / kWarp;) {
            const int start = tile * kWarp, i = start + lane();
            const Link link =
                chainTile(b.longAnchors + offset, b.longRanges + offset, length, start, b.scoring, awaitScore);
            if (i < length) {
                links[i].score = link.score;
                links[i].stepsBack = link.stepsBack;
            }
        }
    }
}

int blocksFor(int threads) {
    return threads / kBlockThreads + 1;
}

} // namespace

void launchRanges(const ChainBuffers &buffers, cudaStream_t stream) {
    findRanges<<<blocksFor(buffers.anchorCount), kBlockThreads, 0, stream>>>(buffers);
    listSegments<<<blocksFor(buffers.anchorCount), kBlockThreads, 0, stream>>>(buffers);
    gatherLong<<<dim3(16, 16), kBlockThreads, 0, stream>>>(buffers);
}

// Only the device knows how many segments there are. These grids suit reads of a human genome.

void launchShort(const ChainBuffers &buffers, cudaStream_t stream) {
    chainShort<<<blocksFor(buffers.anchorCount / 8), kBlockThreads, 0, stream>>>(buffers);
}

void launchMiddle(const ChainBuffers &buffers, cudaStream_t stream) {
    chainMiddle<<<blocksFor(buffers.anchorCount / 4), kBlockThreads, 0, stream>>>(buffers);
}

void launchLong(const ChainBuffers &buffers, int32_t segments, int32_t tickets, cudaStream_t stream) {
    constexpr int kMostWarps = 2048;
    chainLong<<<blocksFor(std::min(tickets, kMostWarps) * kWarp), kBlockThreads, 0, stream>>>(buffers, segments,
                                                                                              tickets);
}

} // namespace seqtrawl::cuda
