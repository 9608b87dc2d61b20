#pragma once
#include "sw_gpu/gpu_queue.h"
#include "sw_opencl/opencl.h"

#include <map>
#include <memory>
#include <mutex>

namespace seqtrawl::opencl {

/// A device's context and its programs, which its queues share. Built programs are kept in the user's cache folder.
class Programs {
public:
    explicit Programs(const cl::Device &device);

    /// With no rows, the program of the kernels other than the scan and the pairs.
    [[nodiscard]] cl::Program get(gpu::ScanKernel scan);

    const cl::Device device;
    const cl::Context context;
    const gpu::DeviceLimits limits;

private:
    [[nodiscard]] cl::Program load(gpu::ScanKernel scan) const;

    std::mutex mutex;
    std::map<gpu::ScanKernel, cl::Program> built;
};

} // namespace seqtrawl::opencl
