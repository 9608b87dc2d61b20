#include "core/search/search.h"

#include "core/error.h"
#include "core/search/collector.h"
#include "core/search/flagger.h"

#include <map>
#include <thread>
#include <utility>

namespace seqtrawl {

/// Each worker reads a batch, scans and resolves it, and hands it in. Reading and collecting take one worker at a
/// time, and go in input order; all else overlaps.
class Search::Pipeline {
public:
    Pipeline(Search &search, const SearchListener &listener)
        : listener(listener), panel(search.patternPanel), plan(search.searchPlan), stats(search.counters),
          targets(*search.targets),
          info(std::make_shared<SearchInfo>(SearchInfo{panel.patterns(), panel.scoring().alphabet,
                                                       panel.settings().geneticCode, targets.annotated()})),
          top(panel.settings().top ? std::make_unique<TopHits>(panel, panel.settings().top.value_or(0)) : nullptr),
          reader(targets, panel.settings(), plan.limits, search.runSettings.detail == RecordDetail::Residues),
          engines(plan, stats, listener.warn), flagger(panel, plan, engines, stats), tracer(panel, engines, stats),
          collector(panel, search.runSettings.detail, top.get(), tracer, stats, stop) {}

    void run() {
        const std::stop_callback forward(listener.stop, [this] { stopSource.request_stop(); });
        {
            std::vector<std::jthread> others;
            for (int t = 1; t < plan.threads; ++t)
                others.emplace_back([this] { work(); });
            work();
        }
        if (failure)
            std::rethrow_exception(failure);
        publish(collector.finish(), 1);
    }

private:
    static constexpr int64_t kBytesPerHit = 300;
    static constexpr int64_t kBytesPerCandidate = 50;

    struct Outcome {
        int64_t index = 0;
        double progress = 0;
        std::vector<Part> parts;
        std::vector<PartFindings> findings;
    };

    void work() {
        try {
            Batch batch;
            BatchText text;
            while (std::optional<Outcome> outcome = read(batch)) {
                outcome->findings = examine(batch, text);
                outcome->parts = std::move(batch.parts);
                handIn(std::move(*outcome));
            }
        } catch (...) {
            const std::lock_guard lock(mutex);
            if (!failure)
                failure = std::current_exception();
            stopSource.request_stop();
        }
    }

    std::optional<Outcome> read(Batch &batch) {
        const std::lock_guard reading(readerMutex);
        {
            // --top starts from a threshold that everything passes, so it goes in small steps while that rises.
            std::unique_lock lock(mutex);
            collected.wait(lock, stop, [this] {
                return readCount - collectedCount <
                       std::min<int64_t>(2 * plan.threads, top ? 1 + collectedCount / 2 : kMiB);
            });
        }
        throwIfCancelled(stop);
        const StageTimer timer(stats, Stage::Read);
        const int64_t least = std::max<int64_t>(1024, 4 * panel.overlapBases());
        const int64_t bases = std::max<int64_t>(least, top ? stats.targetBases / 2 : basesThatFit.load());
        // A reader that has thrown is not asked again.
        if (std::exchange(exhausted, true) || !reader.fill(batch, bases))
            return {};
        exhausted = false;
        ++stats.batches;
        stats.parts += std::ssize(batch.parts);
        int64_t owned = 0;
        for (const Part &part : batch.parts)
            owned += part.owned.length();
        stats.targetBases += owned;
        return Outcome{readCount++, targets.progress()};
    }

    std::vector<PartFindings> examine(const Batch &batch, BatchText &text) {
        std::vector<Probe> probes = panel.probes();
        for (Probe &probe : probes)
            probe.threshold = top ? top->threshold(probe.pattern) : probe.threshold;
        {
            const StageTimer timer(stats, Stage::Encode);
            text.encode(batch, panel);
        }
        const std::vector<Stretch> stretches = flagger.flag(text.text(), probes, stop);
        std::vector<PartFindings> findings;
        {
            const StageTimer timer(stats, Stage::Resolve);
            findings = resolveBatch(panel, batch, text, probes, stretches, stop);
        }
        std::vector<Hit *> untraced;
        int64_t bytes = 0;
        for (PartFindings &part : findings) {
            listHits(part.hits, untraced);
            bytes += std::ssize(part.hits) * kBytesPerHit + (part.dropped + std::ssize(part.open)) * kBytesPerCandidate;
        }
        if (!top)
            tracer.trace(untraced, stop);
        const int64_t size = batch.letterCount + std::ssize(batch.parts) * BatchLimits::kLettersPerPart;
        basesThatFit = std::min(size * plan.findingsBytes / (bytes + 1), std::max<int64_t>(8 * size, basesThatFit));
        return findings;
    }

    void handIn(Outcome outcome) {
        std::unique_lock lock(mutex);
        waiting.emplace(outcome.index, std::move(outcome));
        // The next batch is out of the map while it is being collected, which keeps other workers from joining in.
        while (auto next = waiting.extract(collectedCount)) {
            lock.unlock();
            publish(collector.add(next.mapped().parts, std::move(next.mapped().findings)), next.mapped().progress);
            next = {};
            lock.lock();
            ++collectedCount;
            collected.notify_all();
        }
    }

    void publish(std::vector<RecordHits> records, double progress) {
        const StageTimer timer(stats, Stage::Publish);
        throwIfCancelled(stop);
        for (const RecordHits &record : records)
            stats.hits += std::ssize(record.hits);
        listener.publish({info, std::move(records)}, progress);
    }

    const SearchListener &listener;
    const Panel &panel;
    const SearchPlan &plan;
    SearchStats &stats;
    SequenceSource &targets;
    const std::shared_ptr<const SearchInfo> info;
    const std::unique_ptr<TopHits> top;
    std::stop_source stopSource; ///< Stopped by the listener, or by the first failure.
    const std::stop_token stop = stopSource.get_token();

    std::mutex readerMutex;
    BatchReader reader;
    int64_t readCount = 0;
    /// At the density of hits in the latest batch. A large panel can have very many, so its first batches are small.
    std::atomic<int64_t> basesThatFit = std::max<int64_t>(kMiB / 16, 512 * kMiB / plan.shape.queries);
    bool exhausted = false;

    EnginePool engines;
    Flagger flagger;
    HitTracer tracer;
    Collector collector;

    std::mutex mutex;
    std::condition_variable_any collected;
    std::map<int64_t, Outcome> waiting;
    int64_t collectedCount = 0;
    std::exception_ptr failure;
};

Search::Search(SearchSettings settings, std::vector<Pattern> patterns, std::shared_ptr<SequenceSource> source,
               const BackendList &backends, RunSettings run, const MessageSink &warn)
    : targets(std::move(source)), runSettings(std::move(run)),
      patternPanel(std::move(settings), std::move(patterns), targets->alphabet(), warn),
      searchPlan(planSearch(patternPanel, targets->sizeHint(), backends, runSettings)) {}

void Search::run(const SearchListener &listener) {
    Pipeline(*this, listener).run();
}

} // namespace seqtrawl
