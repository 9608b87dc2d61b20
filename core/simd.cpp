#include "core/simd.h"

#include <array>
#include <vector>

namespace seqtrawl {

std::span<const SimdTarget> simdTargets() {
    static const std::vector<SimdTarget> targets = [] {
        std::vector<SimdTarget> found;
#ifdef __x86_64__
        // What Highway's set_macros-inl.h lets the compiler use for each.
        const bool sse4 =
            __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("pclmul") && __builtin_cpu_supports("aes");
        const bool avx2 =
            sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
        if (avx2 && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
            __builtin_cpu_supports("avx512vl"))
            found.push_back(SimdTarget::Avx512);
        if (avx2)
            found.push_back(SimdTarget::Avx2);
        if (sse4)
            found.push_back(SimdTarget::Sse4);
#endif
        found.push_back(SimdTarget::Baseline);
        return found;
    }();
    return targets;
}

std::string_view nameOf(SimdTarget target) {
    return std::array{"AVX-512", "AVX2", "SSE4", "baseline"}[size_t(target)];
}

} // namespace seqtrawl
