#pragma once
#include "core/backend.h"
#include "core/run_settings.h"

namespace seqtrawl {

/// Where a job's kernels run.
struct Placement {
    std::shared_ptr<const Backend> backend;
    std::vector<int> devices; ///< Indexes into its devices().
    std::string deviceName;
    Message reason;
};

/// Probes the back end's devices, and throws if those that `run` wants cannot be used.
[[nodiscard]] Placement placeOn(const std::shared_ptr<const Backend> &backend, const RunSettings &run);
/// What may be allocated on each of its devices.
[[nodiscard]] int64_t gpuBudgetBytes(const Placement &placement, const RunSettings &run);

/// Where a job runs, and in how much memory.
struct JobPlan {
    Placement placement;
    int threads = 1;
    bool fallsBack = false; ///< Whether the CPU should take over from a GPU that fails, since nobody asked for the GPU.

    int64_t ramBytesBefore = 0; ///< What the process held when the plan was made, with a GPU's runtime.
    MemoryEstimate budget;      ///< What the job may add to that. GPU memory is for each device.
    MemoryEstimate memory;      ///< What it expects to add. The job fills this in.

    [[nodiscard]] bool onGpu() const { return placement.backend->traits().usesGpu; }
    /// Throws a refusal that states the need and the limit, unless `memory` is within `budget`.
    void requireFit() const;
    /// For a failure of the back end: throws if the job must end, and otherwise gives the warning that the CPU goes on.
    [[nodiscard]] Message fallBack(const Error &failure) const;
};

/// Throws if there is none.
[[nodiscard]] std::shared_ptr<const Backend> fastestOnCpu(const BackendList &backends);

/// Asking a GPU for its free memory starts it. A job that has other work to do meanwhile may leave that for `Later`:
/// its plan then knows only the user's limit, and it asks gpuBudgetBytes() itself before it allocates.
enum class GpuStart : uint8_t { Now, Later };

/// Takes the back end that `run` names. For `auto` that is the first GPU among `backends` that is usable and starts
/// in less than the seconds that it would save, or else the fastest on the CPU. A GPU that would lose is never probed.
[[nodiscard]] JobPlan planJob(const BackendList &backends, const RunSettings &run, double secondsSavedByGpu,
                              GpuStart start = GpuStart::Now);

/// The function `entry` of `drivers/libseqtrawl_<module>.so`, which is loaded now. GPU code lives in such modules, so
/// that a job on the CPU neither waits for it nor needs its libraries. Throws if the build left it out.
[[nodiscard]] void *driverEntry(const std::string &module, const char *entry);

} // namespace seqtrawl
