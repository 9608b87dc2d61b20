#include "core/search/search.h"

#include "core/pipeline.h"
#include "core/search/collector.h"
#include "core/search/flagger.h"

namespace seqtrawl {

/// Each worker reads a batch, scans and resolves it, and hands it in.
class Search::Run {
public:
    Run(Search &search, const SearchListener &listener)
        : listener(listener), panel(search.patternPanel), plan(search.searchPlan), stats(search.counters),
          targets(*search.targets),
          info(std::make_shared<SearchInfo>(SearchInfo{panel.patterns(), panel.scoring().alphabet,
                                                       panel.settings().geneticCode, targets.annotated()})),
          top(panel.settings().top ? std::make_unique<TopHits>(panel, panel.settings().top.value_or(0)) : nullptr),
          pipeline(plan.threads, listener.stop),
          reader(targets, panel.settings(), plan.limits, search.runSettings.detail == RecordDetail::Residues),
          engines(plan, stats, listener.warn), flagger(panel, plan, engines, stats), tracer(panel, engines, stats),
          collector(panel, search.runSettings.detail, top.get(), tracer, stats, stop) {}

    void run() {
        // --top starts from a threshold that everything passes, so it goes in small steps while that rises.
        if (top)
            pipeline.mostUnderWay = [this](int64_t collected) {
                return std::min<int64_t>(2 * plan.threads, 1 + collected / 2);
            };
        std::vector<Batch> batches(plan.threads);
        std::vector<BatchText> texts(plan.threads);
        pipeline.run([&](int worker) { return read(batches[worker]); },
                     [&](int worker, double progress) {
                         std::vector<PartFindings> findings = examine(batches[worker], texts[worker]);
                         return Outcome{progress, std::move(batches[worker].parts), std::move(findings)};
                     },
                     [this](Outcome outcome) {
                         publish(collector.add(outcome.parts, std::move(outcome.findings)), outcome.progress);
                     });
        publish(collector.finish(), 1);
    }

private:
    static constexpr int64_t kBytesPerHit = 300;
    static constexpr int64_t kBytesPerCandidate = 50;

    struct Outcome {

        double progress = 0;
        std::vector<Part> parts;
        std::vector<PartFindings> findings;
    };

    /// Gives the progress after the batch, if there is one.
    std::optional<double> read(Batch &batch) {
        const StageTimer timer(stats, Stage::Read);
        const int64_t least = std::max<int64_t>(1024, 4 * panel.overlapBases());
        const int64_t bases = std::max<int64_t>(least, top ? stats.targetBases / 2 : basesThatFit.load());
        if (!reader.fill(batch, bases))
            return {};
        ++stats.batches;
        stats.parts += std::ssize(batch.parts);
        int64_t owned = 0;
        for (const Part &part : batch.parts)
            owned += part.owned.length();
        stats.targetBases += owned;
        return targets.progress();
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
    Pipeline pipeline;
    const std::stop_token stop = pipeline.stopToken();

    BatchReader reader;
    /// At the density of hits in the latest batch. A large panel can have very many, so its first batches are small.
    std::atomic<int64_t> basesThatFit = std::max<int64_t>(kMiB / 16, 512 * kMiB / plan.shape.queries);

    EnginePool engines;
    Flagger flagger;
    HitTracer tracer;
    Collector collector;
};

Search::Search(SearchSettings settings, std::vector<Pattern> patterns, std::shared_ptr<SequenceSource> source,
               const BackendList &backends, RunSettings run, const MessageSink &warn)
    : targets(std::move(source)), runSettings(std::move(run)),
      patternPanel(std::move(settings), std::move(patterns), targets->alphabet(), warn),
      searchPlan(planSearch(patternPanel, targets->sizeHint(), backends, runSettings)) {}

void Search::run(const SearchListener &listener) {
    Run(*this, listener).run();
}

} // namespace seqtrawl
