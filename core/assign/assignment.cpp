#include "core/assign/assignment.h"

#include "core/assign/scorer.h"
#include "core/assign/verdict_cache.h"
#include "core/pipeline.h"

#include <algorithm>

namespace seqtrawl {
namespace {

struct ReadBatch {
    std::vector<MappedRead> reads;
    double progress = 0;
    VerdictCache::Claim claim;
    size_t listed = 0; ///< The reads that have their mappings.
};

Mapping mappingOf(const ReadVerdict &verdict, size_t index) {
    const ReadVerdict::Place &place = verdict.places[index];
    Mapping mapping{.target = place.target,
                    .strand = place.strand,
                    .role = index ? Mapping::Role::Secondary : Mapping::Role::Primary,
                    .score = verdict.score};
    if (verdict.paths.empty())
        return mapping;
    const ReadVerdict::Path &path = verdict.paths[place.path];
    mapping.range = path.range;
    mapping.readRange = path.readRange;
    mapping.alignment.runs.assign(path.runs.begin(), path.runs.end());
    for (const Alignment::Run &run : path.runs) {
        mapping.columns += run.length;
        mapping.matches += run.operation == '=' ? run.length : 0;
    }
    return mapping;
}

/// The three steps of the pipeline.
class AssignSteps {
public:
    AssignSteps(Assignment &job, const AssignListener &listener, std::stop_token stop)
        : job(job), listener(listener), stop(std::move(stop)), engines(job.plan, job.stats, listener.warn),
          scorer(job.settings, job.references, job.plan, engines, job.stats), cache(job.plan.cacheBytes) {}

    std::optional<ReadBatch> read() {
        const StageTimer timer(job.stats, Stage::Read);
        const int64_t most = std::min(job.plan.batchReads, std::max<int64_t>(readsThatFit, 4));
        ReadBatch batch;
        batch.reads.reserve(most);
        for (int64_t letters = 0; !ended && letters < job.plan.batchLetters && std::ssize(batch.reads) < most;) {
            std::optional<Record> record = nextShortRecord(*job.reads, job.settings, buffer);
            ended = !record;
            if (record)
                letters += batch.reads.emplace_back(MappedRead{std::move(*record)}).read.length;
        }
        if (batch.reads.empty())
            return {};
        ++job.stats.batches;
        batch.progress = job.reads->progress();
        return batch;
    }

    ReadBatch align(ReadBatch batch) {
        {
            const StageTimer timer(job.stats, Stage::Encode);
            batch.claim = cache.claim(batch.reads);
        }
        traceWinners(scorer.score(batch.claim.fresh, stop), scoring, engines, job.stats, stop);
        int64_t bytes = 0;
        for (const FreshRead &read : batch.claim.fresh)
            bytes += read.verdict->bytes();
        // Each verdict counts for more than itself, since its winners take room too while they are traced.
        if (!batch.claim.fresh.empty())
            readsThatFit = job.plan.tieBytes * std::ssize(batch.claim.fresh) / (2 * bytes + 1);
        cache.settle(batch.claim, bytes, stop);
        listMore(batch);
        return batch;
    }

    void publish(ReadBatch batch) {
        const StageTimer timer(job.stats, Stage::Publish);
        for (const ReadVerdict *verdict : batch.claim.verdicts)
            job.counts.add(*verdict);
        if (batch.listed == batch.reads.size())
            return listener.publish({job.references.info, std::move(batch.reads)}, batch.progress);
        const auto reads = std::make_move_iterator(batch.reads.begin());
        for (size_t first = 0; first < batch.reads.size(); listMore(batch)) {
            throwIfCancelled(stop);
            listener.publish({job.references.info, {reads + int64_t(first), reads + int64_t(batch.listed)}},
                             batch.progress);
            first = batch.listed;
        }
    }

private:
    /// Gives mappings to as many further reads as there is room for. Short reads can tie with every reference.
    void listMore(ReadBatch &batch) const {
        for (int64_t bytes = 0; batch.listed < batch.reads.size() && bytes < 2 * job.plan.tieBytes; ++batch.listed) {
            const ReadVerdict &verdict = *batch.claim.verdicts[batch.listed];
            MappedRead &read = batch.reads[batch.listed];
            read.ties = int32_t(verdict.places.size());
            const int32_t count = std::min(read.ties, job.settings.maxResults);
            read.mappings.reserve(count);
            for (int32_t index = 0; index < count; ++index) {
                const Mapping &mapping = read.mappings.emplace_back(mappingOf(verdict, index));
                bytes += int64_t(sizeof mapping + 16 + mapping.alignment.runs.size() * sizeof(Alignment::Run));
            }
        }
    }

    Assignment &job;
    const AssignListener &listener;
    const std::stop_token stop;
    const Scoring scoring = job.settings.scoring();
    EnginePool engines;
    const ReadScorer scorer;
    VerdictCache cache;

    std::string buffer;
    bool ended = false;
    /// With as many ties as in the latest batch. At first, if they tie with every reference.
    std::atomic<int64_t> readsThatFit = job.plan.tieBytes / (256 * std::ssize(job.references.info->targets));
};

} // namespace

Assignment::Assignment(AssignSettings given, SequenceSource &referenceSource,
                       std::shared_ptr<SequenceSource> readSource, const BackendList &backends, const RunSettings &run)
    : settings(std::move(given)), references(referenceSource, settings), reads(std::move(readSource)),
      plan(planAssignment(settings, references, reads->sizeHint(), backends, run)), counts(*references.info) {}

void Assignment::run(const AssignListener &listener) {
    Pipeline pipeline(plan.threads, listener.stop);
    pipeline.mostUnderWay = [this](int64_t /*collected*/) { return plan.mostBatches; };
    AssignSteps steps(*this, listener, pipeline.stopToken());
    pipeline.run([&](int /*worker*/) { return steps.read(); },
                 [&](int /*worker*/, ReadBatch batch) { return steps.align(std::move(batch)); },
                 [&](ReadBatch batch) { steps.publish(std::move(batch)); });
    listener.publish({references.info, {}, counts.table(settings.countsTies)}, 1);
}

} // namespace seqtrawl
