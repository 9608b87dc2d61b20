#include "sw_cuda/cuda_queue.h"
#include "sw_cuda/resources.h"
#include "sw_gpu/driver.h"

namespace seqtrawl {
namespace {

using cuda::check;

Device describeCudaDevice(int index) {
    Device device{.name = "GPU " + std::to_string(index), .isGpu = true};
    try {
        cudaDeviceProp properties{};
        check(cudaGetDeviceProperties(&properties, index), "cudaGetDeviceProperties");
        device.name = properties.name;
        if (properties.major * 10 + properties.minor < 75)
            throw Error("its compute capability is %1.%2, and 7.5 is needed", properties.major, properties.minor);
    } catch (const Error &error) {
        device.problem = error.message;
    }
    return device;
}

class CudaDriver final : public gpu::Driver {
public:
    [[nodiscard]] std::vector<Device> devices() const override {
        int count = 0;
        const cudaError_t status = cudaGetDeviceCount(&count);
        if (status == cudaErrorInsufficientDriver)
            return {{"none", Message("there is no NVIDIA driver for CUDA %1", CUDART_VERSION / 1000)}};
        if (status != cudaSuccess || count == 0)
            return {{"none", Message("no NVIDIA GPU was found (%1)", cudaGetErrorString(status))}};
        std::vector<Device> found;
        found.reserve(count);
        for (int index = 0; index < count; ++index)
            found.push_back(describeCudaDevice(index));
        return found;
    }

    [[nodiscard]] int64_t freeBytes(int device) const override {
        size_t free = 0, total = 0;
        check(cudaSetDevice(device), "cudaSetDevice");
        check(cudaMemGetInfo(&free, &total), "cudaMemGetInfo");
        return int64_t(free);
    }

    [[nodiscard]] std::unique_ptr<gpu::Queue> openQueue(int device, int64_t arenaBytes,
                                                        Transfer transfer) const override {
        return cuda::openQueue(device, arenaBytes, transfer);
    }
};

} // namespace

} // namespace seqtrawl

const seqtrawl::gpu::Driver *seqtrawlGpuDriver() {
    static const auto *const driver = new seqtrawl::CudaDriver();
    return driver;
}
