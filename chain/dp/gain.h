#pragma once
// What a link adds to a chain's score. CUDA kernels include this, so it keeps to C++17.
#include "chain/dp/anchor.h"
#include "core/host_device.h"

#include <cstring>

namespace seqtrawl {

/// The gain of a link that is not allowed. Added to any score, it gives less than 0.
constexpr int32_t kNoGain = INT32_MIN;

/// log2(m 2^e) is taken as e - 1 + (a m + b) m + c, for m from 1 to 2. Equal scores call for minimap2's parabola.
constexpr float kLog2A = -0.34484843F, kLog2B = 2.02466578F, kLog2C = -0.67487759F;
constexpr int32_t kMantissaBits = 23, kMantissaMask = (1 << kMantissaBits) - 1, kBitsOfOne = 127 << kMantissaBits;

/// The same scoring, with the gaps that its limits allow between them.
[[nodiscard]] constexpr ChainScoring withEffectiveLimits(ChainScoring scoring) {
    const auto atLeast = [](int32_t gap, int32_t least) { return gap < least ? least : gap; };
    scoring.maxTargetGap = atLeast(scoring.maxTargetGap, scoring.bandwidth);
    scoring.maxReadGap = atLeast(scoring.maxReadGap < scoring.maxTargetGap ? scoring.maxReadGap : scoring.maxTargetGap,
                                 scoring.bandwidth);
    return scoring;
}

/// For a predecessor of that span, whose target gap is allowed. It has no branch, so that a GPU can overlap many.
[[nodiscard]] SEQTRAWL_EVERYWHERE int32_t gainOf(int32_t targetGap, int32_t readGap, int32_t span,
                                                 const ChainScoring &scoring) {
    const int32_t shorter = targetGap < readGap ? targetGap : readGap;
    const uint32_t drift = uint32_t(targetGap < readGap ? readGap : targetGap) - uint32_t(shorter);
    const bool allowed = (shorter > 0) & (readGap <= scoring.maxReadGap) & (drift <= uint32_t(scoring.bandwidth));

    const auto driftBases = float(allowed ? drift : 0);
    float mantissa = driftBases + 1;
    int32_t bits = 0;
    memcpy(&bits, &mantissa, sizeof bits);
    const int32_t mantissaBits = (bits & kMantissaMask) | kBitsOfOne;
    memcpy(&mantissa, &mantissaBits, sizeof bits);
    const float log2 = float((bits >> kMantissaBits) - 128) + ((kLog2A * mantissa + kLog2B) * mantissa + kLog2C);

    const int32_t skipped = allowed & ((drift > 0) | (shorter > span)) ? shorter : 0;
    const float linear = scoring.gapPenalty * driftBases + scoring.skipPenalty * float(skipped);
    const auto penalty = int32_t(linear + (drift > 0 ? 0.5F : 0.0F) * log2);
    return allowed ? (shorter < span ? shorter : span) - penalty : kNoGain;
}

} // namespace seqtrawl
