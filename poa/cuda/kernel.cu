// One warp takes a group from its first read to its consensus, with the code that the CPU runs. Only the rows of the
// score matrix (band.h) and the strides of the backtrace (align.h) have code of their own here. Scores are stored in 16
// bits if scoreBound() allows.
#include "poa/align.h"
#include "poa/cuda/kernel.h"
#include "poa/cuda/warp.cuh"

namespace seqtrawl::poa {
namespace {

/// Each lane has two neighbouring cells, so that the usual band takes one round.
template <bool Local>
struct WarpRows {
    template <class Score>
    static __device__ __forceinline__ Peak fill(const Matrix<Score> &matrix, const RowJob &job,
                                                const Settings &settings) {
        using Cells = Pair<Score>;
        // A real score in the upper half and the column, inverted, in the lower: the highest is the peak.
        using Key = typename Cells::Twice;
        constexpr int kHalfBits = 8 * sizeof(Score);
        constexpr int32_t kLastColumn = (1U << (kHalfBits - 1)) - 1;
        const auto at = [](Score *plane, int32_t cell) -> Cells & { return *reinterpret_cast<Cells *>(plane + cell); };
        const auto both = [](int32_t value) { return Cells::of(value, value); };
        const int lane = Warp::member();
        const int32_t extend = settings.gapExtend;
        const Cells open = both(-settings.gapOpen), lowest = both(-kLastColumn);

        int32_t before = 0, carry = 0, done = 0;
        Key peak = 0 - (Key(kLastColumn) << kHalfBits);
#pragma unroll 1
        do {
            const bool inside = done + 2 * lane < job.row.width;
            const int32_t j = job.row.begin + (inside ? done + 2 * lane : 0);
            const Cells letters = at(matrix.letters, j);
            Cells above = lowest, vertical = lowest;
            const Edge *edge = job.edges;
#pragma unroll 1
            do {
                const Edge taken = *edge;
                const int32_t cell = Row(matrix.rows[taken.from]).cell(j);
                above = at(matrix.best, cell).plus(both(-taken.toll), above);
                vertical = at(matrix.gapped, cell).plus(both(-taken.toll), vertical);
            } while (++edge < job.edges + job.edgeCount);

            const int32_t passedOn = lane == Warp::kSize - 1 ? before : above.right();
            const Cells diagonal = Cells::of(__shfl_sync(kAllLanes, passedOn, lane - 1), above.left());
            before = above.right();
            const Cells floor =
                Local ? Cells::of(matrix.origin + j * extend, matrix.origin + (j + 1) * extend) : both(0);
            const Cells closed =
                diagonal.plus(letters.choose(job.letter, extend + settings.match, extend - settings.mismatch),
                              vertical.plus(both(0), floor));

            int32_t running = max(max(closed.left(), closed.right()), carry);
            for (int step = 1; step < Warp::kSize; step *= 2)
                running = max(running, __shfl_up_sync(kAllLanes, running, step));
            // Lane 0 gets the last lane's, which is the carry of the next round.
            const int32_t rotated = __shfl_sync(kAllLanes, running, lane - 1);
            const Cells score = Cells::of(lane == 0 ? carry : rotated, running).plus(open, closed);
            carry = lane == 0 ? rotated : 0;
            if (inside) {
                const int32_t cell = job.row.offset + done + 2 * lane;
                at(matrix.best, cell) = score;
                at(matrix.gapped, cell) = score.plus(open, vertical).plus(both(-extend), lowest);
                const auto keyOf = [&](int32_t cellScore, int32_t column) {
                    return (cellScore - column * extend) * (Key(1) << kHalfBits) + (kLastColumn - column);
                };
                peak = max(peak, max(keyOf(closed.left(), j), keyOf(closed.right(), j + 1)));
            }
        } while ((done += 2 * Warp::kSize) < job.row.width);
        peak = Warp::highest(peak);
        return {int32_t(peak >> kHalfBits), kLastColumn - int32_t(peak & kLastColumn)};
    }
};

/// Takes the plain steps back from H(v,j). Each lane looks at one of the rows up to v, so that the warp waits for
/// memory once for the whole stride.
template <class Score>
__device__ __forceinline__ Stride strideBack(const Matrix<Score> &matrix, const Graph &graph, const Read &read,
                                             const Settings &settings, int32_t v, int32_t j, Step *steps) {
    const int lane = Warp::member();
    const int32_t u = max(v - lane, 1);
    const Node node = graph.nodes[u];
    const Row row = matrix.rows[u];
    const int32_t from = graph.edges[node.firstEdge].from;
    const Row above = matrix.rows[from];

    // The lanes that heaviest edges lead through from lane 0, found by doubling. A chain that leaves them stays put.
    unsigned chain = 1U << lane;
    for (int next = from > 0 && v - from < Warp::kSize ? v - from : lane, round = 0; round < 5; ++round) {
        chain |= __shfl_sync(kAllLanes, chain, next);
        next = __shfl_sync(kAllLanes, next, next);
    }
    chain = __shfl_sync(kAllLanes, chain, 0);

    const int32_t column = j - __popc(chain & ((1U << lane) - 1));
    bool plain = false;
    if ((chain >> lane & 1) && column > 0) {
        const int32_t score = matrix.best[row.cell(column)], diagonal = matrix.best[above.cell(column - 1)];
        plain = (read.letters[column - 1] == node.letter) & (score == diagonal + settings.gapExtend + settings.match) &
                !row.skirts(column, read.length) &
                !(settings.local && score == matrix.origin + column * settings.gapExtend);
    }
    const unsigned others = chain & ~__ballot_sync(kAllLanes, plain);
    const unsigned taken = chain & ~others & (others - 1);
    if (taken >> lane & 1)
        steps[column] = {u, Step::Aligned};
    return {__popc(taken), v - (Warp::kSize - 1 - __clz(taken))};
}

template <class T>
__device__ void share(T &shared, const T &value) {
    Warp::sync();
    if (Warp::member() == 0)
        shared = value;
    Warp::sync();
}

/// Tells the compiler that it is not to shared memory.
template <class T>
__device__ __forceinline__ T *global(T *pointer) {
    __builtin_assume(__isGlobal(pointer));
    return pointer;
}

/// False if the matrix has no room.
template <class Score, bool Local>
__device__ bool align(const Berth &berth, const Graph &graph, const Read &read, const Settings &settings) {
    __shared__ Matrix<Score> matrix;
    auto *const planes = static_cast<Score *>(berth.cells);
    share(matrix, {planes, planes + berth.cellCapacity, static_cast<Score *>(berth.columnLetters), berth.rows,
                   berth.cellCapacity, int32_t(originFor(settings, graph.nodeCount))});
    const auto strides = [&](int32_t v, int32_t j) {
        return strideBack(matrix, graph, read, settings, v, j, berth.steps);
    };
    for (int32_t reach = firstReach(settings, read.length); reach > 0;) {
        // Only the fill has registers to spare for these.
        const Matrix<Score> nearMatrix{global(matrix.best), global(matrix.gapped), global(matrix.letters),
                                       global(matrix.rows), matrix.capacity,       matrix.origin};
        const Graph nearGraph{global(graph.nodes), global(graph.edges), graph.nodeCount, graph.edgeCount};
        int32_t summit = 0;
        if (!fillMatrix<Warp, WarpRows<Local>>(nearMatrix, nearGraph, read, reach, settings, summit))
            return false;
        const Verdict verdict = traceBack(matrix, graph, read, reach, settings, summit, berth.steps, strides);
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

template <class Score, bool Local>
__global__ void __launch_bounds__(Warp::kSize, kWarpsPerMultiprocessor)
    solveGroups(const Berth *berths, const Settings settings, const volatile int32_t *stopped) {
    // In shared memory, these take no registers between their uses.
    __shared__ Berth berth;
    __shared__ Graph graph;
    __shared__ Read read;
    __shared__ int32_t index;
    share(berth, berths[blockIdx.x]);
    Graph next{berth.nodes[0], berth.edges[0]};
    clear<Warp>(next);
    share(graph, next);
    for (share(index, 0); index < berth.readCount; share(index, index + 1)) {
        const int32_t start = berth.starts[index];
        share(read, {berth.letters + start, berth.qualities ? berth.qualities + start : nullptr,
                     berth.starts[index + 1] - start});
        if (__any_sync(kAllLanes, *stopped) || graph.nodeCount + read.length + 1 > berth.nodeCapacity ||
            graph.edgeCount + read.length + 1 > 2 * berth.nodeCapacity)
            return;
        if (index > 0 && !align<Score, Local>(berth, graph, read, settings))
            return;
        next = {berth.nodes[(index + 1) % 2], berth.edges[(index + 1) % 2]};
        addRead<Warp>(graph, next, read, berth.steps, berth.shifts,
                      berth.columns ? berth.columns + berth.starts[index] : nullptr, settings);
        share(graph, next);
    }
    conclude(berth, graph);
}

auto kernelFor(int scoreBytes, const Settings &settings) {
    if (scoreBytes == 2)
        return settings.local ? solveGroups<int16_t, true> : solveGroups<int16_t, false>;
    return settings.local ? solveGroups<int32_t, true> : solveGroups<int32_t, false>;
}

} // namespace

cudaError_t loadKernels(const Settings &settings) {
    cudaFuncAttributes unused{};
    const cudaError_t status = cudaFuncGetAttributes(&unused, kernelFor(2, settings));
    return status != cudaSuccess ? status : cudaFuncGetAttributes(&unused, kernelFor(4, settings));
}

cudaError_t launchGroups(const Berth *berths, int count, int scoreBytes, const Settings &settings,
                         const int32_t *stopped, cudaStream_t stream) {
    kernelFor(scoreBytes, settings)<<<count, Warp::kSize, 0, stream>>>(berths, settings, stopped);
    return cudaGetLastError();
}

} // namespace seqtrawl::poa
