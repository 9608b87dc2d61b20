#pragma once
#include "sw_gpu/scan_kernel.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace seqtrawl::gpu {

struct Grid {
    int64_t blocks = 1;
    int64_t queries = 1;
    int64_t localBytes = 0;
};

/// What the engine must know of a device to choose its launches.
struct DeviceLimits {
    int computeUnits = 1;
    int blockThreads = 256;
    int64_t localBytes = 0;      ///< That a block may use for its profile.
    std::vector<int> packedRows; ///< The rows that there are kernels for. Empty without 16-bit instructions.
    std::vector<int> wideRows;
    int64_t launchCells = 0; ///< The most for one launch, so that cancel and a desktop's watchdog get their turn.
};

/// An arena, cleared to zero, and a stream of work on it. This is all that CUDA and OpenCL do differently.
class Queue {
public:
    virtual ~Queue() = default;

    [[nodiscard]] virtual const DeviceLimits &limits() const = 0;
    /// `bytes` may be changed as soon as it returns.
    virtual void write(uint32_t at, std::span<const std::byte> bytes) = 0;
    /// Waits for the work before it.
    virtual void read(uint32_t at, std::span<std::byte> bytes) = 0;
    virtual void finish() = 0;

    virtual void scan(ScanKernel kernel, const ScanParams &params, Grid grid) = 0;
    virtual void count(bool gaps, const CountParams &params, Grid grid) = 0;
    virtual void gather(const GatherParams &params, Grid grid) = 0;
    virtual void trace(const TraceParams &params, Grid grid) = 0;
    virtual void pairs(bool packed, const PairParams &params, Grid grid) = 0;
    virtual void pick(const PickParams &params, Grid grid) = 0;
    virtual void locate(const TraceParams &params, Grid grid) = 0;
};

} // namespace seqtrawl::gpu
