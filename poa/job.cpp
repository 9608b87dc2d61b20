#include "poa/job.h"

#include "core/machine.h"
#include "core/pipeline.h"

#include <algorithm>
#include <atomic>
#include <deque>
#include <thread>

namespace seqtrawl::poa {
namespace {

/// Enough to fill an H100, which runs 4,224 at once.
constexpr int64_t kGroupsOnGpu = 5120;
/// CUDA runs the launches of this many workers side by side. As many again prepare theirs meanwhile.
constexpr int64_t kGpuQueues = 8;

/// For each letter of a typical group. One that needs more is given it, or refused, when that shows.
constexpr int64_t kRamBytesPerLetter = 12, kScratchBytesPerLetter = 64, kGpuBytesPerLetter = 100;
/// The groups that wait for a launch get one part in this many of the RAM.
constexpr int64_t kWaitingShare = 8;

/// The figures are from bench/consensus.py, rounded in the CPU's favour. A GPU takes as long for one group as for
/// thousands, and taking and freeing its memory adds to its start-up.
double secondsSavedByGpu(int64_t groups, int64_t lettersPerGroup, int threads, const RunSettings &run) {
    constexpr double kCoreSeconds = 0.15e-6, kWarpSeconds = 3e-6, kMemorySeconds = 0.2; // Two are for a letter.
    constexpr int64_t kModestWarps = 2048;
    const int64_t fittingLetters = std::min(run.memoryBytes.value_or(INT64_MAX) / kWaitingShare / kRamBytesPerLetter,
                                            run.gpuMemoryBytes.value_or(INT64_MAX) / kGpuBytesPerLetter);
    const int64_t atOnce = std::clamp<int64_t>(fittingLetters / 2 / (lettersPerGroup + 1), 1, kModestWarps);
    const int64_t rounds = (groups + atOnce - 1) / atOnce;
    return double(lettersPerGroup) * (double(groups) * kCoreSeconds / threads - double(rounds) * kWarpSeconds) -
           kMemorySeconds;
}

/// Reads the first groups for as long as it lives. A GPU takes longer to start than 10,000 files take to read.
class ReadAhead {
public:
    ReadAhead(std::span<GroupInput> inputs, const Options &options, int threadCount) {
        const auto loop = [this, inputs, &options] {
            for (size_t i = 0; roomBytes > 0 && (i = next++) < inputs.size();) {
                GroupInput &input = inputs[i];
                try {
                    input.early.emplace(input.name, input.origin, *input.open(), options, [](int64_t) {});
                    roomBytes -= input.early->heldBytes();
                } catch (...) {
                    input.failure = std::current_exception();
                    roomBytes = 0;
                }
            }
        };
        while (std::ssize(threads) < threadCount)
            threads.emplace_back(loop);
    }
    ~ReadAhead() { roomBytes = 0; }

private:
    std::atomic<size_t> next = 0;
    std::atomic<int64_t> roomBytes = freeRamBytes() / 8;
    std::vector<std::jthread> threads;
};

} // namespace

Job::Job(const Options &options, std::vector<GroupInput> sources, int64_t lettersPerGroup, const BackendList &backends,
         const RunSettings &run)
    : options(options), inputs(std::move(sources)) {
    const int64_t groups = std::ssize(inputs);
    const int threads = run.threads.value_or(usableCores());
    const double saved = secondsSavedByGpu(groups, lettersPerGroup, threads, run);
    std::optional<ReadAhead> readAhead;
    if (saved > 0 && !run.memoryBytes && (run.backend == "auto" || run.backend == "cuda"))
        readAhead.emplace(inputs, options, (threads + 1) / 2);
    planned = planJob(backends, run, saved);
    readAhead.reset();
    sizeBatches(lettersPerGroup);
    if (!planned.onGpu())
        return;
    openDevice = [options](int device, int64_t budgetBytes) {
        const auto open = reinterpret_cast<decltype(&seqtrawlPoaSolver)>(driverEntry("poa_cuda", "seqtrawlPoaSolver"));
        return std::unique_ptr<DeviceSolver>(open(device, budgetBytes, options));
    };
}

void Job::sizeBatches(int64_t lettersPerGroup) {
    const MemoryEstimate &budget = planned.budget;
    const int64_t groups = std::ssize(inputs), devices = std::ssize(planned.placement.devices);
    const int64_t groupBytes = kRamBytesPerLetter * lettersPerGroup + 1;
    planned.memory.ramBytes = kWorkerBytes + kMiB;
    planned.requireFit();

    const int64_t workerBytes = planned.memory.ramBytes + kScratchBytesPerLetter * lettersPerGroup;
    const int64_t queues = kGpuQueues * devices, useful = planned.onGpu() ? std::min(groups, 2 * queues) : groups;
    const int64_t threads =
        std::clamp<int64_t>(std::min(useful, budget.ramBytes / 2 / workerBytes), 1, planned.threads);
    // On the CPU, batches are small so that all threads end together.
    const int64_t wanted = planned.onGpu()
                               ? (std::min(groups, kGroupsOnGpu * devices) - 1) / std::min(threads, queues) + 1
                               : std::min(groups / threads / 16, kMiB / groupBytes);
    groupsPerBatch = std::max<int64_t>(1, std::min(wanted, budget.ramBytes / kWaitingShare / threads / groupBytes));

    const int64_t lettersUnderWay = std::min(groups, threads * groupsPerBatch) * lettersPerGroup;
    planned.threads = int(threads);
    planned.memory = {std::min(budget.ramBytes, threads * workerBytes + lettersUnderWay * kRamBytesPerLetter),
                      planned.onGpu() ? std::min(budget.gpuBytes, lettersUnderWay * kGpuBytesPerLetter / devices) : 0};
}

Stats Job::run(const Listener &listener) {
    std::atomic_flag warned;
    const MessageSink warnOnce = [&](const Message &message) {
        if (!warned.test_and_set())
            listener.warn(message);
    };
    const std::vector<int> &devices = planned.placement.devices;
    const int64_t workersPerDevice = (planned.threads - 1) / std::ssize(devices) + 1;
    std::mutex reserve;
    std::deque<Worker> workers;
    for (int index = 0; index < planned.threads; ++index) {
        const Worker::OpenDevice open = [&, index] {
            return openDevice(devices[index % devices.size()], planned.budget.gpuBytes / workersPerDevice);
        };
        workers.emplace_back(options, planned, reserve, openDevice ? open : nullptr, warnOnce);
    }

    Pipeline pipeline(planned.threads, listener.stop);
    auto unread = std::move_iterator(inputs.begin());
    size_t done = 0;
    pipeline.run(
        [&](int) {
            const int64_t count = std::min<int64_t>(inputs.end() - unread.base(), groupsPerBatch);
            const auto first = std::exchange(unread, unread + count);
            return count > 0 ? std::optional(std::vector<GroupInput>(first, unread)) : std::nullopt;
        },
        [&](int index, std::vector<GroupInput> next) { return workers[index].process(next, pipeline.stopToken()); },
        [&](ConsensusBatch batch) {
            done += batch.groups.size();
            listener.onBatch(std::move(batch), double(done) / double(inputs.size()));
        });

    Stats stats;
    for (const Worker &worker : workers)
        stats += worker.stats;
    return stats;
}

} // namespace seqtrawl::poa
