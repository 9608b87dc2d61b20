#include "sw_gpu/driver.h"
#include "sw_opencl/opencl_queue.h"

namespace seqtrawl::opencl {
namespace {

std::vector<cl::Device> findDevices() {
    std::vector<cl::Platform> platforms;
    std::vector<cl::Device> all;
    cl_uint count = 0;
    if (clGetPlatformIDs(0, nullptr, &count) == CL_SUCCESS && count > 0)
        cl::Platform::get(&platforms);
    for (const cl::Platform &platform : platforms) {
        std::vector<cl::Device> devices;
        if (clGetDeviceIDs(platform(), CL_DEVICE_TYPE_ALL, 0, nullptr, &count) == CL_SUCCESS)
            platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
        all.insert(all.end(), devices.begin(), devices.end());
    }
    // GPUs first, so that device 0 is one wherever there is one.
    std::stable_partition(all.begin(), all.end(),
                          [](const cl::Device &d) { return d.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_GPU; });
    return all;
}

std::optional<Message> problemOf(const cl::Device &device) {
    const std::string version = device.getInfo<CL_DEVICE_VERSION>();
    if (version < "OpenCL 1.2")
        return Message("it has %1, and OpenCL 1.2 is needed", version);
    if (!device.getInfo<CL_DEVICE_AVAILABLE>() || !device.getInfo<CL_DEVICE_COMPILER_AVAILABLE>())
        return Message("its driver reports that it or its compiler is not available");
    if (device.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>() < 32 || device.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>() < 32 << 10)
        return Message("it has less than 32 work-items or 32 KiB of local memory to a group");
    return {};
}

class OpenClDriver final : public gpu::Driver {
public:
    [[nodiscard]] std::vector<Device> devices() const override {
        if (found.empty())
            return {{"none", Message("no OpenCL driver is installed")}};
        return checked([this] {
            std::vector<Device> described;
            for (const cl::Device &device : found)
                described.push_back({device.getInfo<CL_DEVICE_NAME>(), problemOf(device),
                                     bool(device.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_GPU)});
            return described;
        });
    }

    /// OpenCL does not tell what is free. The most that it gives in one piece is a safe share.
    [[nodiscard]] int64_t freeBytes(int device) const override {
        return checked([&] { return int64_t(found.at(device).getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>()); });
    }

    [[nodiscard]] std::unique_ptr<gpu::Queue> openQueue(int device, int64_t arenaBytes,
                                                        Transfer /*transfer*/) const override {
        return checked([&] {
            const std::lock_guard lock(mutex);
            if (!programs[device])
                programs[device] = std::make_shared<Programs>(found.at(device));
            return opencl::openQueue(programs[device], arenaBytes);
        });
    }

private:
    const std::vector<cl::Device> found = checked(findDevices);
    mutable std::mutex mutex;
    mutable std::map<int, std::shared_ptr<Programs>> programs;
};

} // namespace
} // namespace seqtrawl::opencl

const seqtrawl::gpu::Driver *seqtrawlGpuDriver() {
    static const auto *const driver = new seqtrawl::opencl::OpenClDriver();
    return driver;
}
