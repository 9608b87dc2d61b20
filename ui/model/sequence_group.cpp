#include "ui/model/sequence_group.h"

#include "core/multiple_alignment.h"
#include "core/read_path.h"
#include "io/text.h"
#include "ui/text.h"

#include <numeric>

namespace seqtrawl::ui {
namespace {

/// Fewer cannot outvote an error.
constexpr size_t kQuorum = 3;

/// Without `range`, each read's whole mapping.
SequenceGroup groupOf(const ReadSetPtr &reads, std::vector<int> places, std::optional<Interval> range, bool windowed) {
    SequenceGroup group{.size = places.size()};
    for (size_t i = 0; windowed && i < places.size(); ++i) {
        const Interval own = reads->places()[places[i]].range, limit = range.value_or(own);
        group.ranges.push_back({std::max(own.begin, limit.begin), std::min(own.end, limit.end)});
    }
    group.member = [reads, range, held = std::make_shared<std::vector<int>>(std::move(places))](
                       size_t index, std::optional<Interval> window) {
        const ReadPlace &place = reads->places()[(*held)[index]];
        const Record &read = place.placed->read;
        return place.mapping && !read.residues.empty()
                   ? pieceOf(read, *place.mapping, window.value_or(range.value_or(place.range)))
                   : read;
    };
    return group;
}

SequenceGroup called(SequenceGroup group, QString label, std::string name) {
    group.label = std::move(label);
    group.name = std::move(name);
    return group;
}

/// Windows of about 500 bases over all that `ranges`, which are sorted by begin, cover.
std::vector<Interval> windowsOver(const std::vector<Interval> &ranges) {
    constexpr int64_t kWindowBases = 500;
    std::vector<Interval> islands, windows;
    for (const Interval range : ranges) {
        if (islands.empty() || islands.back().end <= range.begin)
            islands.push_back(range);
        islands.back().end = std::max(islands.back().end, range.end);
    }
    for (const Interval island : islands)
        for (int64_t i = 0, count = (island.length() + kWindowBases - 1) / kWindowBases; i < count; ++i)
            windows.push_back(
                {island.begin + island.length() * i / count, island.begin + island.length() * (i + 1) / count});
    return windows;
}

std::vector<SequenceGroup::Part> windowedParts(const std::vector<Interval> &ranges) {
    std::vector<SequenceGroup::Part> parts;
    std::vector<size_t> overlapping;
    size_t next = 0;
    for (const Interval window : windowsOver(ranges)) {
        for (; next < ranges.size() && ranges[next].begin < window.end; ++next)
            overlapping.push_back(next);
        std::erase_if(overlapping, [&](size_t i) { return ranges[i].end <= window.begin; });
        std::vector<size_t> spanning = overlapping;
        std::erase_if(spanning, [&](size_t i) { return !ranges[i].contains(window); });
        const bool ragged = spanning.size() < std::min(std::max(kQuorum, overlapping.size() / 2), overlapping.size());
        parts.push_back({ragged ? overlapping : spanning, window, ragged});
    }
    return parts;
}

} // namespace

SequenceGroup SequenceGroup::ofHits(const SearchPtr &search, std::vector<HitRef> hits) {
    const auto refs = std::make_shared<const std::vector<HitRef>>(std::move(hits));
    const auto member = [search, refs](size_t index, std::optional<Interval>) {
        const Hit &hit = *(*refs)[index].hit;
        const Record &target = *search->request.targets[(*refs)[index].target]->record;
        return Record{.name = placeName(target, hit.range, hit.strand),
                      .alphabet = target.alphabet,
                      .length = std::ssize(hit.site),
                      .residues = hit.site};
    };
    return {tr("%Ln selected hit(s)", nullptr, int(refs->size())), "consensus_of_hits", refs->size(), member};
}

SequenceGroup SequenceGroup::ofReads(const ReadSetPtr &reads, std::vector<int> places) {
    // Places are sorted by target, and those of none come last.
    const ReadPlace &first = reads->places()[places.front()], &last = reads->places()[places.back()];
    const QString label = tr("%Ln selected read(s)", nullptr, int(places.size()));
    return called(groupOf(reads, std::move(places), {}, last.mapping && first.target == last.target), label,
                  "consensus_of_reads");
}

std::vector<SequenceGroup> SequenceGroup::ofRange(const Project &project, const SequencePtr &sequence, Interval range) {
    range.end = std::min(range.end, sequence->record->length);
    const QString where = Text::range(range, sequence->record->length);
    const std::string name =
        "consensus_" + asWord(sequence->record->name) + ':' + QString(where).remove(u',').toStdString();
    std::vector<SequenceGroup> groups;
    for (const ReadSetPtr &reads : project.shownReadsOn(*sequence)) {

        std::vector<int> spanning, overlapping;
        for (const ReadPlace &place : reads->pileOn(*sequence)->places) {
            if (place.covers && place.range.overlaps(range))
                overlapping.push_back(reads->indexOf(place));
            if (place.covers && place.range.contains(range))
                spanning.push_back(reads->indexOf(place));
        }
        const size_t all = overlapping.size(), whole = spanning.size(), first = groups.size();
        if (whole > 0)
            groups.push_back(
                called(groupOf(reads, std::move(spanning), range, false),
                       tr("%Ln read(s) of %1 that span %2", nullptr, int(whole)).arg(reads->source.name, where), name));
        if (all > whole)
            groups.insert(
                whole < std::max(kQuorum, all / 2) ? groups.begin() + ptrdiff_t(first) : groups.end(),
                called(groupOf(reads, std::move(overlapping), range, true),
                       tr("%Ln read(s) of %1 that overlap %2", nullptr, int(all)).arg(reads->source.name, where),
                       name));
    }
    return groups;
}

std::vector<SequenceGroup::Part> SequenceGroup::parts(size_t most) const {
    std::vector<Part> all = windowedParts(ranges);
    if (all.empty()) {
        all.push_back({std::vector<size_t>(size)});
        std::iota(all.front().members.begin(), all.front().members.end(), 0);
    }
    for (Part &part : all) {
        const size_t count = std::min(part.members.size(), most);
        for (size_t i = 0; i < count; ++i)
            part.members[i] = part.members[i * part.members.size() / count];
        part.members.resize(count);
    }
    return all;
}

std::vector<RecordPtr> SequenceGroup::cut(Part &part) const {
    std::vector<RecordPtr> records;
    for (const size_t index : std::exchange(part.members, {})) {
        if (Record record = member(index, part.window); !record.residues.empty()) {
            records.push_back(std::make_shared<const Record>(std::move(record)));
            part.members.push_back(index);
        }
    }
    return records;
}

} // namespace seqtrawl::ui
