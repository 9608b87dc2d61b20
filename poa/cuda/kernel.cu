// One warp takes a group from its first read to its consensus, with the code that the CPU runs. Only the rows of the
// score matrix (band.h) have code of their own here. Scores are stored in 16 bits if scoreBound() allows.
#include "poa/align.h"
#include "poa/cuda/kernel.h"

namespace seqtrawl::poa {
namespace {

constexpr unsigned kAllLanes = ~0U;

struct Warp {
    static constexpr int kSize = 32;
    static __device__ int member() { return int(threadIdx.x); }
    static __device__ void sync() { __syncwarp(); }
    static __device__ void prefetch(const void *address) {
        asm volatile("prefetch.global.L1 [%0];" ::"l"(__cvta_generic_to_global(address)));
    }
    static __device__ void add(int32_t &shared, int32_t amount) { atomicAdd(&shared, amount); }
    static __device__ int32_t runningSum(int32_t value, int32_t &total) {
        int32_t sum = value;
        for (int step = 1; step < kSize; step *= 2) {
            const int32_t lower = __shfl_up_sync(kAllLanes, sum, step);
            sum += member() >= step ? lower : 0;
        }
        const int32_t before = total + sum - value;
        total += __shfl_sync(kAllLanes, sum, kSize - 1);
        return before;
    }
    static __device__ int32_t highest(int32_t value) {
#if __CUDA_ARCH__ >= 800
        return __reduce_max_sync(kAllLanes, value);
#else
        for (int step = 1; step < kSize; step *= 2)
            value = max(value, __shfl_xor_sync(kAllLanes, value, step));
        return value;
#endif
    }
};

template <class Score>
struct alignas(2 * sizeof(Score)) Pair {
    Score left, right;
};

/// Each lane has two neighbouring cells, so that the usual band takes one round.
struct WarpRows {
    template <class Score>
    static __device__ __forceinline__ Peak fill(const Matrix<Score> &matrix, const RowJob &job,
                                                const Settings &settings) {
        const auto pairAt = [](Score *plane, int32_t cell) { return reinterpret_cast<Pair<Score> *>(plane + cell); };
        const int lane = Warp::member();
        const int32_t open = settings.gapOpen, extend = settings.gapExtend;
        int32_t before = 0, carry = 0;
        Peak peak{INT32_MIN, 0};
#pragma unroll 1
        for (int32_t done = 0; done < job.row.width; done += 2 * Warp::kSize) {
            const int32_t j = job.row.begin + done + 2 * lane;
            const bool inside = done + 2 * lane < job.row.width;
            Pair<int32_t> above{INT32_MIN, INT32_MIN}, vertical = above;
#pragma unroll 1
            for (int32_t e = 0; e < job.edgeCount; ++e) {
                const int32_t cell = matrix.rows[job.edges[e].from].cell(j), toll = job.edges[e].toll;
                const Pair<Score> best = *pairAt(matrix.best, cell), gapped = *pairAt(matrix.gapped, cell);
                above = {max(above.left, best.left - toll), max(above.right, best.right - toll)};
                vertical = {max(vertical.left, gapped.left - toll), max(vertical.right, gapped.right - toll)};
            }
            const int32_t diagonal = __shfl_sync(kAllLanes, lane == Warp::kSize - 1 ? before : above.right, lane - 1);
            before = above.right;

            const Pair<Score> letters = *pairAt(matrix.letters, inside ? j : 0);
            const auto pair = [&](int32_t letter) {
                return extend + (letter == job.letter ? settings.match : -settings.mismatch);
            };
            const Pair<int32_t> tilt{j * extend, j * extend + extend};
            const Pair<int32_t> closed{
                max(max(diagonal + pair(letters.left), vertical.left), settings.local ? matrix.origin + tilt.left : 0),
                max(max(above.left + pair(letters.right), vertical.right),
                    settings.local ? matrix.origin + tilt.right : 0)};

            int32_t running = max(max(closed.left, closed.right), carry);
            for (int step = 1; step < Warp::kSize; step *= 2)
                running = max(running, __shfl_up_sync(kAllLanes, running, step));
            // Lane 0 gets the last lane's, which is the carry of the next round.
            const int32_t rotated = __shfl_sync(kAllLanes, running, lane - 1);
            const Pair<int32_t> score{max(closed.left, (lane == 0 ? carry : rotated) - open),
                                      max(closed.right, running - open)};
            carry = lane == 0 ? rotated : 0;
            if (inside) {
                const int32_t cell = job.row.offset + done + 2 * lane;
                *pairAt(matrix.best, cell) = {Score(score.left), Score(score.right)};
                *pairAt(matrix.gapped, cell) = {Score(max(score.left - open, vertical.left) - extend),
                                                Score(max(score.right - open, vertical.right) - extend)};
                if (closed.left - tilt.left > peak.score)
                    peak = {closed.left - tilt.left, j};
                if (closed.right - tilt.right > peak.score)
                    peak = {closed.right - tilt.right, j + 1};
            }
        }
        const int32_t highest = Warp::highest(peak.score);
        return {highest, -Warp::highest(peak.score == highest ? -peak.column : INT32_MIN)};
    }
};

template <class T>
__device__ void share(T &shared, const T &value) {
    Warp::sync();
    if (Warp::member() == 0)
        shared = value;
    Warp::sync();
}

/// False if the matrix has no room.
template <class Score>
__device__ bool align(const Berth &berth, const Graph &graph, const Read &read, const Settings &settings) {
    auto *const planes = static_cast<Score *>(berth.cells);
    const Matrix<Score> matrix{planes,     planes + berth.cellCapacity, static_cast<Score *>(berth.columnLetters),
                               berth.rows, berth.cellCapacity,          int32_t(originFor(settings, graph.nodeCount))};
    for (int32_t reach = firstReach(settings, read.length); reach > 0;) {
        int32_t summit = 0;
        if (!fillMatrix<Warp, WarpRows>(matrix, graph, read, reach, settings, summit))
            return false;
        const Verdict verdict = traceBack<Warp>(matrix, graph, read, reach, settings, summit, berth.steps);
        reach = nextReach(verdict, reach, graph.nodeCount, read.length);
        Warp::sync();
    }
    return true;
}

__device__ void conclude(const Berth &berth, const Graph &graph) {
    static_assert(sizeof(Trail) <= sizeof(Row));
    auto *const trails = reinterpret_cast<Trail *>(berth.rows);
    auto *const columnOfId = reinterpret_cast<int32_t *>(berth.shifts);
    if (Warp::member() == 0) {
        const Path path = heaviestPath(graph, trails);
        const int32_t columnCount = numberColumns(graph, columnOfId);
        if (path.length <= berth.callCapacity) {
            spell(graph, trails, path, columnOfId, berth.calls);
            *berth.answer = {path.length, columnCount};
        }
    }
    Warp::sync();
    for (int32_t i = Warp::member(); berth.columns && i < berth.starts[berth.readCount]; i += Warp::kSize)
        berth.columns[i] = columnOfId[berth.columns[i]];
}

/// 32 warps on a multiprocessor leave each thread 64 registers. Turing runs only 16 blocks on one.
#if __CUDA_ARCH__ >= 800
constexpr int kWarpsPerMultiprocessor = 32;
#else
constexpr int kWarpsPerMultiprocessor = 16;
#endif

template <class Score>
__global__ void __launch_bounds__(Warp::kSize, kWarpsPerMultiprocessor)
    solveGroups(const Berth *berths, const Settings settings, const volatile int32_t *stopped) {
    // In shared memory, their many pointers take no registers between their uses.
    __shared__ Berth berth;
    __shared__ Graph graph;
    __shared__ Read read;
    share(berth, berths[blockIdx.x]);
    Graph next{berth.nodes[0], berth.edges[0]};
    clear<Warp>(next);
    share(graph, next);
    for (int32_t index = 0; index < berth.readCount; ++index) {
        const int32_t start = berth.starts[index];
        share(read, {berth.letters + start, berth.qualities ? berth.qualities + start : nullptr,
                     berth.starts[index + 1] - start});
        if (__any_sync(kAllLanes, *stopped) || graph.nodeCount + read.length + 1 > berth.nodeCapacity ||
            graph.edgeCount + read.length + 1 > 2 * berth.nodeCapacity)
            return;
        if (index > 0 && !align<Score>(berth, graph, read, settings))
            return;
        next = {berth.nodes[(index + 1) % 2], berth.edges[(index + 1) % 2]};
        addRead<Warp>(graph, next, read, berth.steps, berth.shifts,
                      berth.columns ? berth.columns + berth.starts[index] : nullptr, settings);
        share(graph, next);
    }
    conclude(berth, graph);
}

} // namespace

cudaError_t launchGroups(const Berth *berths, int count, int scoreBytes, const Settings &settings,
                         const int32_t *stopped, cudaStream_t stream) {
    const auto kernel = scoreBytes == 2 ? solveGroups<int16_t> : solveGroups<int32_t>;
    kernel<<<count, Warp::kSize, 0, stream>>>(berths, settings, stopped);
    return cudaGetLastError();
}

} // namespace seqtrawl::poa
