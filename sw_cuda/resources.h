#pragma once
#include "core/error.h"

#include <cuda_runtime_api.h>

#include <memory>

namespace seqtrawl::cuda {

/// Throws unless the call succeeded.
inline void check(cudaError_t status, const char *call) {
    if (status == cudaSuccess)
        return;
    (void)cudaGetLastError(); // So that a later call does not report it again.
    throw Error("CUDA failed in %1: %2", call, cudaGetErrorString(status));
}

/// A failure to release cannot be acted on, and a destructor must not throw.
template <auto Release>
struct Releaser {
    void operator()(auto *handle) const { (void)Release(handle); }
};

using DeviceMemory = std::unique_ptr<std::byte, Releaser<cudaFree>>;
using PinnedMemory = std::unique_ptr<std::byte, Releaser<cudaFreeHost>>;
using Pinning = std::unique_ptr<std::byte, Releaser<cudaHostUnregister>>;
using Stream = std::unique_ptr<CUstream_st, Releaser<cudaStreamDestroy>>;
using Event = std::unique_ptr<CUevent_st, Releaser<cudaEventDestroy>>;

[[nodiscard]] inline DeviceMemory allocateOnDevice(size_t bytes) {
    void *memory = nullptr;
    check(cudaMalloc(&memory, bytes), "cudaMalloc");
    return DeviceMemory(static_cast<std::byte *>(memory));
}

[[nodiscard]] inline DeviceMemory allocateManaged(size_t bytes) {
    void *memory = nullptr;
    check(cudaMallocManaged(&memory, bytes, cudaMemAttachGlobal), "cudaMallocManaged");
    return DeviceMemory(static_cast<std::byte *>(memory));
}

[[nodiscard]] inline PinnedMemory allocatePinned(size_t bytes) {
    void *memory = nullptr;
    check(cudaMallocHost(&memory, bytes), "cudaMallocHost");
    return PinnedMemory(static_cast<std::byte *>(memory));
}

[[nodiscard]] inline Stream makeStream() {
    cudaStream_t stream = nullptr;
    check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), "cudaStreamCreate");
    return Stream(stream);
}

[[nodiscard]] inline Event makeEvent() {
    cudaEvent_t event = nullptr;
    check(cudaEventCreateWithFlags(&event, cudaEventDisableTiming), "cudaEventCreate");
    return Event(event);
}

} // namespace seqtrawl::cuda
