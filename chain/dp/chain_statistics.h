#pragma once
#include <array>
#include <cstdint>

namespace seqtrawl {

enum class ChainKernel { Cpu, Range, Short, Middle, Long };
constexpr int kChainKernels = 5;

/// Entry b counts the values of b binary digits: 0, 1, 2 to 3, 4 to 7, and so on. The last takes all that are larger.
using Distribution = std::array<int64_t, 24>;

struct KernelWork {
    int64_t anchors = 0;
    int64_t pairs = 0;  ///< Of an anchor and a predecessor in its range, whether scored or ruled out by a bound.
    double seconds = 0; ///< Summed over threads or streams.
};

struct ChainStatistics {
    int64_t anchors = 0;
    double describingSeconds = 0; ///< Spent on these statistics, over all threads.
    std::array<KernelWork, kChainKernels> kernels{};
    Distribution ranges{};   ///< Anchors, by the predecessors in their range.
    Distribution segments{}; ///< Runs of anchors that no chain leaves, by their length.

    [[nodiscard]] KernelWork &of(ChainKernel kernel) { return kernels[int(kernel)]; }
    [[nodiscard]] const KernelWork &of(ChainKernel kernel) const { return kernels[int(kernel)]; }
    ChainStatistics &operator+=(const ChainStatistics &other);
};

} // namespace seqtrawl
