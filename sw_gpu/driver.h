#pragma once
#include "core/backend.h"
#include "sw_gpu/gpu_queue.h"

namespace seqtrawl::gpu {

/// The devices of CUDA or of OpenCL. Each lives in a module that is loaded when a GPU is first wanted, so a search on
/// the CPU neither waits for it nor needs its libraries.
class Driver {
public:
    virtual ~Driver() = default;

    [[nodiscard]] virtual std::vector<Device> devices() const = 0;
    [[nodiscard]] virtual int64_t freeBytes(int device) const = 0;
    [[nodiscard]] virtual std::unique_ptr<Queue> openQueue(int device, int64_t arenaBytes, Transfer transfer) const = 0;
};

} // namespace seqtrawl::gpu

/// The module's entry, called once. The driver is never destroyed: at exit, the vendor's libraries may be gone first.
extern "C" const seqtrawl::gpu::Driver *seqtrawlGpuDriver();
