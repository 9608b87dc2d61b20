#include "core/search/plan.h"

#include "core/machine.h"
#include "core/search/batch_text.h"
#include "core/search/memory_plan.h"

#include <algorithm>
#include <numeric>

namespace seqtrawl {
namespace {

/// With three streams on a GPU, one can copy and one can return its flags while the third computes.
constexpr int kEnginesPerGpu = 3;
/// What a pipe is taken to hold: a few bacterial genomes.
constexpr int64_t kBasesOfPipe = 16'000'000;
/// For a back end that does not say how fast it is.
constexpr double kScalarCellsPerSecond = 0.5e9;

std::vector<int> chooseDevices(const Backend &backend, const std::vector<Device> &devices, const RunSettings &run) {
    const bool onGpu = backend.traits().usesGpu;
    if (onGpu && !run.devices.empty())
        return run.devices;
    const auto rank = [&](int index) { return devices[index].problem ? 2 : devices[index].isGpu ? 0 : 1; };
    std::vector<int> chosen(devices.size());
    std::iota(chosen.begin(), chosen.end(), 0);
    std::stable_sort(chosen.begin(), chosen.end(), [&](int a, int b) { return rank(a) < rank(b); });
    std::erase_if(chosen, [&, best = chosen.at(0)](int index) {
        return onGpu && run.allDevices ? rank(index) != rank(best) : index != best;
    });
    return chosen;
}

/// Probes the back end's devices, and throws if those wanted cannot be used.
Placement placeOn(const std::shared_ptr<const Backend> &backend, const RunSettings &run, int threads) {
    const std::vector<Device> devices = backend->devices();
    const std::vector<int> chosen = chooseDevices(*backend, devices, run);
    const bool onGpu = backend->traits().usesGpu;
    Placement placement{backend};
    for (const int index : chosen) {
        const bool listed = index < std::ssize(devices);
        if (const auto &problem = devices[listed ? index : 0].problem)
            throw Error("the %1 back end cannot run: %2; use --backend cpu", backend->name(), *problem)
                .about("backend");
        if (!listed)
            throw Error("--device cannot be %1; the %2 back end has the devices 0 to %3", index, backend->name(),
                        devices.size() - 1)
                .usage("device");
        if (run.backend == "auto" && onGpu && !devices[index].isGpu)
            throw Error("the %1 back end has only the CPU", backend->name());
        placement.deviceName += (placement.deviceName.empty() ? "" : ", ") + devices[index].name;
    }
    for (int engine = 0; engine < (onGpu ? kEnginesPerGpu : threads); ++engine)
        placement.devices.insert(placement.devices.end(), chosen.begin(), chosen.end());
    return placement;
}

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
                      1 / (plan.host ? speedOf(*plan.host) : kScalarCellsPerSecond), traits.counts};
        plan.strategy = std::make_shared<Strategy>(panel, panel.probes(), plan.costs, run.prune);
        return plan;
    }

    [[nodiscard]] double secondsOf(const SearchPlan &plan) const {
        const auto residues = double(plan.targetBases.value_or(kBasesOfPipe) * BatchText::codesPerBase(panel));
        return plan.placement.backend->traits().startupSeconds + residues * plan.strategy->seconds / plan.threads;
    }

    [[nodiscard]] SearchPlan completed(SearchPlan plan, Message reason) const {
        const auto backend = plan.placement.backend;
        plan.placement = placeOn(backend, run, plan.threads);
        plan.placement.reason = std::move(reason);
        if (backend->traits().usesGpu && plan.host && plan.strategy->backendSeconds == 0) {
            plan.placement.devices.clear();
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
                const Backend &backend = *plan.placement.backend;
                const int64_t runtime = backend.traits().startupRamBytes + backend.traits().workingRamBytes;
                if (runtime + kGpuSearchBytes > (run.memoryBytes ? *run.memoryBytes - residentBytes() : freeRamBytes()))
                    throw Error("the runtime of %1 takes %2 of RAM, too much for the limit", backend.name(),
                                mebibytes(runtime));
                return completed(plan, Message("the job repays the GPU's start-up"));
            } catch (const Error &error) {
                if (error.kind == Error::Kind::Usage)
                    throw;
                obstacle = obstacle.value_or(error.message);
            }
        }
        return completed(onHost, obstacle.value_or(Message("the job would not repay a GPU's start-up")));
    }

    /// Room for the search itself beside a runtime, which cannot be unloaded once it has been probed.
    static constexpr int64_t kGpuSearchBytes = 32 * kMiB;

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
