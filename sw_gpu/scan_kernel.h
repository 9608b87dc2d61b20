#pragma once
#include <tuple>

namespace seqtrawl::gpu {

#include "sw_gpu/kernels/params.h"

/// Which build of the scan kernel to run.
struct ScanKernel {
    int rows = 0;
    bool packed = false;
    bool wave = false;
    bool pairs = false; ///< For OpenCL's programs: the kernel for pairs instead.

    bool operator<(const ScanKernel &other) const {
        return std::tie(rows, packed, wave, pairs) < std::tie(other.rows, other.packed, other.wave, other.pairs);
    }
};

} // namespace seqtrawl::gpu
