#pragma once
#include "poa/worker.h"

namespace seqtrawl::poa {

/// Takes groups to their consensus, on several threads and in input order.
class Job {
public:
    struct Listener {
        std::function<void(ConsensusBatch, double progress)> onBatch;
        MessageSink warn;
        std::stop_token stop;
    };

    /// Makes the plan, or throws a refusal. `lettersPerGroup` is a guess.
    Job(const Options &options, std::vector<GroupInput> sources, int64_t lettersPerGroup, const BackendList &backends,
        const RunSettings &run);

    [[nodiscard]] const JobPlan &plan() const { return planned; }
    /// Only once.
    [[nodiscard]] Stats run(const Listener &listener);

    /// Tests put their own here.
    std::function<std::unique_ptr<DeviceSolver>(int device, int64_t budgetBytes)> openDevice;

private:
    /// Settles the threads, the batches and the estimate of memory.
    void sizeBatches(int64_t lettersPerGroup);

    Options options;
    std::vector<GroupInput> inputs;
    JobPlan planned;
    int64_t groupsPerBatch = 1;
};

} // namespace seqtrawl::poa
