#pragma once
#include "chain/dp/chainer.h"
#include "chain/map_stats.h"
#include "chain/placer.h"
#include "core/job_plan.h"

#include <atomic>

namespace seqtrawl {

/// Maps reads to references: plans, builds the index, and takes the reads through the pipeline.
class MapJob {
public:
    struct Request {
        const Preset &preset;
        MappingDetail detail;
        std::shared_ptr<SequenceSource> references;
        std::shared_ptr<SequenceSource> reads;
        /// Makes the chainer of the back end that the plan has chosen.
        std::function<std::unique_ptr<Chainer>(const JobPlan &)> makeChainer;
        int64_t batchBases = 0; ///< With 0, the plan decides.
        GpuStart gpuStart = GpuStart::Now;
    };
    struct Listener {
        std::function<void(MappingBatch)> onBatch;
        std::function<void(double)> onProgress;
        MessageSink warn;
        std::stop_token stop;
    };
    /// Known once the job has run.
    struct Report {
        int64_t referenceBases = 0;
        int64_t minimizers = 0;
        int64_t seedCap = 0;
        double indexSeconds = 0;
        MapStats stats;
    };

    /// Throws if the job cannot fit the memory, as far as the sizes of the files tell.
    MapJob(Request given, const BackendList &backends, const RunSettings &run);

    [[nodiscard]] const JobPlan &plan() const { return job; }
    [[nodiscard]] const Chainer &chainer() const { return *planned; }
    Report run(const Listener &listener);

private:
    void fitInto(int64_t indexBytes);
    [[nodiscard]] int64_t nextBatchBases() const;
    [[nodiscard]] std::vector<MappedRead> nextReads();
    void chain(std::span<const ReadAnchors> reads, const std::stop_token &stop, const MessageSink &warn);

    Request request;
    JobPlan job;
    int64_t batchBases = 0;
    int64_t groupAnchors = 0;
    int64_t longestRead = 1;
    int64_t basesRead = 0;
    int64_t basesAhead = 0;
    int64_t batchesAhead = 0; ///< For each worker.
    std::unique_ptr<Chainer> planned;
    const std::unique_ptr<Chainer> standby = makeCpuChainer();
    std::atomic<bool> gpuFailed = false;
};

} // namespace seqtrawl
