#include "plugin/search_task.h"

#include "core/products.h"
#include "core/summary.h"
#include "host/input.h"
#include "plugin/measured_speeds.h"
#include "plugin/search_options.h"
#include "plugin/search_report.h"

#include <utility>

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

class SearchTask final : public Task {
public:
    SearchTask(TaskInput given, BackendList backends)
        : input(std::move(given)), backends(std::move(backends)), settings(toSearchSettings(input.settings)),
          runSettings(toRunSettings(input.settings)) {
        runSettings.detail = input.settings.has("pairs") ? RecordDetail::Length : input.detail;
    }

    [[nodiscard]] Message title() const override { return Message("Search"); }

    TaskPlan plan() override {
        settings.matrix = input.matrix;
        if (input.settings.has("matrix"))
            settings.matrix = loadMatrix(input.settings.text("matrix"));
        std::vector<Pattern> patterns = readPatterns(input, warn);
        if (input.settings.has("pairs") && patterns.size() % 2)
            throw Error("--pairs takes the patterns two by two, but there are %1; add the missing primer",
                        patterns.size())
                .about("pairs");
        runSettings.measuredCellsPerSecond = loadMeasuredSpeeds();
        search = std::make_unique<Search>(settings, std::move(patterns), openTargets(input, warn), backends,
                                          runSettings, warn);
        if (input.settings.has("pairs") && search->panel().scoring().alphabet == Alphabet::Protein)
            throw Error("--pairs needs nucleotide targets, but these are protein; leave it out").usage("pairs");
        return {search->plan().memory, describePlan(*search), std::exchange(earlyWarnings, {})};
    }

    void run(TaskContext &context) override {
        running = &context;
        if (input.settings.has("dry-run"))
            return context.publish(planTable());
        context.note(Message("Looking for %1.", search->panel().describeThreshold()));
        const auto started = std::chrono::steady_clock::now();
        const auto onBatch = [this](HitBatch batch, double progress) {
            publish(std::move(batch));
            running->setProgress(progress);
        };
        search->run({onBatch, warn, context.stopToken()});
        if (summary)
            context.publish(summary->table(settings.maxMismatches.value_or(settings.maxEdits.value_or(0))));
        context.note(describeOutcome());
        if (input.settings.has("stats")) {
            for (const Message &line : describeStats(
                     *search, std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count()))
                context.report(line);
        }
    }

private:
    void publish(HitBatch batch) {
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
            running->publish(std::move(table));
        } else {
            running->publish(std::move(batch));
        }
    }

    [[nodiscard]] Table planTable() const {
        Table table{{"key", "value"}};
        for (const TaskPlan::Fact &fact : describePlan(*search))
            table.rows.push_back({fact.key, fact.value.text()});
        return table;
    }

    [[nodiscard]] Message describeOutcome() const {
        const int64_t hits = search->stats().hits, dropped = search->stats().dropped;
        if (hits == 0)
            return Message("No hit. Try --top 5 for the best matches, a lower --min-percent, or --max-mismatches.");
        if (settings.top || settings.filter == Filter::None)
            return Message("Hits found: %1.", hits);
        return Message("Hits found: %1. Overlapping ones dropped: %2.", hits, dropped);
    }

    const TaskInput input;
    const BackendList backends;
    SearchSettings settings;
    RunSettings runSettings;
    std::unique_ptr<Search> search;
    std::optional<Summary> summary;

    // Readers warn while the plan is made, and go on warning while the search runs.
    TaskContext *running = nullptr;
    std::vector<Message> earlyWarnings;
    const MessageSink warn = [this](const Message &message) {
        running ? running->warn(message) : earlyWarnings.push_back(message);
    };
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
