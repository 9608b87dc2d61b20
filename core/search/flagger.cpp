#include "core/search/flagger.h"

#include "core/windows.h"

#include <algorithm>

namespace seqtrawl {
namespace {

/// The credit that a probe starts with, in text positions of the full scan, so that one dense repeat does not end it.
constexpr double kFirstCreditResidues = 50'000;

} // namespace

/// One text's flags.
class Flagger::Pass {
public:
    Pass(Flagger &flagger, const ScanText &text, std::span<const Probe> probes, const std::stop_token &stop)
        : flagger(flagger), panel(flagger.panel), strategy(flagger.strategyFor(probes)), text(text), probes(probes),
          stop(stop), spent(probes.size()) {
        queries.reserve(probes.size());
        for (size_t p = 0; p < probes.size(); ++p) {
            queries.push_back(panel.scanQuery(probes[p]));
            methods.push_back(flagger.credits[p] < 0 ? strategy->choices[p].unpruned : strategy->choices[p].method);
        }
    }

    std::vector<Stretch> run() {
        findPieces();
        scan();
        std::vector<Stretch> merged = mergeStretches(std::move(found), text.parts), result;
        for (auto next = merged.begin(); next != merged.end();) {
            const auto first = next;
            next = std::find_if(first, merged.end(), [&](const Stretch &s) { return s.query != first->query; });
            const std::vector<Stretch> own = lookAgain({first, next});
            result.insert(result.end(), own.begin(), own.end());
        }
        settleAccounts();
        return result;
    }

private:
    [[nodiscard]] bool pruned(size_t p) const { return methods[p] != strategy->choices[p].unpruned; }
    [[nodiscard]] double unprunedSeconds(size_t p) const {
        return strategy->choices[p].unprunedSeconds * double(text.codes.size());
    }

    void findPieces() {
        if (!strategy->index || std::find(methods.begin(), methods.end(), Method::Pieces) == methods.end())
            return;
        const StageTimer timer(flagger.stats, Stage::Prune);
        std::vector<int64_t> granted(probes.size(), -1);
        for (size_t p = 0; p < probes.size(); ++p) {
            if (methods[p] == Method::Pieces)
                granted[p] = int64_t(unprunedSeconds(p) / Costs::kPiece) + 64;
        }
        std::vector<int64_t> left = granted;
        found = strategy->index->find(text.codes, queries, left, stop);
        std::erase_if(found, [&](const Stretch &stretch) { return left[stretch.query] < 0; });
        for (size_t p = 0; p < probes.size(); ++p) {
            spent[p] = double(granted[p] - left[p]) * Costs::kPiece;
            if (methods[p] == Method::Pieces && left[p] < 0)
                methods[p] = strategy->choices[p].unpruned;
        }
    }

    void scan() {
        std::vector<Query> scans;
        std::vector<CountQuery> counts;
        std::vector<int32_t> scanned, counted;
        for (int32_t p = 0; p < std::ssize(probes); ++p) {
            const Interval rows = strategy->choices[p].rows;
            if (methods[p] == Method::Pieces || queries[p].slack() < 0)
                continue;
            if (methods[p] == Method::Count) {
                counts.push_back(CountQuery::of(queries[p], rows, panel.settings().maxEdits.has_value()));
                counted.push_back(p);
                continue;
            }
            std::optional<Query> query = panel.localBound(probes[p]);
            if (query && methods[p] == Method::Block)
                query = blockOf(*query, rows);
            if (query) {
                scans.push_back(*query);
                scanned.push_back(p);
                flagger.stats.cells += query->rows() * std::ssize(text.codes);
            } else {
                found.push_back({p, {0, std::ssize(text.codes)}});
            }
        }
        if (scans.empty() && counts.empty())
            return;
        std::vector<Stretch> byScan, byCount;
        flagger.engines.use(stop, [&](Engine &engine) {
            const StageTimer timer(flagger.stats, Stage::Scan);
            engine.load(text);
            byScan = scans.empty() ? std::vector<Stretch>() : engine.scan(scans, stop);
            byCount = counts.empty() ? std::vector<Stretch>() : engine.count(counts, stop);
        });
        for (const auto &[index, range] : byScan)
            addWidened(found, scanned[index], range, text.parts);
        for (const auto &[index, range] : byCount)
            addWidened(found, counted[index], range, text.parts);
    }

