#pragma once
#include "core/job_plan.h"
#include "poa/device_solver.h"
#include "poa/host_solver.h"
#include "poa/ram_share.h"

namespace seqtrawl::poa {

/// Where a group comes from.
struct GroupInput {
    std::string name;   ///< Of its consensus.
    std::string origin; ///< What messages call it.
    std::function<std::shared_ptr<SequenceSource>()> open;

    std::optional<Group> early; ///< If it was read ahead.
    std::exception_ptr failure; ///< If that went wrong.
};

struct Stats {
    int64_t groups = 0;
    int64_t reads = 0;
    int64_t letters = 0;
    int64_t groupsOnGpu = 0;
    int64_t retriesOnGpu = 0; ///< Of groups that had outgrown their room.
    int64_t wideningsOnCpu = 0;
    double readingSeconds = 0; ///< Of all workers together, and so without what was read ahead.

    Stats &operator+=(const Stats &other);
};

/// What a worker holds whatever its groups: its stack, and the buffers of an open file.
constexpr int64_t kWorkerBytes = kMiB;

/// One thread's part of a job: it reads groups and aligns them, on its GPU if it has one.
class Worker {
public:
    /// Gives the solver for a GPU, or throws.
    using OpenDevice = std::function<std::unique_ptr<DeviceSolver>()>;

    /// `reserve` is that of RamShare. `warn` hears of a GPU that fails, if the plan lets the CPU take over.
    Worker(const Options &options, const JobPlan &plan, std::mutex &reserve, OpenDevice openDevice, MessageSink warn);

    [[nodiscard]] ConsensusBatch process(std::span<GroupInput> inputs, const std::stop_token &stop);

    Stats stats;

private:
    void load(GroupInput &input, const std::stop_token &stop);
    void solveLoaded(ConsensusBatch &batch, const std::stop_token &stop);
    void solveOnDevice(std::vector<std::optional<Solution>> &solutions, const std::stop_token &stop);
    void claim(int64_t bytes);

    const Options &options;
    const JobPlan &plan;
    OpenDevice openDevice; ///< Empty without a GPU, or after it has failed.
    MessageSink warn;
    RamShare share;
    HostSolver host;
    std::unique_ptr<DeviceSolver> device;

    std::vector<Group> loaded;
    int64_t loadedBytes = 0;
    std::string current; ///< The origin of the group that needs memory.
};

} // namespace seqtrawl::poa
