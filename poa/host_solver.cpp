#include "poa/host_solver.h"

#include "core/error.h"
#include "poa/reference_rows.h"
#include "poa/simd_rows.h"

namespace seqtrawl::poa {
namespace {

constexpr int64_t kCacheLineBytes = 64;

} // namespace

HostSolver::HostSolver(const Options &options, std::optional<SimdTarget> target, std::function<void(int64_t)> willHold)
    : options(options), target(target), willHold(std::move(willHold)) {}

void HostSolver::release() {
    space = {};
    held = 0;
}

template <class T>
T *HostSolver::room(Scratch &scratch, int64_t count) {
    if (const int64_t wanted = count * int64_t(sizeof(T)); wanted > scratch.size) {
        const int64_t size = wanted + wanted / 8;
        willHold(held + size - scratch.size);
        held += size - scratch.size;
        scratch = {};
        scratch = {std::make_unique_for_overwrite<std::byte[]>(size + kCacheLineBytes), size};
    }
    return reinterpret_cast<T *>(scratch.bytes.get() + -uintptr_t(scratch.bytes.get()) % kCacheLineBytes);
}

template <class Score>
std::optional<Verdict> HostSolver::tryBand(const Graph &graph, const Read &read, int32_t reach, int64_t cells,
                                           Step *steps) {
    const Settings &settings = options.settings;
    Score *const planes = room<Score>(space.cells, 2 * cells);
    const Matrix<Score> matrix{planes,
                               planes + cells,
                               room<Score>(space.letters, paddedColumns(read.length)),
                               room<Row>(space.rows, graph.nodeCount),
                               int32_t(cells),
                               int32_t(originFor(settings, graph.nodeCount))};
    int32_t summit = 0;
    if (!(target ? fillWithSimd(*target, matrix, graph, read, reach, settings, summit)
                 : fillMatrix<Solo, ReferenceRows>(matrix, graph, read, reach, settings, summit)))
        return {};
    return traceBack(matrix, graph, read, reach, settings, summit, steps);
}

void HostSolver::align(const Group &group, const Graph &graph, const Read &read, Step *steps,
                       const std::stop_token &stop) {
    const Settings &settings = options.settings;
    const int64_t bound = scoreBound(settings, graph.nodeCount, read.length);
    if (bound > INT32_MAX)
        throw Error("%1: scores for reads this long would overflow; lower --match and --gap-extend", group.origin);
    const auto tooLarge = [&] {
        return Error("%1: aligning a read of %2 letters would take over %3 cells, which is the limit; use a narrower "
                     "band, or shorter reads that belong together",
                     group.origin, read.length, kMaxMatrixCells);
    };
    const int64_t most = std::min<int64_t>(int64_t(graph.nodeCount) * paddedColumns(read.length), kMaxMatrixCells);
    for (int32_t reach = firstReach(settings, read.length); reach > 0; widenings += reach > 0) {
        int64_t cells = bandCells(graph.nodeCount, read.length, reach);
        if (cells > kMaxMatrixCells)
            throw tooLarge();
        if (settings.band == Band::Adaptive)
            cells = int64_t(double(cells) * options.bandStorage);
        for (;; cells *= 2) {
            throwIfCancelled(stop);
            cells = std::min((cells + kGranule) / kGranule * kGranule, most);
            const std::optional<Verdict> verdict = target && bound <= INT16_MAX
                                                       ? tryBand<int16_t>(graph, read, reach, cells, steps)
                                                       : tryBand<int32_t>(graph, read, reach, cells, steps);
            if (verdict) {
                reach = nextReach(*verdict, reach, graph.nodeCount, read.length);
                break;
            }
            if (cells == most)
                throw tooLarge();
        }
    }
}

Solution HostSolver::solve(const Group &group, const std::stop_token &stop) {
    Solution solution;
    solution.columns.resize(options.needsAlignment ? group.letters.size() : 0);
    Graph graph{room<Node>(space.nodes[0], 3)};
    clear<Solo>(graph);
    Step *const steps = room<Step>(space.steps, group.longest + 2);
    for (int32_t index = 0; index < group.readCount(); ++index) {
        const Read read = group.read(index);
        if (index > 0)
            align(group, graph, read, steps, stop);
        Graph next{room<Node>(space.nodes[(index + 1) % 2], graph.nodeCount + read.length + 1),
                   room<Edge>(space.edges[(index + 1) % 2], graph.edgeCount + read.length + 1)};
        addRead<Solo>(graph, next, read, steps, room<Shift>(space.shifts, graph.nodeCount + 1),
                      options.needsAlignment ? &solution.columns[group.starts[index]] : nullptr, options.settings);
        graph = next;
    }

    auto *const trails = room<Trail>(space.rows, graph.nodeCount);
    auto *const columnOfId = room<int32_t>(space.shifts, graph.nodeCount);
    const Path path = heaviestPath(graph, trails);
    solution.columnCount = numberColumns(graph, columnOfId);
    solution.calls.resize(path.length);
    spell(graph, trails, path, columnOfId, solution.calls.data());
    for (int32_t &id : solution.columns)
        id = columnOfId[id];
    return solution;
}

} // namespace seqtrawl::poa
