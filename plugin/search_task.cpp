#include "plugin/search_task.h"

#include "core/search/search.h"
#include "host/input.h"
#include "plugin/search_options.h"

#include <utility>

namespace seqtrawl {
namespace {

constexpr const char *kSearchExamples = R"(# A primer, on both strands
seqtrawl search --pattern GGGCGGCGACCTCGCGGGTT genome.fa.gz
# A panel, with a lower threshold, into a file
seqtrawl search --patterns primers.fa --min-percent 80 -o hits.tsv genome.fa
# The three best sites in a plasmid, however poor
seqtrawl search --pattern TGTAAAACGACGGCCAGT --top 3 --circular plasmid.fa
# A peptide in six frames
seqtrawl search --translate --pattern DYKDDDDK plasmid.fa)";

class SearchTask final : public Task {
public:
    SearchTask(TaskInput given, BackendList backends)
        : input(std::move(given)), backends(std::move(backends)), settings(toSearchSettings(input.settings)),
          runSettings(toRunSettings(input.settings)) {
        runSettings.detail = input.detail;
    }

    [[nodiscard]] Message title() const override { return Message("Search"); }

    TaskPlan plan() override {
        if (input.settings.has("matrix"))
            settings.matrix = loadMatrix(input.settings.text("matrix"));
        std::vector<Pattern> patterns = readPatterns(input, warn);
        search = std::make_unique<Search>(settings, std::move(patterns), openTargets(input, warn), backends,
                                          runSettings, warn);
        const SearchPlan &plan = search->plan();
        return {plan.memory,
                {{"threshold", search->panel().describeThreshold()},
                 {"backend", Message("%1 (%2): %3", plan.placement.backend->name(), plan.placement.deviceName,
                                     plan.placement.reason)}},
                std::exchange(earlyWarnings, {})};
    }

    void run(TaskContext &context) override {
        running = &context;
        context.note(Message("Looking for %1.", search->panel().describeThreshold()));
        const auto publish = [&context](HitBatch batch, double progress) {
            context.publish(std::move(batch));
            context.setProgress(progress);
        };
        search->run({publish, warn, context.stopToken()});
        context.note(describeOutcome());
    }

private:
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
