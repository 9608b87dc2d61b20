#include "chain/dp/gpu/gpu_chainer.h"

#include "chain/dp/chain_tally.h"
#include "chain/dp/gpu/gpu_batch.h"
#include "core/job_plan.h"

#include <condition_variable>
#include <future>
#include <map>

namespace seqtrawl {
namespace {

class GpuChainer final : public Chainer {
public:
    GpuChainer(ChainStreamOpener open, std::vector<int> devices, const GpuChainSizes &planned, bool describesInput,
               ChainSizesFitter fit)
        : open(std::move(open)), fit(std::move(fit)), devices(std::move(devices)), planned(planned),
          describesInput(describesInput) {}

    void start() override {
        const std::lock_guard lock(mutex);
        if (!opening.valid())
            opening = std::async(std::launch::async, [this] { openStreams(); });
    }

    void chain(std::span<const ReadAnchors> reads, const ChainScoring &scoring, const std::stop_token &stop) override {
        const ReadChainer cpu(simdTargets().front(), scoring, stop);
        ChainStatistics call;
        std::vector<ReadAnchors> leftToCpu;
        std::shared_ptr<ChainStream> stream = borrowStream(stop);
        for (auto read = reads.begin(); read != reads.end();) {
            GpuBatch batch(*stream, sizes, scoring, cpu);
            for (; read != reads.end() && !batch.isFullFor(*read); ++read) {
                throwIfCancelled(stop);
                batch.add(*read);
                call.anchors += std::ssize(read->anchors);
            }
            batch.finish();
            stream->addSeconds(call);
            call.of(ChainKernel::Cpu).seconds += batch.cpuSeconds();
            leftToCpu.insert(leftToCpu.end(), batch.leftToCpu().begin(), batch.leftToCpu().end());
        }
        stream.reset();
        if (describesInput)
            describe(reads, leftToCpu, scoring, call);
        tally.add(call);
    }

    [[nodiscard]] int64_t preferredAnchors() const override { return planned.batchAnchors; }
    [[nodiscard]] MemoryEstimate estimate(int threads) const override {
        const MemoryEstimate streams = bytesOf(planned);
        return {streams.ramBytes * std::ssize(devices) + threads * ReadChainer::kScratchBytes, streams.gpuBytes};
    }
    [[nodiscard]] ChainStatistics statistics() const override { return tally.total(); }

private:
    void openStreams() {
        sizes = fit ? fit() : planned;
        for (int64_t count = 0; count < sizes.streams; ++count)
            for (const int device : devices)
                idle.push_back(streams.emplace_back(open(device, sizes, describesInput)).get());
    }

    std::shared_ptr<ChainStream> borrowStream(const std::stop_token &stop) {
        start();
        std::shared_future(opening).get();
        std::unique_lock lock(mutex);
        returned.wait(lock, stop, [this] { return !idle.empty(); });
        throwIfCancelled(stop);
        ChainStream *const stream = idle.back();
        idle.pop_back();
        lock.unlock();
        return {stream, [this](ChainStream *borrowed) {
                    const std::lock_guard relock(mutex);
                    idle.push_back(borrowed);
                    returned.notify_all();
                }};
    }

    void describe(std::span<const ReadAnchors> reads, std::span<const ReadAnchors> leftToCpu,
                  const ChainScoring &scoring, ChainStatistics &call) const {
        std::map<const Link *, size_t> cpuParts;
        for (const ReadAnchors &part : leftToCpu)
            cpuParts[part.links.data()] = part.links.size();
        for (const ReadAnchors &read : reads) {
            const auto whole = cpuParts.find(read.links.data());
            const bool allOnCpu = whole != cpuParts.end() && whole->second == read.links.size();
            describeSegments(read.anchors, scoring, call, [&](Interval segment) {
                if (allOnCpu)
                    return ChainKernel::Cpu;
                if (segment.length() > sizes.middleSegmentAnchors)
                    return cpuParts.contains(&read.links[segment.begin]) ? ChainKernel::Cpu : ChainKernel::Long;
                return segment.length() > sizes.shortSegmentAnchors ? ChainKernel::Middle : ChainKernel::Short;
            });
        }
        for (const ChainKernel kernel : {ChainKernel::Short, ChainKernel::Middle, ChainKernel::Long}) {
            call.of(ChainKernel::Range).anchors += call.of(kernel).anchors;
            call.of(ChainKernel::Range).pairs += call.of(kernel).pairs;
        }
    }

    const ChainStreamOpener open;
    const ChainSizesFitter fit;
    const std::vector<int> devices;
    const GpuChainSizes planned;
    const bool describesInput;
    ChainTally tally;

    GpuChainSizes sizes{}; ///< Those of the streams.
    std::vector<std::unique_ptr<ChainStream>> streams;
    std::mutex mutex;
    std::condition_variable_any returned;
    std::vector<ChainStream *> idle;
    std::shared_future<void> opening; ///< Last, so that it is waited for before the rest is destroyed.
};

} // namespace

std::unique_ptr<ChainStream> openCudaChainStream(int device, const GpuChainSizes &sizes, bool timed) {
    auto *const entry =
        reinterpret_cast<decltype(&seqtrawlOpenChainStream)>(driverEntry("chain_cuda", "seqtrawlOpenChainStream"));
    return std::unique_ptr<ChainStream>(entry(device, sizes, timed));
}

std::unique_ptr<Chainer> makeGpuChainer(ChainStreamOpener open, std::vector<int> devices, const GpuChainSizes &planned,
                                        bool describesInput, ChainSizesFitter fit) {
    return std::make_unique<GpuChainer>(std::move(open), std::move(devices), planned, describesInput, std::move(fit));
}

} // namespace seqtrawl
