#include "plugin/search_task.h"

#include "core/products.h"
#include "core/summary.h"
#include "host/input.h"
#include "plugin/job_task.h"
#include "plugin/search_options.h"
#include "plugin/search_report.h"

namespace seqtrawl {
namespace {

constexpr const char *kSearchExamples = R"(# A primer, on both strands
seqtrawl search --pattern GGGCGGCGACCTCGCGGGTT genome.fa.gz
# A panel, with a lower threshold, into a file
seqtrawl search --patterns primers.fa --min-percent 80 -o hits.tsv genome.fa
# The three best sites in a plasmid, however poor
seqtrawl search --pattern TGTAAAACGACGGCCAGT --top 3 --circular plasmid.fa
# A guide's off-targets with up to 3 mismatches and an intact PAM, counted
seqtrawl search --pattern GAGTCCGAGCAGAAGAAGAANGG --max-mismatches 3 --exact-3prime 3 --summary genome.fa
# What primer pairs would amplify
seqtrawl search --patterns pairs.csv --max-mismatches 2 --pairs genome.fa
# A peptide in six frames
seqtrawl search --translate --pattern DYKDDDDK plasmid.fa)";

class SearchTask final : public JobTask {
public:
    SearchTask(TaskInput given, BackendList backends)
        : JobTask(std::move(given)), backends(std::move(backends)), settings(toSearchSettings(input.settings)) {
        runSettings.partResidues = input.settings.number("part-size");
        runSettings.prune = !input.settings.has("no-prune");
        runSettings.detail = input.settings.has("pairs") ? RecordDetail::Length : input.detail;
    }

    [[nodiscard]] Message title() const override { return Message("Search"); }

private:
    Outline prepare() override {
        settings.matrix = input.matrix;
        if (input.settings.has("matrix"))
            settings.matrix = loadMatrix(input.settings.text("matrix"));
        std::vector<Pattern> patterns = readPatterns(input, warn);
        if (input.settings.has("pairs") && patterns.size() % 2)
            throw Error("--pairs takes the patterns two by two, but there are %1; add the missing primer",
                        patterns.size())
                .about("pairs");

        search = std::make_unique<Search>(settings, std::move(patterns), openTargets(input, warn), backends,
                                          runSettings, warn);
        if (input.settings.has("pairs") && search->panel().scoring().alphabet == Alphabet::Protein)
            throw Error("--pairs needs nucleotide targets, but these are protein; leave it out").usage("pairs");
        return {search->plan(), describeSearchPlan(*search)};
    }

    void work(TaskContext &context) override {
        context.note(Message("Looking for %1.", search->panel().describeThreshold()));

        const auto onBatch = [&](HitBatch batch, double progress) {
            publish(context, std::move(batch));
            context.setProgress(progress);
        };
        search->run({onBatch, warn, context.stopToken()});
        if (summary)
            context.publish(summary->table(settings.maxMismatches.value_or(settings.maxEdits.value_or(0))));
        context.note(describeOutcome());
    }

    [[nodiscard]] std::vector<Message> describeStats(double seconds) const override {
        return describeSearchStats(*search, seconds);
    }

    void publish(TaskContext &context, HitBatch batch) {
        if (input.settings.has("summary")) {
            if (!summary)
                summary.emplace(batch.info);
            for (const RecordHits &found : batch.records)
                summary->add(found);
        } else if (input.settings.has("pairs")) {
            Table table = emptyProductTable();
            const int64_t maxSize = input.settings.number("max-product").value_or(0);
            for (const RecordHits &found : batch.records)
                addProducts(table, findProducts(found, maxSize, settings.region), *found.record, *batch.info);
            context.publish(std::move(table));
        } else {
            context.publish(std::move(batch));
        }
    }

    [[nodiscard]] Message describeOutcome() const {
        const int64_t hits = search->stats().hits, dropped = search->stats().dropped;
        if (hits == 0)
            return Message("No hit. Try --top 5 for the best matches, a lower --min-percent, or --max-mismatches.");
        if (settings.top || settings.filter == Filter::None)
            return Message("Hits found: %1.", hits);
        return Message("Hits found: %1. Overlapping ones dropped: %2.", hits, dropped);
    }

    const BackendList backends;
    SearchSettings settings;

    std::unique_ptr<Search> search;
    std::optional<Summary> summary;
};

} // namespace

TaskType searchTaskType(const BackendList &backends) {
    return {.name = "search",
            .summary = Message("Find every site where a pattern aligns well enough"),
            .examples = kSearchExamples,
            .options = searchOptions(backends),
            .resultKind = ResultKind::Hits,
            .create = [backends](TaskInput input) { return std::make_unique<SearchTask>(std::move(input), backends); }};
}

} // namespace seqtrawl
