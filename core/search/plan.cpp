#include "core/search/plan.h"

#include "core/machine.h"
#include "core/search/batch_text.h"
#include "core/search/memory_plan.h"

#include <algorithm>

namespace seqtrawl {
namespace {

/// With three streams on a GPU, one can copy and one can return its flags while the third computes.
constexpr int kEnginesPerGpu = 3;
/// What a pipe is taken to hold: a few bacterial genomes.
constexpr int64_t kBasesOfPipe = 16'000'000;
/// For a back end that does not say how fast it is.
constexpr double kScalarCellsPerSecond = 0.5e9;

ScanShape shapeOf(const Panel &panel) {
    ScanShape shape{panel.scoring().alphabet, 0, 0};
    for (const Probe &probe : panel.probes()) {
        const Query query = panel.scanQuery(probe);
        ++shape.queries;
        shape.rows += query.rows();
        shape.longestQuery = std::max(shape.longestQuery, query.rows());
        shape.longestSpan = std::max(shape.longestSpan, query.span());
    }
    return shape;
}

class Planner {
public:
    Planner(const Panel &panel, std::optional<int64_t> targetBases, const BackendList &backends, const RunSettings &run)
        : panel(panel), backends(backends), run(run) {
        if (const auto &region = panel.settings().region; region && region->begin < region->end)
            targetBases = region->end - region->begin;
        base.targetBases = targetBases;
        base.threads = run.threads.value_or(usableCores());
        base.prune = run.prune;
        base.shape = shapeOf(panel);
        for (const auto &backend : backends) {
            if (!backend->traits().usesGpu && speedOf(*backend) > (base.host ? speedOf(*base.host) : 0))
                base.host = backend;
        }
    }

    [[nodiscard]] SearchPlan plan() const {
        if (run.backend == "auto")
            return automatic();
        for (const auto &backend : backends) {
            if (backend->name() == run.backend)
                return completed(drafted(backend), Message("it was asked for"));
        }
        throw Error("there is no back end called '%1'", run.backend).usage("backend");
    }

private:
    /// What `seqtrawl devices --bench` measured, or else what the back end expects.
    [[nodiscard]] double speedOf(const Backend &backend) const {
        const auto measured = run.measuredCellsPerSecond.find(backend.name());
        const double expected = backend.traits().cellsPerSecond;
        return expected > 0 && measured != run.measuredCellsPerSecond.end() ? measured->second : expected;
    }

    /// With its pruning chosen, and nothing probed yet.
    [[nodiscard]] SearchPlan drafted(const std::shared_ptr<const Backend> &backend) const {
        SearchPlan plan = base;
        const BackendTraits traits = backend->traits();
        plan.placement.backend = backend;
        // The workers share a GPU, so to each it is that much slower.
        plan.costs = {(traits.usesGpu ? plan.threads : 1) / std::max(speedOf(*backend), kScalarCellsPerSecond),
                      1 / (plan.host ? speedOf(*plan.host) : kScalarCellsPerSecond), traits.counts, traits.usesGpu};
        plan.strategy = std::make_shared<Strategy>(panel, panel.probes(), plan.costs, run.prune);
        return plan;
    }

    [[nodiscard]] double secondsOf(const SearchPlan &plan) const {
        const auto residues = double(plan.targetBases.value_or(kBasesOfPipe) * BatchText::codesPerBase(panel));
        return plan.placement.backend->traits().startupSeconds + residues * plan.strategy->seconds / plan.threads;
    }

    [[nodiscard]] SearchPlan completed(SearchPlan plan, Message reason) const {
        const auto backend = plan.placement.backend;
        plan.placement = placeOn(backend, run);
        std::vector<int> &devices = plan.placement.devices;
        const std::vector<int> chosen = devices;
        for (int engine = 1; engine < (plan.onGpu() ? kEnginesPerGpu : plan.threads); ++engine)
            devices.insert(devices.end(), chosen.begin(), chosen.end());
        plan.placement.reason = std::move(reason);
        if (plan.onGpu() && plan.host && plan.strategy->backendSeconds == 0) {
            devices.clear();
            plan.placement.reason = Message("%1, but pruning leaves it nothing to scan", plan.placement.reason);
        }
        plan.fallsBack = run.backend == "auto" && plan.host && plan.host != backend;
        plan.shape.traces = backend->traits().traces && panel.settings().alignment &&
                            plan.strategy->backendSeconds > 0 && !panel.settings().maxMismatches;
        fitMemory(plan, panel, run);
        return plan;
    }

    /// Takes what should finish first, start-up included. A GPU that would lose anyway is never probed.
    [[nodiscard]] SearchPlan automatic() const {
        if (!base.host)
            throw Error("no back end can run on the CPU; choose one with --backend").usage("backend");
        const SearchPlan onHost = drafted(base.host);
        std::vector<SearchPlan> faster;
        for (const auto &backend : backends) {
            const BackendTraits traits = backend->traits();
            if (traits.usesGpu && speedOf(*backend) > 0 && traits.startupSeconds < secondsOf(onHost)) {
                if (SearchPlan plan = drafted(backend); secondsOf(plan) < secondsOf(onHost))
                    faster.push_back(std::move(plan));
            }
        }
        std::stable_sort(faster.begin(), faster.end(),
                         [&](const auto &a, const auto &b) { return secondsOf(a) < secondsOf(b); });
        std::optional<Message> obstacle;
        for (const SearchPlan &plan : faster) {
            try {
                return completed(plan, Message("the job repays the GPU's start-up"));
            } catch (const Error &error) {
                if (error.kind == Error::Kind::Usage)
                    throw;
                obstacle = obstacle.value_or(error.message);
            }
        }
        return completed(onHost, obstacle.value_or(Message("the job would not repay a GPU's start-up")));
    }

    const Panel &panel;
    const BackendList &backends;
    const RunSettings &run;
    SearchPlan base;
};

} // namespace

SearchPlan planSearch(const Panel &panel, std::optional<int64_t> targetBases, const BackendList &backends,
                      const RunSettings &run) {
    return Planner(panel, targetBases, backends, run).plan();
}

} // namespace seqtrawl
