#pragma once
// This header, graph.h, band.h, align.h and heaviest_path.h are compiled for the GPU too, and so keep to C++17.
#include "core/host_device.h"

#include <cstdint>

// For loops over a node's edges, which are too few to repay the unrolling that nvcc gives them.
#ifdef __CUDA_ARCH__
#define SEQTRAWL_SHORT_LOOP _Pragma("unroll 1")
#else
#define SEQTRAWL_SHORT_LOOP
#endif

namespace seqtrawl::poa {

constexpr int32_t kMaxReadLetters = 1'000'000;
constexpr int32_t kMaxGroupReads = 1'000'000;
constexpr int32_t kMaxGroupLetters = 1'000'000'000;
constexpr int32_t kMaxMatrixCells = 1 << 30;
constexpr int32_t kMaxScore = 1000;

enum class Band : uint8_t { Full, Static, Adaptive };

/// All that bears on how a read is aligned. A gap of k letters costs gapOpen + k × gapExtend.
struct Settings {
    int32_t match = 4;
    int32_t mismatch = 6;
    int32_t gapOpen = 4;
    int32_t gapExtend = 3;
    bool local = false;
    Band band = Band::Adaptive;
    int32_t bandWidth = 0; ///< 0 leaves it to the read's length.
};

/// Upper-case letters stand for themselves. This one is for N, or X in a protein.
constexpr uint8_t kUnknownLetter = '?';

/// For reads without qualities.
constexpr int32_t kUnstatedQuality = 20;

struct Read {
    const uint8_t *letters;
    const uint8_t *qualities; ///< Phred + 33, or null.
    int32_t length;
};

template <class T>
SEQTRAWL_EVERYWHERE T lesser(T a, T b) {
    return b < a ? b : a;
}

template <class T>
SEQTRAWL_EVERYWHERE T greater(T a, T b) {
    return a < b ? b : a;
}

} // namespace seqtrawl::poa
