#include "sw_cuda/cuda_queue.h"

#include "sw_cuda/kernels.h"
#include "sw_cuda/resources.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace seqtrawl::cuda {
namespace {

/// Pinning costs about 0.6 ms a MiB, so the staging buffers are small and reused.
constexpr size_t kStageBytes = 1 << 20;

template <int... Rows>
std::vector<int> listOf(std::integer_sequence<int, Rows...> /*rows*/) {
    return {Rows...};
}

int attributeOf(int device, cudaDeviceAttr attribute) {
    int value = 0;
    check(cudaDeviceGetAttribute(&value, attribute, device), "cudaDeviceGetAttribute");
    return value;
}

gpu::DeviceLimits limitsOf(int device) {
    // The architecture that the code was compiled for decides, which may be older than the device's.
    cudaFuncAttributes compiled{};
    check(cudaFuncGetAttributes(&compiled, gatherKernel()), "cudaFuncGetAttributes");
    const int units = attributeOf(device, cudaDevAttrMultiProcessorCount);
    return {.computeUnits = units,
            .blockThreads = kBlockThreads,
            .localBytes = std::min(attributeOf(device, cudaDevAttrMaxSharedMemoryPerBlockOptin),
                                   attributeOf(device, cudaDevAttrMaxSharedMemoryPerMultiprocessor) / 2 - 1024),
            .packedRows = compiled.ptxVersion >= 90 ? listOf(PackedRows()) : std::vector<int>(),
            .wideRows = listOf(WideRows()),
            .launchCells = int64_t(units) << 29};
}

class CudaQueue final : public gpu::Queue {
public:
    CudaQueue(int device, int64_t arenaBytes, Transfer transfer) : device(device), transfer(transfer) {
        select();
        deviceLimits = limitsOf(device);
        arena = transfer == Transfer::Managed ? allocateManaged(arenaBytes) : allocateOnDevice(arenaBytes);
        staging = allocatePinned(copied.size() * kStageBytes);
        stream = makeStream();
        for (Event &event : copied)
            event = makeEvent();
        check(cudaMemsetAsync(arena.get(), 0, arenaBytes, stream.get()), "cudaMemsetAsync");
    }

    /// The buffers must outlive the work that a failure or a cancel left queued.
    ~CudaQueue() override { (void)cudaStreamSynchronize(stream.get()); }

    [[nodiscard]] const gpu::DeviceLimits &limits() const override { return deviceLimits; }

    /// One staging buffer is filled while the others are on their way.
    void write(uint32_t at, std::span<const std::byte> bytes) override {
        select();
        if (transfer != Transfer::Staged && at == 0)
            return writeTextDirectly(bytes);
        for (size_t done = 0; done < bytes.size(); done += kStageBytes) {
            const size_t size = std::min(kStageBytes, bytes.size() - done);
            stage = (stage + 1) % copied.size();
            std::byte *const buffer = staging.get() + stage * kStageBytes;
            check(cudaEventSynchronize(copied[stage].get()), "cudaEventSynchronize");
            std::memcpy(buffer, bytes.data() + done, size);
            check(cudaMemcpyAsync(arena.get() + at + done, buffer, size, cudaMemcpyHostToDevice, stream.get()),
                  "cudaMemcpyAsync");
            check(cudaEventRecord(copied[stage].get(), stream.get()), "cudaEventRecord");
        }
    }

    void read(uint32_t at, std::span<std::byte> bytes) override {
        select();
        const size_t room = copied.size() * kStageBytes;
        for (size_t done = 0; done < bytes.size(); done += room) {
            const size_t size = std::min(room, bytes.size() - done);
            check(cudaMemcpyAsync(staging.get(), arena.get() + at + done, size, cudaMemcpyDeviceToHost, stream.get()),
                  "cudaMemcpyAsync");
            finish();
            std::memcpy(bytes.data() + done, staging.get(), size);
        }
    }

    void finish() override { check(cudaStreamSynchronize(stream.get()), "a kernel or a copy"); }

    void scan(gpu::ScanKernel kernel, const gpu::ScanParams &params, gpu::Grid grid) override {
        select();
        check(cudaFuncSetAttribute(scanKernel(kernel), cudaFuncAttributeMaxDynamicSharedMemorySize,
                                   int(deviceLimits.localBytes)),
              "cudaFuncSetAttribute");
        launch(scanKernel(kernel), params, grid);
    }
    void count(bool gaps, const gpu::CountParams &params, gpu::Grid grid) override {
        launch(countKernel(gaps), params, grid);
    }
    void gather(const gpu::GatherParams &params, gpu::Grid grid) override { launch(gatherKernel(), params, grid); }
    void trace(const gpu::TraceParams &params, gpu::Grid grid) override { launch(traceKernel(), params, grid); }
    void pairs(bool packed, const gpu::PairParams &params, gpu::Grid grid) override {
        launch(pairsKernel(packed), params, grid);
    }
    void pick(const gpu::PickParams &params, gpu::Grid grid) override { launch(pickKernel(), params, grid); }
    void locate(const gpu::TraceParams &params, gpu::Grid grid) override { launch(locateKernel(), params, grid); }

private:
    /// Workers take turns with a queue, and the current device belongs to the thread.
    void select() const { check(cudaSetDevice(device), "cudaSetDevice"); }

    void writeTextDirectly(std::span<const std::byte> bytes) {
        finish();
        if (transfer == Transfer::Managed) {
            std::memcpy(arena.get(), bytes.data(), bytes.size());
            return;
        }
        cudaPointerAttributes source{};
        check(cudaPointerGetAttributes(&source, bytes.data()), "cudaPointerGetAttributes");
        if (transfer == Transfer::Pinned && source.type == cudaMemoryTypeUnregistered) {
            auto *const memory = const_cast<std::byte *>(bytes.data());
            check(cudaHostRegister(memory, bytes.size(), cudaHostRegisterDefault), "cudaHostRegister");
            pinnedText.reset(memory);
        }
        check(cudaMemcpyAsync(arena.get(), bytes.data(), bytes.size(), cudaMemcpyHostToDevice, stream.get()),
              "cudaMemcpyAsync");
        finish();
    }

    template <class Params>
    void launch(const void *kernel, Params params, gpu::Grid grid) {
        select();
        std::byte *memory = arena.get();
        void *arguments[] = {&memory, &params};
        check(cudaLaunchKernel(kernel, dim3(grid.blocks, grid.queries), dim3(kBlockThreads), arguments, grid.localBytes,
                               stream.get()),
              "cudaLaunchKernel");
    }

    const int device;
    const Transfer transfer;
    Pinning pinnedText;
    gpu::DeviceLimits deviceLimits;
    DeviceMemory arena;
    PinnedMemory staging;
    Stream stream;
    std::array<Event, 3> copied;
    size_t stage = 0;
};

} // namespace

std::unique_ptr<gpu::Queue> openQueue(int device, int64_t arenaBytes, Transfer transfer) {
    return std::make_unique<CudaQueue>(device, arenaBytes, transfer);
}

} // namespace seqtrawl::cuda
