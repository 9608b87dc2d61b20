#pragma once

/// Marks a function in a header that is compiled for both the CPU and CUDA. Such headers keep to C++17.
#ifdef __CUDACC__
#define SEQTRAWL_EVERYWHERE __host__ __device__ __forceinline__
#else
#define SEQTRAWL_EVERYWHERE [[gnu::always_inline]] inline
#endif
