#include "core/search/collector.h"

#include <algorithm>

namespace seqtrawl {
namespace {

/// Takes a range that starts beyond a circular record's end back into the record.
void wrapRange(Interval &range, int64_t length) {
    const int64_t laps = range.begin / length * length;
    range = {range.begin - laps, range.end - laps};
}

} // namespace

Collector::Collector(const Panel &panel, RecordDetail detail, TopHits *top, HitTracer &tracer, SearchStats &stats,
                     std::stop_token stop)
    : panel(panel), detail(detail), top(top), tracer(tracer), stats(stats), stop(std::move(stop)) {}

std::vector<RecordHits> Collector::add(std::span<const Part> parts, std::vector<PartFindings> findings) {
    std::vector<RecordHits> ready;
    auto found = findings.begin();
    for (int32_t p = 0; p < std::ssize(parts); ++p) {
        const Part &part = parts[p];
        if (found != findings.end() && found->part == p) {
            stats.dropped += found->dropped;
            keep(std::move(found->hits), part);
            for (OpenCandidate &entry : found->open) {
                firstOpen = std::min(firstOpen, entry.candidate.range.begin);
                open.push_back(std::move(entry));
            }
            ++found;
        }
        // A repeat can keep a long chain of ties open. Waiting until it has doubled keeps the work linear.
        if (!open.empty() && (part.last || open.size() >= 2 * openWhenSettled || open.size() < 256))
            settle(part);
        release(part, ready);
    }
    return ready;
}

void Collector::settle(const Part &part) {
    const bool periodic = part.target.periodic;
    const int64_t period = periodic && part.last ? part.target.record->length : 0;
    // The letters after a periodic target's end, which come last, reach as far as twice the overlap from its start.
    const Interval settled = part.last ? kEverywhere
                                       : Interval{periodic ? 2 * panel.overlapBases() : kEverywhere.begin,
                                                  settledRange(part, panel.overlapBases()).end};
    const auto groupOf = [](const OpenCandidate &entry) { return std::pair(entry.pattern, entry.strand); };
    std::stable_sort(open.begin(), open.end(), [&](const auto &a, const auto &b) { return groupOf(a) < groupOf(b); });

    std::vector<Hit> hits;
    std::vector<OpenCandidate> stillOpen;
    firstOpen = kEverywhere.end;
    for (auto entry = open.begin(); entry != open.end();) {
        std::vector<Candidate> group;
        for (auto member = entry; member != open.end() && groupOf(*member) == groupOf(*entry); ++member) {
            group.push_back(member->candidate);
            if (period)
                wrapRange(group.back().range, period);
        }
        for (const Verdict verdict : judge(group, panel.settings().filter, entry->strand, settled, period)) {
            if (verdict == Verdict::Kept) {
                hits.push_back(
                    makeHit(entry->pattern, entry->strand, entry->candidate, {entry->lettersBegin, *entry->letters}));
            } else if (verdict == Verdict::Open) {
                firstOpen = std::min(firstOpen, entry->candidate.range.begin);
                stillOpen.push_back(std::move(*entry));
            } else {
                ++stats.dropped;
            }
            ++entry;
        }
    }
    open = std::move(stillOpen);
    openWhenSettled = open.size();
    std::sort(hits.begin(), hits.end(), comesBefore);
    std::vector<Hit *> untraced;
    if (!top)
        listHits(hits, untraced);
    tracer.trace(untraced, stop);
    keep(std::move(hits), part);
}

void Collector::keep(std::vector<Hit> hits, const Part &part) {
    if (top && !part.last && part.target.record->circular) {
        // Until the length is known, only a hit that is surely before the origin has its final position.
        const int64_t surelyBefore = panel.settings().region ? 0 : part.owned.end - panel.overlapBases();
        const auto rest =
            std::partition_point(hits.begin(), hits.end(), [=](const Hit &h) { return h.range.begin < surelyBefore; });
        for (auto hit = hits.begin(); hit != rest; ++hit)
            top->add(part.target.record, part.target.index, std::move(*hit));
        hits.erase(hits.begin(), rest);
    }
    if (hits.empty())
        return;
    const auto untouched = std::upper_bound(held.begin(), held.end(), hits.front(), comesBefore) - held.begin();
    const auto added = held.insert(held.end(), std::move_iterator(hits.begin()), std::move_iterator(hits.end()));
    std::inplace_merge(held.begin() + untouched, added, held.end(), comesBefore);
}

void Collector::release(const Part &part, std::vector<RecordHits> &ready) {
    const TargetStream::Target &target = part.target;
    const bool circular = target.record->circular, everyRecord = detail != RecordDetail::Name;
    auto end = held.end();
    if (!part.last) {
        if (circular || (everyRecord && !top))
            return;
        const int64_t frontier = std::min(firstOpen, settledRange(part, panel.overlapBases()).end);
        end = std::partition_point(held.begin(), end, [=](const Hit &hit) { return hit.range.begin < frontier; });
    } else if (circular) {
        for (Hit &hit : held)
            wrapRange(hit.range, target.record->length);
        std::stable_sort(held.begin(), held.end(), comesBefore);
    }
    if (top) {
        for (auto hit = held.begin(); hit != end; ++hit)
            top->add(target.record, target.index, std::move(*hit));
        if (everyRecord && part.last)
            finishedRecords.push_back({target.record, target.index});
    } else if (everyRecord || end != held.begin()) {
        if (ready.empty() || ready.back().recordIndex != target.index)
            ready.push_back({target.record, target.index});
        ready.back().hits.insert(ready.back().hits.end(), std::move_iterator(held.begin()), std::move_iterator(end));
    }
    held.erase(held.begin(), end);
}

std::vector<RecordHits> Collector::finish() {
    if (!top)
        return {};
    std::vector<RecordHits> winners = top->take();
    std::vector<Hit *> untraced;
    for (RecordHits &record : winners)
        listHits(record.hits, untraced);
    tracer.trace(untraced, stop);
    if (detail == RecordDetail::Name)
        return winners;
    auto record = finishedRecords.begin();
    for (RecordHits &winner : winners) {
        while (record->recordIndex != winner.recordIndex)
            ++record;
        record->hits = std::move(winner.hits);
    }
    return std::move(finishedRecords);
}

} // namespace seqtrawl
