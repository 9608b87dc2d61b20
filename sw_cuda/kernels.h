#pragma once
#include "sw_gpu/scan_kernel.h"

#include <utility>

namespace seqtrawl::cuda {

constexpr int kBlockThreads = 256;
/// Close together where primers and guides lie, since a row of padding costs as much as a real one.
using PackedRows = std::integer_sequence<int, 8, 12, 16, 18, 20, 22, 24, 25, 28, 30, 32, 36>;
using WideRows = std::integer_sequence<int, 8, 16, 25, 32>;

// Each takes the arena and its parameters.
[[nodiscard]] const void *scanKernel(gpu::ScanKernel kernel);
[[nodiscard]] const void *countKernel(bool gaps);
[[nodiscard]] const void *gatherKernel();
[[nodiscard]] const void *traceKernel();
[[nodiscard]] const void *pairsKernel(bool packed);
[[nodiscard]] const void *pickKernel();
[[nodiscard]] const void *locateKernel();

} // namespace seqtrawl::cuda
