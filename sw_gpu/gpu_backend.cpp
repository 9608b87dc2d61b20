#include "sw_gpu/gpu_backend.h"

#include "core/job_plan.h"
#include "sw_gpu/driver.h"
#include "sw_gpu/gpu_engine.h"

#include <algorithm>
#include <mutex>

namespace seqtrawl {
namespace {

class GpuBackend final : public Backend {
public:
    GpuBackend(std::string name, BackendTraits traits) : called(std::move(name)), known(traits) {
        known.usesGpu = known.counts = known.traces = true;
    }

    [[nodiscard]] std::string name() const override { return called; }
    [[nodiscard]] BackendTraits traits() const override { return known; }

    [[nodiscard]] std::vector<Device> devices() const override {
        try {
            return driver().devices();
        } catch (const Error &error) {
            return {{"none", error.message}};
        }
    }

    [[nodiscard]] int64_t freeBytes(int device) const override { return driver().freeBytes(device); }

    /// A large GPU scans some 4,000 windows of a long pattern at once, and each should be several spans long.
    [[nodiscard]] int64_t preferredResidues(const ScanShape &shape) const override {
        return std::clamp(16'384 * shape.longestSpan, 4 * kMiB, 32 * kMiB);
    }

    [[nodiscard]] MemoryEstimate estimate(const ScanShape &shape) const override {
        const gpu::Arena arena(shape);
        // Staging buffers, and the windows as they are cut, sorted and sent.
        const int64_t windows =
            std::min(shape.textResidues / 32, 5'000'000 * shape.queries / std::max(shape.rows, 32 * shape.queries));
        return {3 * kMiB + 32 * windows + arena.queries.bytes, arena.bytes};
    }

    [[nodiscard]] std::unique_ptr<Engine> open(int device, const ScanShape &shape) const override {
        const gpu::Arena arena(shape);
        if (arena.bytes > UINT32_MAX)
            throw Error("one batch would need %1 on the GPU, over the limit of 4 GiB", mebibytes(arena.bytes));
        return std::make_unique<gpu::GpuEngine>(driver().openQueue(device, arena.bytes, shape.transfer), arena);
    }

private:
    const gpu::Driver &driver() const {
        const std::lock_guard lock(mutex);
        if (!loaded)
            loaded = reinterpret_cast<decltype(&seqtrawlGpuDriver)>(driverEntry("sw_" + called, "seqtrawlGpuDriver"))();
        return *loaded;
    }

    std::string called;
    BackendTraits known;

    mutable std::mutex mutex;
    mutable const gpu::Driver *loaded = nullptr;
};

} // namespace

// The speeds are those of a modest GPU, until `seqtrawl devices --bench` has measured this machine's.

std::shared_ptr<const Backend> makeCudaBackend() {
    return std::make_shared<GpuBackend>("cuda", BackendTraits{.pinsMemory = true,
                                                              .cellsPerSecond = 2e12,
                                                              .startupSeconds = 0.25,
                                                              .startupRamBytes = 128 * kMiB,
                                                              .workingRamBytes = 16 * kMiB});
}

std::shared_ptr<const Backend> makeOpenClBackend() {
    return std::make_shared<GpuBackend>("opencl", BackendTraits{.cellsPerSecond = 0.5e12,
                                                                .startupSeconds = 0.6,
                                                                .startupRamBytes = 128 * kMiB,
                                                                .workingRamBytes = 120 * kMiB});
}

} // namespace seqtrawl
