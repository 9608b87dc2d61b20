#include "chain/map_job.h"

#include "chain/batch_mapper.h"
#include "core/machine.h"
#include "core/pipeline.h"

#include <algorithm>
#include <cmath>

namespace seqtrawl {
namespace {

/// What a worker is sure to have for the read in hand. It is enough for 100 kb of human sequence.
constexpr int64_t kLeastReadBytes = 16 * kMiB;
constexpr int64_t kBytesPerLongReadBase = 64;
constexpr int64_t kLeastBatchBases = 1 << 18;
constexpr int64_t kLeastGroupAnchors = 1 << 14;
/// How far a worker may run ahead of a slow read. One in a tandem repeat takes as long as this many ordinary bases.
constexpr int64_t kBasesAhead = 1 << 23;

/// A small genome gives a read few anchors beside the true ones, and the CPU chains those as fast as it finds them.
double secondsSavedByGpu(int64_t referenceBases, int64_t readBases, int threads) {
    constexpr double kSecondsPerBase = 1e-8;
    return referenceBases < 20'000'000 ? 0 : kSecondsPerBase * double(readBases) / threads;
}

} // namespace

MapJob::MapJob(Request given, const BackendList &backends, const RunSettings &run) : request(std::move(given)) {
    const int64_t bases = request.references->sizeHint().value_or(0);
    job = planJob(backends, run,
                  secondsSavedByGpu(bases, request.reads->sizeHint().value_or(0), run.threads.value_or(usableCores())),
                  request.gpuStart);
    planned = request.makeChainer(job);
    groupAnchors = std::max(planned->preferredAnchors(), kLeastGroupAnchors);
    basesAhead =
        job.threads > 1 ? std::min(kBasesAhead, request.reads->sizeHint().value_or(INT64_MAX) / job.threads) : 0;
    fitInto(bases / 2 + SeedIndex::bytesFor(int64_t(request.preset.sketch.density() * double(bases)), job.threads));
}

/// Gives up running ahead, large groups, and then threads, until the work fits beside the index.
void MapJob::fitInto(int64_t indexBytes) {
    const bool aligns = request.detail.alignments;
    // Room that is kept for reads beyond a worker's share, as long as there is something else to give up.
    const int64_t reserveBytes = std::clamp<int64_t>((job.budget.ramBytes - indexBytes) / 2, 0, 256 * kMiB);
    for (;;) {
        batchBases = request.batchBases ? request.batchBases : std::max(groupAnchors, kLeastBatchBases);
        batchesAhead = std::max<int64_t>(2, basesAhead / std::max(batchBases, kLeastBatchBases));
        // A batch under way has letters, qualities, mappings, and the text that they become.
        const int64_t workerBytes = batchesAhead * batchBases * (aligns || request.detail.seeds ? 12 : 4) +
                                    groupAnchors * BatchMapper::kBytesPerGroupAnchor + kLeastReadBytes +
                                    (aligns ? ChainAligner::kMostCells : 0);
        job.memory = planned->estimate(job.threads);
        job.memory.ramBytes += indexBytes + job.threads * workerBytes + 4 * kMiB;
        if (job.memory.ramBytes + reserveBytes <= job.budget.ramBytes)
            break;
        if (batchesAhead > 2)
            basesAhead /= 2;
        else if (groupAnchors > kLeastGroupAnchors)
            groupAnchors /= 2;
        else if (job.threads > 1)
            --job.threads;
        else
            break;
    }
    job.requireFit();
}

MapJob::Report MapJob::run(const Listener &listener) {
    Stopwatch watch;
    planned->start();
    const Preset &preset = request.preset;
    // A pipe has no size and a compressed file only a rough one, so the plan is checked as the truth comes out.
    const Genome genome(*request.references, [&](int64_t bytes) {
        throwIfCancelled(listener.stop);
        fitInto(bytes);
    });
    const SeedIndex index(genome, preset.sketch, job.threads, listener.stop,
                          [&](int64_t bytes) { fitInto(genome.bytes() + bytes); });
    Report report{.referenceBases = genome.length() - std::ssize(genome.records()),
                  .minimizers = index.size(),
                  .seedCap = std::clamp(index.placesOfAllBut(2e-4) + 1, preset.seedCap.begin, preset.seedCap.end),
                  .indexSeconds = watch.lap()};

    // With memory to spare, workers keep more of it, and only whole chromosomes have to take turns.
    const int64_t spareBytes = job.budget.ramBytes - job.memory.ramBytes;
    const int64_t keptBytes = std::min(spareBytes / 8 / job.threads, 256 * kMiB);
    SpareMemory memory(kLeastReadBytes + keptBytes, spareBytes - job.threads * keptBytes);
    const auto chainGroup = [&](std::span<const ReadAnchors> reads, const std::stop_token &stop) {
        chain(reads, stop, listener.warn);
    };
    const BatchMapper::Shared shared{genome,         index,        preset,     request.detail,
                                     report.seedCap, groupAnchors, chainGroup, memory};
    std::vector<std::optional<BatchMapper>> mappers(job.threads);

    struct Batch {
        std::vector<MappedRead> reads;
        double progress;
        MapStats stats;
    };
    const auto info = std::make_shared<const MappingInfo>(MappingInfo{genome.records()});
    Pipeline pipeline(job.threads, listener.stop);
    // Whole chromosomes would fill the memory even while they wait for their turn, so fewer are read ahead.
    pipeline.mostUnderWay = [&](int64_t) {
        const int64_t fitting = (job.threads * kLeastReadBytes + spareBytes) / (kBytesPerLongReadBase * longestRead);
        return std::clamp<int64_t>(fitting, 1, batchesAhead * job.threads);
    };
    pipeline.run(
        [&](int) {
            std::vector<MappedRead> reads = nextReads();
            return reads.empty() ? std::nullopt : std::optional(Batch{std::move(reads), request.reads->progress()});
        },
        [&](int worker, Batch batch) {
            BatchMapper &mapper = mappers[worker] ? *mappers[worker] : mappers[worker].emplace(shared);
            batch.stats = mapper.map(batch.reads, pipeline.stopToken());
            return batch;
        },
        [&](Batch batch) {
            report.stats += batch.stats;
            listener.onBatch({info, std::move(batch.reads)});
            listener.onProgress(batch.progress);
        });
    if (report.stats.reads == 0)
        listener.onBatch({info});
    return report;
}

/// A GPU's large batches shrink towards the end of the input, so that the workers finish together.
int64_t MapJob::nextBatchBases() const {
    const double done = request.reads->progress();
    const double share = done > 0 ? double(basesRead) * (1 - done) / done / (2 * job.threads) : INFINITY;
    return int64_t(std::min(double(batchBases), std::max(share, double(kLeastBatchBases))));
}

std::vector<MappedRead> MapJob::nextReads() {
    std::vector<MappedRead> reads;
    for (int64_t size = 0, wanted = nextBatchBases(); size < wanted;) {
        std::optional<Record> read = request.reads->nextWholeRecord();
        if (!read)
            break;
        longestRead = std::max(longestRead, read->length);
        basesRead += read->length;
        size += read->length + int64_t(sizeof(MappedRead));
        reads.push_back({std::move(*read)});
    }
    return reads;
}

void MapJob::chain(std::span<const ReadAnchors> reads, const std::stop_token &stop, const MessageSink &warn) {
    try {
        if (!gpuFailed)
            return planned->chain(reads, request.preset.chaining, stop);
    } catch (const Error &failure) {
        if (!job.onGpu())
            throw;
        if (const Message onCpu = job.fallBack(failure); !gpuFailed.exchange(true))
            warn(onCpu);
    }
    standby->chain(reads, request.preset.chaining, stop);
}

} // namespace seqtrawl
