#include "chain/cuda/kernels.h"
#include "chain/dp/gpu/chain_stream.h"
#include "sw_cuda/resources.h"

#include <algorithm>

namespace seqtrawl::cuda {
namespace {

/// Hands out the parts of one allocation, since each allocation costs start-up time.
class Parts {
public:
    Parts(std::byte *memory, size_t bytes) : next(memory), left(bytes) {}

    template <class T>
    void place(T *&part, int64_t count) {
        const size_t bytes = count * sizeof(T);
        part = static_cast<T *>(std::align(256, bytes, next, left));
        if (!part)
            throw Error("the buffers for chaining are larger than their estimate");
        next = part + count;
        left -= bytes;
    }

private:
    void *next;
    size_t left;
};

class CudaChainStream final : public ChainStream {
public:
    CudaChainStream(int device, const GpuChainSizes &sizes, bool timed)
        : device(device), slotAnchors(sizes.microBatchAnchors), timed(timed) {
        const MemoryEstimate bytes = sizes.streamBytes();
        pinned = allocatePinned(bytes.ramBytes);
        Parts onHost(pinned.get(), bytes.ramBytes);
        for (Slot &each : slots)
            onHost.place(each.anchors, slotAnchors);
        onHost.place(table, sizes.mostLongSegments());
        onHost.place(counters, 1);

        memory = allocateOnDevice(bytes.gpuBytes);
        // Links are copied back also where none has been written.
        check(cudaMemsetAsync(memory.get(), 0, bytes.gpuBytes, stream.get()), "cudaMemsetAsync");
        Parts onDevice(memory.get(), bytes.gpuBytes);
        onDevice.place(buffers.counters, 1);
        onDevice.place(buffers.anchors, slotAnchors);
        onDevice.place(buffers.ranges, slotAnchors);
        onDevice.place(buffers.cuts, slotAnchors / 32 + 1);
        onDevice.place(buffers.shorts, slotAnchors / 2);
        onDevice.place(buffers.middles, slotAnchors / 2);
        onDevice.place(buffers.links, slotAnchors);
        onDevice.place(buffers.longs, sizes.mostLongSegments());
        onDevice.place(buffers.longAnchors, sizes.longBufferAnchors);
        onDevice.place(buffers.longRanges, sizes.longBufferAnchors);
        onDevice.place(buffers.longLinks, sizes.longBufferAnchors);
        buffers.shortSegmentAnchors = int32_t(sizes.shortSegmentAnchors);
        buffers.middleSegmentAnchors = int32_t(sizes.middleSegmentAnchors);
        buffers.longBufferAnchors = int32_t(sizes.longBufferAnchors);
    }
    ~CudaChainStream() override { (void)cudaStreamSynchronize(stream.get()); }

    void beginBatch(const ChainScoring &scoring) override {
        check(cudaSetDevice(device), "cudaSetDevice");
        drain();
        check(cudaMemsetAsync(buffers.counters, 0, sizeof(ChainCounters), stream.get()), "cudaMemsetAsync");
        buffers.scoring = scoring;
        timingsUsed = 0;
    }

    [[nodiscard]] std::span<PackedAnchor> slot(int index) override { return {slots[index].anchors, slotAnchors}; }

    void submit(int index, Interval inBatch) override {
        buffers.startInBatch = int32_t(inBatch.begin);
        buffers.anchorCount = int32_t(inBatch.length());
        copy(buffers.anchors, slots[index].anchors, inBatch.length());
        run(ChainKernel::Range, [&] { launchRanges(buffers, stream.get()); });
        run(ChainKernel::Short, [&] { launchShort(buffers, stream.get()); });
        run(ChainKernel::Middle, [&] { launchMiddle(buffers, stream.get()); });
        copy(slotAs<PackedLink>(index), buffers.links, inBatch.length());
        record(slots[index].done);
    }

    [[nodiscard]] const PackedLink *collect(int index) override {
        check(cudaEventSynchronize(slots[index].done.get()), "cudaEventSynchronize");
        return slotAs<PackedLink>(index);
    }

    [[nodiscard]] std::vector<LongSegment> longSegments() override {
        copy(counters, buffers.counters, 1);
        drain();
        const auto count = int64_t(counters->longs >> 32);
        copy(table, buffers.longs, count);
        drain();
        return {table, table + count};
    }

    void chainLong(std::span<const LongSegment> queue) override {
        std::ranges::copy(queue, table);
        copy(buffers.longs, table, std::ssize(queue));
        run(ChainKernel::Long,
            [&] { launchLong(buffers, int32_t(queue.size()), queue.back().ticketsEnd, stream.get()); });
    }

    [[nodiscard]] const Link *fetchLong(Interval part) override {
        drain(); // A copy that waited for the long kernel in the device's queue would hold up other streams' copies.
        copy(slotAs<Link>(0), buffers.longLinks + part.begin, part.length());
        drain();
        return slotAs<Link>(0);
    }

    void addSeconds(ChainStatistics &statistics) const override {
        for (const Timing &timing : std::span(timings).first(timingsUsed)) {
            float elapsedMs = 0;
            check(cudaEventElapsedTime(&elapsedMs, timing.start.get(), timing.end.get()), "cudaEventElapsedTime");
            statistics.of(timing.kernel).seconds += elapsedMs / 1000;
        }
    }

private:
    struct Slot {
        PackedAnchor *anchors = nullptr;
        Event done = makeEvent();
    };
    struct Timing {
        ChainKernel kernel{};
        Event start = makeTimingEvent(), end = makeTimingEvent();
    };

    static Event makeTimingEvent() {
        cudaEvent_t event = nullptr;
        check(cudaEventCreate(&event), "cudaEventCreate");
        return Event(event);
    }

    /// Links come back through the slots that anchors went in by.
    template <class T>
    [[nodiscard]] T *slotAs(int index) const {
        static_assert(sizeof(T) <= sizeof(PackedAnchor));
        return reinterpret_cast<T *>(slots[index].anchors);
    }

    template <class T>
    void copy(T *to, const T *from, int64_t count) {
        check(cudaMemcpyAsync(to, from, count * sizeof(T), cudaMemcpyDefault, stream.get()), "cudaMemcpyAsync");
    }

    void record(const Event &event) { check(cudaEventRecord(event.get(), stream.get()), "cudaEventRecord"); }
    void drain() { check(cudaStreamSynchronize(stream.get()), "cudaStreamSynchronize"); }

    void run(ChainKernel kernel, const auto &launch) {
        if (timed) {
            timings.resize(std::max(timings.size(), timingsUsed + 1));
            timings[timingsUsed].kernel = kernel;
            record(timings[timingsUsed].start);
        }
        launch();
        check(cudaGetLastError(), "a chaining kernel");
        if (timed)
            record(timings[timingsUsed++].end);
    }

    const int device;
    const size_t slotAnchors;
    const bool timed;
    PinnedMemory pinned;
    DeviceMemory memory;
    Stream stream = makeStream();
    std::array<Slot, 2> slots;
    LongSegment *table = nullptr;
    ChainCounters *counters = nullptr;
    ChainBuffers buffers{};
    std::vector<Timing> timings;
    size_t timingsUsed = 0;
};

} // namespace
} // namespace seqtrawl::cuda

seqtrawl::ChainStream *seqtrawlOpenChainStream(int device, const seqtrawl::GpuChainSizes &sizes, bool timed) {
    seqtrawl::cuda::check(cudaSetDevice(device), "cudaSetDevice");
    return new seqtrawl::cuda::CudaChainStream(device, sizes, timed);
}
