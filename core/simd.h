#pragma once
// Run-time choice among the instruction sets that Highway compiles a file for. Highway's own dispatch lives in
// libhwy.so, which takes 5 ms to load: longer than a search of a plasmid. So only its headers are used.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3_DL)

#include <span>
#include <string_view>

namespace seqtrawl {

enum class SimdTarget { Avx512, Avx2, Sse4, Baseline };

/// Those that this processor has, best first.
[[nodiscard]] std::span<const SimdTarget> simdTargets();
[[nodiscard]] std::string_view nameOf(SimdTarget target);

/// Picks among the versions of a function, passing over those that the build left out.
template <class Function>
Function *simdVersion(SimdTarget target, std::initializer_list<Function *> versions) {
    const auto *version = versions.begin() + int(target);
    while (!*version)
        ++version;
    return *version;
}

} // namespace seqtrawl

#define SEQTRAWL_SIMD_VERSION(target, function)                                                                        \
    simdVersion<decltype(HWY_STATIC_DISPATCH(function))>(target,                                                       \
                                                         {HWY_CHOOSE_AVX3(function), HWY_CHOOSE_AVX2(function),        \
                                                          HWY_CHOOSE_SSE4(function), &HWY_STATIC_DISPATCH(function)})
