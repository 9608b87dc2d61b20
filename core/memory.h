#pragma once
#include <cstdint>
#include <string>

namespace seqtrawl {

constexpr int64_t kMiB = 1 << 20;

struct MemoryEstimate {
    int64_t ramBytes = 0;
    int64_t gpuBytes = 0;
};

/// "12 MiB", rounded up.
[[nodiscard]] inline std::string mebibytes(int64_t bytes) {
    return std::to_string((bytes + kMiB - 1) / kMiB) + " MiB";
}

} // namespace seqtrawl
