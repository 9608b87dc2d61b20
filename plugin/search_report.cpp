#include "plugin/search_report.h"

#include "core/search/batch_text.h"
#include "core/windows.h"

#include <fmt/core.h>

namespace seqtrawl {

std::vector<TaskPlan::Fact> describeSearchPlan(const Search &search) {
    const SearchPlan &plan = search.plan();
    const int64_t partBases = plan.limits.partBases;
    return {
        {"threshold", search.panel().describeThreshold()},
        {"pruning", plan.strategy->describe()},
        {"parts", plan.targetBases
                      ? Message("about %1, of up to %2 letters", divideUp(*plan.targetBases + 1, partBases), partBases)
                      : Message("of up to %1 letters", partBases)},
        {"overlap", Message("%1 letters", plan.limits.overlapBases)},
    };
}

std::vector<Message> describeSearchStats(const Search &search, double seconds) {
    const SearchPlan &plan = search.plan();
    const SearchStats &stats = search.stats();
    const auto timeOf = [&](Stage stage) { return fmt::format("{:.3f}", stats.seconds[size_t(stage)].load()); };
    const auto gcups = [](double cells, double time) {
        return fmt::format("{:.1f}", time > 0 ? cells / time / 1e9 : 0);
    };
    const auto codesPerBase = double(BatchText::codesPerBase(search.panel()));
    return {
        Message("pruning: %1; given up for %2", plan.strategy->describe(), stats.unprunedAgain.load()),
        Message("searched: %1 letters in %2 parts and %3 batches, in %4 s", stats.targetBases.load(),
                stats.parts.load(), stats.batches.load(), fmt::format("{:.3f}", seconds)),
        Message("seconds, summed over threads: start %1, read %2, encode %3, prune %4, scan %5, resolve %6, trace %7, "
                "write %8",
                timeOf(Stage::Start), timeOf(Stage::Read), timeOf(Stage::Encode), timeOf(Stage::Prune),
                timeOf(Stage::Scan), timeOf(Stage::Resolve), timeOf(Stage::Trace), timeOf(Stage::Publish)),
        Message("GCUPS: %1 scored; a full scan in the same time would need %2", gcups(double(stats.cells), seconds),
                gcups(double(stats.targetBases) * codesPerBase * double(plan.shape.rows), seconds)),
        Message("hits: %1, of which %2 were traced on the device", stats.hits.load(), stats.tracedOnDevice.load()),
        Message("GPU memory: %1 estimated, %2 used", mebibytes(plan.memory.gpuBytes), mebibytes(stats.gpuBytes)),
    };
}

} // namespace seqtrawl
