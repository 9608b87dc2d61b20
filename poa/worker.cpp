#include "poa/worker.h"

#include "core/stopwatch.h"

namespace seqtrawl::poa {
namespace {

std::optional<SimdTarget> targetOf(const JobPlan &plan) {
    return plan.placement.backend->name() == "reference" ? std::nullopt : std::optional(simdTargets().front());
}

} // namespace

Stats &Stats::operator+=(const Stats &other) {
    groups += other.groups;
    reads += other.reads;
    letters += other.letters;
    groupsOnGpu += other.groupsOnGpu;
    retriesOnGpu += other.retriesOnGpu;
    wideningsOnCpu += other.wideningsOnCpu;
    readingSeconds += other.readingSeconds;
    return *this;
}

Worker::Worker(const Options &options, const JobPlan &plan, std::mutex &reserve, OpenDevice openDevice,
               MessageSink warn)
    : options(options), plan(plan), openDevice(std::move(openDevice)), warn(std::move(warn)),
      share(plan.budget.ramBytes - plan.threads * kWorkerBytes, plan.threads, reserve),
      host(options, targetOf(plan), [this](int64_t bytes) { claim(loadedBytes + bytes); }) {}

ConsensusBatch Worker::process(std::span<GroupInput> inputs, const std::stop_token &stop) {
    ConsensusBatch batch;
    try {
        for (GroupInput &input : inputs) {
            load(input, stop);
            if (!openDevice || &input == &inputs.back() || loadedBytes > share.ownBytes / 4)
                solveLoaded(batch, stop);
        }
    } catch (...) {
        share.repay(); // Others may be waiting for it.
        throw;
    }
    stats.wideningsOnCpu = host.widenings;
    return batch;
}

void Worker::claim(int64_t bytes) {
    if (!share.claim(bytes))
        throw Error("%1 needs at least %2 of RAM, but the limit leaves it %3; raise --memory, or use a narrower band "
                    "or fewer reads",
                    current, mebibytes(bytes), mebibytes(share.mostBytes))
            .about("memory");
}

void Worker::load(GroupInput &input, const std::stop_token &stop) {
    const Stopwatch watch;
    current = input.origin;
    const auto willHold = [&](int64_t bytes) {
        throwIfCancelled(stop);
        claim(host.heldBytes() + loadedBytes + bytes);
    };
    if (input.failure)
        std::rethrow_exception(input.failure);
    const Group &group = loaded.emplace_back(
        input.early ? std::move(*input.early) : Group(input.name, input.origin, *input.open(), options, willHold));
    loadedBytes += group.heldBytes();
    ++stats.groups;
    stats.reads += group.readCount();
    stats.letters += std::ssize(group.letters);
    stats.readingSeconds += watch.seconds();
}

void Worker::solveLoaded(ConsensusBatch &batch, const std::stop_token &stop) {
    std::vector<std::optional<Solution>> solutions(loaded.size());
    try {
        if (openDevice)
            solveOnDevice(solutions, stop);
    } catch (const Error &error) {
        warn(plan.fallBack(error));
        device.reset();
        openDevice = {};
    }
    for (size_t i = 0; i < loaded.size(); ++i) {
        current = loaded[i].origin;
        std::optional<Solution> &found = solutions[i];
        const Solution solution = found ? std::move(*found) : host.solve(loaded[i], stop);
        if (options.needsAlignment)
            claim(host.heldBytes() + loadedBytes + int64_t(solution.columnCount) * (loaded[i].readCount() + 1));
        batch.groups.push_back(loaded[i].consensus(solution));
    }
    loaded.clear();
    loadedBytes = 0;
    if (share.borrows())
        host.release();
    share.repay();
}

void Worker::solveOnDevice(std::vector<std::optional<Solution>> &solutions, const std::stop_token &stop) {
    // A core aligns about this many groups in the time that a GPU takes for one, or for thousands.
    constexpr size_t kLeastToRetry = 16;
    if (!device)
        device = openDevice();
    for (const int roominess : {1, 4, 16}) {
        std::vector<const Group *> open;
        for (size_t i = 0; i < loaded.size(); ++i) {
            if (!solutions[i])
                open.push_back(&loaded[i]);
        }
        if (roominess > 1 && open.size() < kLeastToRetry)
            return;
        stats.retriesOnGpu += roominess > 1 ? std::ssize(open) : 0;
        std::vector<std::optional<Solution>> found = device->solve(open, roominess, stop);
        for (size_t i = 0; i < open.size(); ++i) {
            stats.groupsOnGpu += found[i].has_value();
            solutions[open[i] - loaded.data()] = std::move(found[i]);
        }
    }
}

} // namespace seqtrawl::poa