    /// Widens within the parts that the flag touches, so that a short record's neighbours are left alone.
    void addWidened(std::vector<Stretch> &stretches, int32_t probe, Interval flagged,
                    std::span<const Interval> parts) const {
        const size_t first = partContaining(parts, flagged.begin), last = partContaining(parts, flagged.end - 1);
        if (first == parts.size())
            return;
        const Interval wide = widened(flagged, queries[probe].span());
        stretches.push_back({probe,
                             {std::max(wide.begin, parts[first].begin),
                              std::min(wide.end, parts[std::min(last, parts.size() - 1)].end)}});
    }

    /// Scans all rows over what pruning has flagged, where that costs less than resolving it.
    std::vector<Stretch> lookAgain(std::span<const Stretch> stretches) {
        const int32_t p = stretches.front().query;
        if (!pruned(p))
            return {stretches.begin(), stretches.end()};
        std::vector<Interval> suspects;
        for (const Stretch &stretch : stretches)
            suspects.push_back(stretch.range);
        const std::optional<Query> bound = panel.localBound(probes[p]);
        if (queries[p].rows() <= kRowsResolvedAtOnce || !bound || !flagger.plan.host) {
            // Pieces have been checked, so what they flag would have been resolved anyway.
            spent[p] += methods[p] == Method::Pieces
                            ? 0
                            : flagger.plan.costs.followUp(queries[p]) * double(totalLength(suspects));
            return {stretches.begin(), stretches.end()};
        }
        spent[p] += flagger.plan.costs.hostCell * double(queries[p].rows() * totalLength(suspects));
        const StageTimer timer(flagger.stats, Stage::Prune);
        const std::unique_ptr<Engine> host = flagger.plan.host->open(0, flagger.plan.shape);
        host->load({text.codes, suspects});
        std::vector<Stretch> confirmed;
        for (const Stretch &stretch : host->scan({&*bound, 1}, stop))
            addWidened(confirmed, p, stretch.range, suspects);
        return mergeStretches(std::move(confirmed), suspects);
    }

    void settleAccounts() {
        for (size_t p = 0; p < probes.size(); ++p) {
            const double scanSeconds = methods[p] == Method::Pieces ? 0
                                       : pruned(p) ? strategy->choices[p].seconds * double(text.codes.size())
                                                   : unprunedSeconds(p);
            const double saved = unprunedSeconds(p) - scanSeconds - spent[p];
            if (const double before = flagger.credits[p].fetch_add(saved); before >= 0 && before + saved < 0)
                ++flagger.stats.unprunedAgain;
        }
    }

    Flagger &flagger;
    const Panel &panel;
    const std::shared_ptr<const Strategy> strategy;
    const ScanText &text;
    const std::span<const Probe> probes;
    const std::stop_token &stop;
    std::vector<Query> queries;
    std::vector<Method> methods;
    std::vector<double> spent; ///< Seconds, beyond the scans.
    std::vector<Stretch> found;
};

Flagger::Flagger(const Panel &panel, const SearchPlan &plan, EnginePool &engines, SearchStats &stats)
    : panel(panel), plan(plan), engines(engines), stats(stats), strategy(plan.strategy),
      credits(strategy->choices.size()) {
    for (size_t p = 0; p < credits.size(); ++p)
        credits[p] = kFirstCreditResidues * strategy->choices[p].unprunedSeconds;
}

std::shared_ptr<const Strategy> Flagger::strategyFor(std::span<const Probe> probes) {
    const std::lock_guard lock(mutex);
    // With --top the thresholds rise, and with them what can be pruned. Each part may only use a strategy that was
    // made for thresholds no higher than its own.
    if (!panel.settings().top)
        return strategy;
    const auto notAbove = [](const Probe &a, const Probe &b) { return a.threshold <= b.threshold; };
    if (!std::equal(chosenFor.begin(), chosenFor.end(), probes.begin(), notAbove))
        return plan.strategy;
    if (stats.targetBases > 4 * basesWhenChosen) {
        basesWhenChosen = stats.targetBases;
        chosenFor.assign(probes.begin(), probes.end());
        strategy = std::make_shared<Strategy>(panel, probes, plan.costs, plan.prune);
    }
    return strategy;
}

std::vector<Stretch> Flagger::flag(const ScanText &text, std::span<const Probe> probes, const std::stop_token &stop) {
    return Pass(*this, text, probes, stop).run();
}

} // namespace seqtrawl
