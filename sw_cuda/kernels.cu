// The kernels of sw_gpu/kernels, as CUDA.
#include "sw_cuda/kernels.h"

#define DEVICE static __device__ __forceinline__
#define GLOBAL
#define LOCAL
#define THREAD int(threadIdx.x)
#define THREADS kBlockThreads
#define BLOCK int(blockIdx.x)
#define QUERY int(blockIdx.y)
#define IN_STEP 32
#define BARRIER __syncthreads
#define GLOBAL_BARRIER __syncwarp
#define ATOMIC_OR atomicOr
#define ATOMIC_ADD atomicAdd
#define PAIR make_uint2

namespace seqtrawl::cuda {
namespace {

using namespace gpu;

DEVICE unsigned wordOf(uint4 words, int index) {
    return index == 0 ? words.x : index == 1 ? words.y : index == 2 ? words.z : words.w;
}

#include "sw_gpu/kernels/flags.cl"

#include "sw_gpu/kernels/count.cl"
#include "sw_gpu/kernels/trace.cl"
#include "sw_gpu/kernels/winners.cl"

/// On Hopper each of the maxima is one DPX instruction.
template <int ROWS, bool PACKED, bool WAVE>
struct Scorers {
    DEVICE unsigned max2(unsigned a, unsigned b) { return PACKED ? __vmaxs2(a, b) : max(int(a), int(b)); }
    DEVICE unsigned max3(unsigned a, unsigned b, unsigned c) {
        return PACKED ? __vimax3_s16x2(a, b, c) : __vimax3_s32(a, b, c);
    }
    DEVICE unsigned addMax(unsigned a, unsigned b, unsigned c) {
        return PACKED ? __viaddmax_s16x2(a, b, c) : __viaddmax_s32(a, b, c);
    }

    /// Adds `weights` times one of the four signed bytes. It runs beside DPX, on the multiply unit.
    DEVICE unsigned addByte(unsigned sum, unsigned bytes, int index, unsigned weight) {
        const unsigned weights = weight << 16 * (index & 1);
        if (index < 2)
            asm("dp2a.lo.u32.s32 %0, %1, %2, %0;" : "+r"(sum) : "r"(weights), "r"(bytes));
        else
            asm("dp2a.hi.u32.s32 %0, %1, %2, %0;" : "+r"(sum) : "r"(weights), "r"(bytes));
        return sum;
    }

    /// A weight has 16 bits, so the upper half takes a doubled score 32768 times.
    DEVICE unsigned addScore(unsigned diagonal, uint4 low, uint4 high, int row) {
        if (PACKED)
            return addByte(addByte(diagonal, wordOf(low, row / 4), row % 4, 1), wordOf(high, row / 4), row % 4, 32768);
        return diagonal + wordOf(low, row);
    }

    DEVICE void handDown(unsigned * /*exchange*/, int /*parity*/, unsigned *h, unsigned *f, unsigned *codes) {
        *h = __shfl_up_sync(~0U, *h, 1);
        *f = __shfl_up_sync(~0U, *f, 1);
        *codes = __shfl_up_sync(~0U, *codes, 1);
    }

#include "sw_gpu/kernels/recurrence.cl"

#include "sw_gpu/kernels/pairs.cl"
#include "sw_gpu/kernels/scan.cl"
};

// Before Hopper the 16-bit instructions are emulated, and the host asks for none of those kernels.
#if __CUDA_ARCH__ >= 900
constexpr bool kHasPacked = true;
#else
constexpr bool kHasPacked = false;
#endif

template <int Rows, bool Packed, bool Wave>
__global__ void __launch_bounds__(kBlockThreads, 2) scan(char *arena, ScanParams params) {
    extern __shared__ uint4 profile[];
    if constexpr (kHasPacked || !Packed)
        Scorers<Rows, Packed, Wave>::scanWindows(arena, params, profile, nullptr);
    else
        __trap();
}

template <bool Packed>
__global__ void __launch_bounds__(kBlockThreads, 2) pairs(char *arena, PairParams params) {
    // Two strips cover most tRNAs, and the 42 rows take all the registers that two blocks leave a thread.
    using Scorer = Scorers<Packed ? 42 : 26, Packed, false>;
    __shared__ uint4 profile[Scorer::kProfileVectors];
    if constexpr (kHasPacked || !Packed)
        Scorer::scoreTiles(arena, params, profile);
    else
        __trap();
}

__global__ void __launch_bounds__(kBlockThreads) pick(char *arena, PickParams params) {
    pickBest(arena, params);
}

__global__ void __launch_bounds__(kBlockThreads) locate(char *arena, TraceParams params) {
    locateEnds(arena, params);
}

template <bool Gaps>
__global__ void __launch_bounds__(kBlockThreads) count(char *arena, CountParams params) {
    __shared__ uint4 table[kTableCodes];
    countWindows(arena, params, table, Gaps);
}

__global__ void __launch_bounds__(kBlockThreads) gather(char *arena, GatherParams params) {
    gatherFlags(arena, params);
}

__global__ void __launch_bounds__(kBlockThreads) trace(char *arena, TraceParams params) {
    traceHit(arena, params);
}

template <bool Packed, int... Rows>
const void *scanOf(ScanKernel kernel, std::integer_sequence<int, Rows...>) {
    void (*found)(char *, ScanParams) = nullptr;
    ((found = Rows != kernel.rows ? found : kernel.wave ? scan<Rows, Packed, true> : scan<Rows, Packed, false>), ...);
    return reinterpret_cast<const void *>(found);
}

} // namespace

const void *scanKernel(ScanKernel kernel) {
    return kernel.packed ? scanOf<true>(kernel, PackedRows()) : scanOf<false>(kernel, WideRows());
}

const void *countKernel(bool gaps) {
    return reinterpret_cast<const void *>(gaps ? count<true> : count<false>);
}

const void *gatherKernel() {
    return reinterpret_cast<const void *>(gather);
}

const void *traceKernel() {
    return reinterpret_cast<const void *>(trace);
}

const void *pairsKernel(bool packed) {
    return reinterpret_cast<const void *>(packed ? pairs<true> : pairs<false>);
}

const void *pickKernel() {
    return reinterpret_cast<const void *>(pick);
}

const void *locateKernel() {
    return reinterpret_cast<const void *>(locate);
}

} // namespace seqtrawl::cuda
