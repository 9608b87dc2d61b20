#pragma once
#include <cstdint>

namespace seqtrawl::poa {

constexpr unsigned kAllLanes = ~0U;

/// A team, as graph.h describes it, that is the only warp of its block.
struct Warp {
    static constexpr int kSize = 32;
    static __device__ int member() { return int(threadIdx.x); }
    static __device__ void sync() { __syncwarp(); }
    static __device__ void prefetch(const void *address) {
        asm volatile("prefetch.global.L1 [%0];" ::"l"(__cvta_generic_to_global(address)));
    }
    static __device__ void add(int32_t &shared, int32_t amount) { atomicAdd(&shared, amount); }
    static __device__ int32_t runningSum(int32_t value, int32_t &total) {
        int32_t sum = value;
        for (int step = 1; step < kSize; step *= 2) {
            const int32_t lower = __shfl_up_sync(kAllLanes, sum, step);
            sum += member() >= step ? lower : 0;
        }
        const int32_t before = total + sum - value;
        total += __shfl_sync(kAllLanes, sum, kSize - 1);
        return before;
    }
    static __device__ int32_t highest(int32_t value) {
#if __CUDA_ARCH__ >= 800
        return __reduce_max_sync(kAllLanes, value);
#else
        for (int step = 1; step < kSize; step *= 2)
            value = max(value, __shfl_xor_sync(kAllLanes, value, step));
        return value;
#endif
    }
    /// For values whose bit 31 is clear.
    static __device__ int64_t highest(int64_t value) {
        const int32_t upper = highest(int32_t(value >> 32));
        return int64_t(upper) * (int64_t(1) << 32) + highest(value >> 32 == upper ? int32_t(value) : 0);
    }
};

/// The scores of two neighbouring cells.
template <class Score>
struct Pair;

template <>
struct alignas(8) Pair<int32_t> {
    using Twice = int64_t;
    static __device__ Pair of(int32_t left, int32_t right) { return {left, right}; }
    __device__ int32_t left() const { return first; }
    __device__ int32_t right() const { return second; }
    /// max(this + amount, floor)
    __device__ Pair plus(Pair amount, Pair floor) const {
        return {max(first + amount.first, floor.first), max(second + amount.second, floor.second)};
    }
    /// `equal` for a cell that holds `letter`, or else `unequal`.
    __device__ Pair choose(int32_t letter, int32_t equal, int32_t unequal) const {
        return {first == letter ? equal : unequal, second == letter ? equal : unequal};
    }

    int32_t first, second;
};

/// In one register. On Hopper, plus() is one instruction.
template <>
struct Pair<int16_t> {
    using Twice = int32_t;
    static __device__ Pair of(int32_t left, int32_t right) { return {__byte_perm(left, right, 0x5410)}; }
    __device__ int32_t left() const { return int16_t(bits); }
    __device__ int32_t right() const { return int32_t(bits) >> 16; }
    __device__ Pair plus(Pair amount, Pair floor) const { return {__viaddmax_s16x2(bits, amount.bits, floor.bits)}; }
    __device__ Pair choose(int32_t letter, int32_t equal, int32_t unequal) const {
        const uint32_t differs = __vminu2(bits ^ of(letter, letter).bits, 0x00010001) * 0xffff;
        return {(differs & of(unequal, unequal).bits) | (~differs & of(equal, equal).bits)};
    }

    uint32_t bits;
};

} // namespace seqtrawl::poa
