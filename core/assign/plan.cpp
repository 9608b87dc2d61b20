#include "core/assign/plan.h"

#include "core/machine.h"
#include "core/packed_traces.h"
#include "core/windows.h"

#include <algorithm>
#include <utility>

namespace seqtrawl {
namespace {

/// More batches only wait for a GPU, or for the output.
constexpr int64_t kMostDeviceBatches = 8;
/// A thread of a GPU takes a pair alone, and this many cells in a third of a second.
constexpr int64_t kMostDevicePairCells = 1 << 25;
constexpr int64_t kLeastBatchLetters = 4096;
constexpr int64_t kLettersOfPipe = 100'000'000;

// What a read takes in a batch, besides its letters: its record and name, and some ten ties.
constexpr int64_t kRecordBytes = 512;
constexpr int64_t kTieBytes = 768;

/// Derives the other sizes, and the memory that they take, from the batch's letters, the cache and the carry.
void deriveSizes(AssignPlan &plan, const References &references, int64_t mostLetters) {
    ScanShape &shape = plan.shape;
    plan.batchReads = plan.batchLetters / 64;
    plan.mostBatches = plan.threads + divideUp(plan.threads, 4);
    if (plan.onGpu())
        plan.mostBatches = std::min(plan.mostBatches, kMostDeviceBatches * std::ssize(plan.placement.devices));
    plan.tieBytes = plan.batchReads * kTieBytes;
    // With fewer than 4,096 threads at work, the CPU is faster.
    plan.longestDeviceRead =
        plan.onGpu() ? std::min(shape.pairCarryBytes / 8 / 4096, kMostDevicePairCells / shape.longestQuery) : INT64_MAX;
    shape.textParts = plan.batchReads;
    shape.textResidues = plan.batchLetters + mostLetters + 4 * plan.batchReads;

    const MemoryEstimate engine = plan.placement.backend->estimate(shape);
    const int64_t batch = plan.batchReads * kRecordBytes + 3 * shape.textResidues + 3 * plan.tieBytes;
    const int64_t tiedBits = plan.batchReads * std::ssize(references.chunks) * (shape.queries / 8 + 8);
    const int64_t traces = shape.traces ? std::min<int64_t>(4 * plan.batchLetters, 2 * PackedTraces::kMaxLetters) : 0;
    const int64_t worker = plan.host->estimate(shape).ramBytes + tiedBits + traces + kDirectionBytes;
    // A cache that is full lives on until its last batch has been written.
    plan.memory = {4 * kMiB + plan.mostBatches * batch + plan.threads * worker + 2 * plan.cacheBytes +
                       (plan.onGpu() ? std::ssize(plan.placement.devices) * engine.ramBytes : 0),
                   engine.gpuBytes};
}

/// Gives up some speed for memory. False if nothing is left to give.
bool shrink(AssignPlan &plan) {
    const auto halve = [](auto &size, int64_t least) { return size / 2 >= least && (size /= 2, true); };
    if (plan.memory.gpuBytes > plan.budget.gpuBytes)
        return halve(plan.shape.pairCarryBytes, 32 * kMiB) || halve(plan.batchLetters, kMiB / 4) ||
               halve(plan.shape.pairCarryBytes, 4 * kMiB) || halve(plan.batchLetters, kLeastBatchLetters) ||
               std::exchange(plan.shape.traces, false);
    return (8 * plan.cacheBytes > plan.memory.ramBytes && halve(plan.cacheBytes, 0)) ||
           halve(plan.batchLetters, kLeastBatchLetters) || halve(plan.threads, 1);
}

AssignPlan fitted(AssignPlan plan, const AssignSettings &settings, const References &references, int64_t readLetters) {
    ScanShape &shape = plan.shape;
    for (const References::Chunk &chunk : references.chunks) {
        shape.queries = std::max(shape.queries, std::ssize(chunk.parts));
        shape.rows = std::max(shape.rows, std::ssize(chunk.codes));
    }
    shape.longestQuery = shape.longestSpan = std::ssize(references.sequences.front().codes);
    shape.traces = settings.alignments && plan.placement.backend->traits().traces;
    shape.pairCarryBytes = 128 * kMiB;
    plan.cacheBytes = std::min(128 * kMiB, kMiB + 16 * readLetters);
    // Enough reads to fill lanes and warps with ones of a length, and on the CPU enough batches for all threads.
    plan.batchLetters =
        plan.onGpu() ? std::clamp(std::min(40'000'000'000 / references.letters, 2 * readLetters), kMiB / 4, 4 * kMiB)
                     : std::clamp(std::min(6'000'000'000 / references.letters, readLetters / (2 * plan.threads - 1)),
                                  kMiB / 16, kMiB / 4);

    do
        deriveSizes(plan, references, settings.mostLetters());
    while ((plan.memory.ramBytes > plan.budget.ramBytes || plan.memory.gpuBytes > plan.budget.gpuBytes) &&
           shrink(plan));
    plan.requireFit();

    // A GPU has one engine: on an H100 a second one, to copy while the first scores, gained nothing.
    if (!plan.onGpu())
        plan.placement.devices.resize(plan.threads, plan.placement.devices.front());
    return plan;
}

} // namespace

AssignPlan planAssignment(const AssignSettings &settings, const References &references,
                          std::optional<int64_t> readLetters, const BackendList &backends, const RunSettings &run) {
    const std::shared_ptr<const Backend> host = fastestOnCpu(backends);
    const int64_t letters = readLetters.value_or(kLettersOfPipe);
    const auto planFor = [&](JobPlan job) { return fitted({{std::move(job), host}}, settings, references, letters); };
    const double hostSeconds = double(letters) * double(references.letters) /
                               std::max(host->traits().cellsPerSecond, 1e9) / run.threads.value_or(usableCores());
    JobPlan job = planJob(backends, run, hostSeconds / 2);
    if (job.fallsBack) {
        try {
            return planFor(std::move(job));
        } catch (const Error &refusal) {
            job = planJob({host}, run, 0);
            job.placement.reason = refusal.message;
        }
    }
    return planFor(std::move(job));
}

} // namespace seqtrawl
