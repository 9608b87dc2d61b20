#include "core/search/memory_plan.h"

#include "core/backtrace.h"
#include "core/machine.h"
#include "core/search/batch_text.h"
#include "core/windows.h"

#include <algorithm>
#include <set>

namespace seqtrawl {
namespace {

/// Below this, starting a thread costs more than it saves.
constexpr int64_t kLeastBatchBases = 8192;
/// Hits cannot be foreseen. This much is planned for them, and they may take what the budget has to spare.
constexpr int64_t kFindingsBytes = kMiB / 4;
/// Readers' and writers' buffers, and code that has not run yet.
constexpr int64_t kFixedBytes = 4 * kMiB;
/// Each probe's query, choice and account in a worker. A bit-parallel one has its table too.
constexpr int64_t kBytesPerProbe = 110;
constexpr int64_t kBytesPerCountedProbe = 480;

int64_t deviceCount(const SearchPlan &plan) {
    return std::max<int64_t>(std::ssize(std::set(plan.placement.devices.begin(), plan.placement.devices.end())), 1);
}

void setBatch(SearchPlan &plan, const Panel &panel, const RunSettings &run, int64_t bases) {
    const int64_t partBases = std::min(run.partResidues.value_or(bases) * panel.basesPerResidue(), bases);
    plan.limits = {panel.overlapBases(), partBases, bases};
    plan.shape.textResidues = plan.limits.mostLetters() * BatchText::codesPerBase(panel);
    plan.shape.textParts = plan.limits.mostParts() * BatchText::segmentsPerPart(panel);
}

MemoryEstimate estimateMemory(const SearchPlan &plan, const Panel &panel) {
    const ScanShape &shape = plan.shape;
    const Backend &backend = *plan.placement.backend;
    const int64_t letters = plan.limits.mostLetters();
    const int64_t engines = std::min<int64_t>(plan.threads, std::ssize(plan.placement.devices));

    int64_t worker = letters + shape.textResidues +
                     shape.queries * (panel.counting() ? kBytesPerCountedProbe : kBytesPerProbe) +
                     32 * shape.longestQuery + kSmallTraceBytes + kFindingsBytes;
    if (panel.translated())
        worker += 3 * letters; // A reverse complement, its codes and a frame.
    if (plan.host && plan.host != plan.placement.backend)
        worker += plan.host->estimate(shape).ramBytes;
    const MemoryEstimate engine = backend.estimate(shape);
    const int64_t largeTrace =
        panel.settings().alignment ? backtraceBytes(shape.longestQuery, shape.longestSpan - shape.longestQuery + 1) : 0;
    const int64_t patternCopies = shape.rows + 200 * panel.size();
    return {kFixedBytes + (engines ? backend.traits().workingRamBytes : 0) + patternCopies + largeTrace +
                plan.threads * worker + engines * engine.ramBytes,
            divideUp(engines, deviceCount(plan)) * engine.gpuBytes};
}

int64_t preferredBases(const SearchPlan &plan, const Panel &panel) {
    const Backend &backend = *plan.placement.backend;
    const int64_t overlap = panel.overlapBases();
    // Pruning leaves the back end little to do, but each batch still costs something for each probe.
    const int64_t residues =
        plan.strategy->backendSeconds > 0
            ? backend.preferredResidues(plan.shape)
            : std::clamp(std::max(256 * plan.shape.queries, 64 * plan.shape.longestSpan), kMiB / 8, 4 * kMiB);
    const int64_t bases = std::max(residues / BatchText::codesPerBase(panel), 4 * overlap);
    if (!plan.targetBases)
        return bases;
    // Equal batches, and as many for each engine, so that all finish together.
    const int64_t engines =
        backend.traits().usesGpu && !plan.placement.devices.empty() ? deviceCount(plan) : plan.threads;
    const int64_t total = *plan.targetBases + 1, batches = divideUp(total, bases * engines) * engines;
    const int64_t spans = plan.strategy->backendSeconds > 0 ? 4 : 64;
    return std::max({divideUp(total, batches), kLeastBatchBases, std::min({spans * overlap, bases, total})});
}

} // namespace

void fitMemory(SearchPlan &plan, const Panel &panel, const RunSettings &run) {
    // First, since asking starts the device, and the RAM that its driver then takes must count.
    const int64_t gpuBudget = gpuBudgetBytes(plan.placement, run);
    plan.ramBytesBefore = residentBytes();
    const int64_t ramBudget = run.memoryBytes ? *run.memoryBytes - plan.ramBytesBefore : freeRamBytes();
    plan.budget = {ramBudget, gpuBudget};

    int64_t bases = preferredBases(plan, panel);
    if (plan.targetBases)
        plan.threads = int(std::min<int64_t>(plan.threads, divideUp(*plan.targetBases + 1, bases)));
    const int64_t least = std::min(bases, std::max(kLeastBatchBases, panel.overlapBases()));
    const int64_t comfortable = std::max(least, bases / 8);
    std::vector<int> &devices = plan.placement.devices;
    while (true) {
        setBatch(plan, panel, run, bases);
        plan.memory = estimateMemory(plan, panel);
        const bool ramShort = plan.memory.ramBytes > ramBudget, gpuShort = plan.memory.gpuBytes > gpuBudget;
        if (!ramShort && !gpuShort) {
            devices.resize(std::min<size_t>(devices.size(), plan.threads));
            // Two batches a worker may be under way, and the allocator holds on to more. Much smaller ones would spend
            // their time on each probe's set-up.
            const int64_t spare = (ramBudget - plan.memory.ramBytes) / (5 * plan.threads);
            plan.findingsBytes =
                kFindingsBytes + std::min(spare, std::max({kMiB, bases / 2, 1024 * plan.shape.queries}));
            return;
        }
        // What costs least speed goes first.
        if (gpuShort && plan.shape.traces)
            plan.shape.traces = false;
        else if (bases > comfortable)
            bases = std::max(bases / 2, comfortable);
        else if (gpuShort && std::ssize(devices) > deviceCount(plan))
            devices.pop_back();
        else if (ramShort && plan.threads > 1)
            plan.threads -= 1 + plan.threads / 8;
        else if (bases > least)
            bases = std::max(bases / 2, least);
        else
            plan.requireFit();
    }
}

} // namespace seqtrawl
