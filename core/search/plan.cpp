#include "core/search/plan.h"

#include "core/backtrace.h"
#include "core/error.h"
#include "core/machine.h"
#include "core/search/batch_text.h"
#include "core/windows.h"

#include <algorithm>

namespace seqtrawl {
namespace {

/// With three streams on a GPU, one can copy and one can return its flags while the third computes.
constexpr int kEnginesPerGpu = 3;
/// Below this, starting a thread costs more than it saves.
constexpr int64_t kLeastBatchBases = 8192;
/// A part, its record, its segment and its window.
constexpr int64_t kBytesPerPart = 400;

Placement placeOn(const std::shared_ptr<const Backend> &backend, const RunSettings &run, int threads) {
    const std::vector<Device> devices = backend->devices();
    const bool onGpu = backend->traits().usesGpu;
    std::vector<int> chosen = onGpu ? run.devices : std::vector<int>();
    if (chosen.empty()) {
        const auto rank = [](const Device &d) { return d.problem ? 2 : d.isGpu ? 0 : 1; };
        const auto best = std::min_element(devices.begin(), devices.end(),
                                           [&](const Device &a, const Device &b) { return rank(a) < rank(b); });
        chosen = {int(best - devices.begin())};
    }
    Placement placement{backend};
    for (const int index : chosen) {
        const bool listed = index < std::ssize(devices);
        if (const auto &problem = devices.at(listed ? index : 0).problem)
            throw Error("--backend %1 cannot run: %2; use --backend cpu", backend->name(), *problem).about("backend");
        if (!listed)
            throw Error("--device cannot be %1; the %2 back end has the devices 0 to %3", index, backend->name(),
                        devices.size() - 1)
                .usage("device");
        if (run.backend == "auto" && onGpu && !devices[index].isGpu)
            throw Error("%1 is not a GPU", devices[index].name);
        placement.deviceName += (placement.deviceName.empty() ? "" : ", ") + devices[index].name;
    }
    for (int engine = 0; engine < (onGpu ? kEnginesPerGpu : threads); ++engine)
        placement.devices.insert(placement.devices.end(), chosen.begin(), chosen.end());
    return placement;
}

ScanShape shapeOf(const Panel &panel) {
    ScanShape shape{panel.scoring().alphabet, 0, 0};
    const int64_t strands = std::ssize(panel.scanStrands());
    for (int32_t p = 0; p < panel.size(); ++p) {
        shape.queries += strands;
        shape.rows += strands * panel.query(p).rows();
        shape.longestQuery = std::max(shape.longestQuery, panel.query(p).rows());
        shape.longestSpan = std::max(shape.longestSpan, panel.query(p).span());
    }
    return shape;
}

MemoryEstimate estimateMemory(const SearchPlan &plan) {
    const ScanShape &shape = plan.shape;
    const Backend &backend = *plan.placement.backend;
    const MemoryEstimate engine = backend.estimate(shape);
    const int64_t engines = std::min<int64_t>(plan.threads, std::ssize(plan.placement.devices));
    const int64_t worker = plan.limits.mostLetters() + shape.textResidues + shape.textParts * kBytesPerPart +
                           backtraceBytes(shape.longestQuery, shape.longestSpan, kDirectionBytes);
    return {backend.traits().runtimeRamBytes + plan.threads * worker + engines * engine.ramBytes,
            engines * engine.gpuBytes};
}

} // namespace

Placement placeScans(const BackendList &backends, const RunSettings &run, double cells, int threads) {
    std::vector<std::pair<double, std::shared_ptr<const Backend>>> bySeconds;
    for (const auto &backend : backends) {
        if (backend->name() == run.backend) {
            Placement placement = placeOn(backend, run, threads);
            placement.reason = Message("it was asked for");
            return placement;
        }
        if (const BackendTraits traits = backend->traits(); run.backend == "auto" && traits.cellsPerSecond > 0)
            bySeconds.emplace_back(
                traits.startupSeconds + cells / traits.cellsPerSecond / (traits.usesGpu ? 1 : threads), backend);
    }
    std::stable_sort(bySeconds.begin(), bySeconds.end(),
                     [](const auto &a, const auto &b) { return a.first < b.first; });
    Message reason("it should finish first, start-up included");
    for (const auto &[seconds, backend] : bySeconds) {
        try {
            Placement placement = placeOn(backend, run, threads);
            placement.reason = reason;
            return placement;
        } catch (const Error &error) {
            if (error.kind == Error::Kind::Usage)
                throw;
            reason = Message("no faster back end has a usable GPU");
        }
    }
    throw Error("there is no back end called '%1'", run.backend).usage("backend");
}

SearchPlan planSearch(const Panel &panel, std::optional<int64_t> targetBases, const BackendList &backends,
                      const RunSettings &run) {
    SearchPlan plan;
    plan.threads = run.threads.value_or(usableCores());
    plan.shape = shapeOf(panel);
    if (const auto &region = panel.settings().region; region && region->begin < region->end)
        targetBases = region->end - region->begin;
    const int64_t codesPerBase = BatchText::codesPerBase(panel), overlap = panel.overlapBases();
    const double cells = double(targetBases.value_or(0)) * double(codesPerBase * plan.shape.rows);
    plan.placement = placeScans(backends, run, cells, plan.threads);

    int64_t bases = std::max(plan.placement.backend->preferredResidues(plan.shape) / codesPerBase, 4 * overlap);
    if (targetBases) {
        // Equal batches, and as many for each engine, so that all finish together.
        const int64_t engines = plan.placement.backend->traits().usesGpu ? 1 : plan.threads;
        const int64_t total = *targetBases + 1, batches = divideUp(total, bases * engines) * engines;
        bases = std::max({divideUp(total, batches), kLeastBatchBases, std::min(4 * overlap, total)});
        plan.threads = int(std::min<int64_t>(plan.threads, 2 * divideUp(total, bases) - 1));
    }
    plan.limits = {overlap, std::min(run.partResidues.value_or(bases) * panel.basesPerResidue(), bases), bases,
                   divideUp(bases, 128)};
    plan.shape.textResidues = plan.limits.mostLetters() * codesPerBase;
    plan.shape.textParts = plan.limits.batchParts * BatchText::segmentsPerPart(panel);
    plan.memory = estimateMemory(plan);
    return plan;
}

} // namespace seqtrawl
