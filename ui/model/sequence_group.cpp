#include "ui/model/sequence_group.h"

#include "core/multiple_alignment.h"
#include "io/text.h"
#include "ui/model/read_path.h"
#include "ui/text.h"

namespace seqtrawl::ui {
namespace {

/// Without `range`, each read's whole mapping.
auto memberOf(const ReadSetPtr &reads, std::vector<int> places, std::optional<Interval> range) {
    return [reads, range, places = std::make_shared<std::vector<int>>(std::move(places))](size_t index) {
        const ReadPlace &place = reads->places()[(*places)[index]];
        const Record &read = place.placed->read;
        return place.mapping && !read.residues.empty() ? pieceOf(read, *place.mapping, range.value_or(place.range))
                                                       : read;
    };
}

} // namespace

SequenceGroup SequenceGroup::ofHits(const SearchPtr &search, std::vector<HitRef> hits) {
    const auto refs = std::make_shared<const std::vector<HitRef>>(std::move(hits));
    const auto member = [search, refs](size_t index) {
        const Hit &hit = *(*refs)[index].hit;
        const Record &target = *search->request.targets[(*refs)[index].target]->record;
        return Record{.name = placeName(target, hit.range, hit.strand),
                      .alphabet = target.alphabet,
                      .length = std::ssize(hit.site),
                      .residues = hit.site};
    };
    return {tr("%Ln selected hit(s)", nullptr, int(refs->size())), "consensus_of_hits", false, refs->size(), member};
}

SequenceGroup SequenceGroup::ofReads(const ReadSetPtr &reads, std::vector<int> places) {
    int64_t shortest = INT64_MAX, longest = 0;
    Interval shared{0, INT64_MAX};
    for (const int index : places) {
        const ReadPlace &place = reads->places()[index];
        const int64_t length = place.mapping ? place.range.length() : place.placed->read.length;
        shortest = std::min(shortest, length);
        longest = std::max(longest, length);
        if (place.mapping)
            shared = {std::max(shared.begin, place.range.begin), std::min(shared.end, place.range.end)};
    }
    return {tr("%Ln selected read(s)", nullptr, int(places.size())), "consensus_of_reads",
            std::min(shortest, shared.length()) < longest - longest / 10, places.size(),
            memberOf(reads, std::move(places), {})};
}

std::vector<SequenceGroup> SequenceGroup::ofRange(const Project &project, const SequencePtr &sequence, Interval range) {
    range.end = std::min(range.end, sequence->record->length);
    const QString where = Text::range(range, sequence->record->length);
    const std::string name =
        "consensus_" + asWord(sequence->record->name) + ':' + QString(where).remove(u',').toStdString();
    std::vector<SequenceGroup> groups;
    for (auto set = project.readSets().rbegin(); set != project.readSets().rend(); ++set) {
        const ReadSetPtr &reads = *set;
        const ReadSet::Pile *pile = reads->shown ? reads->pileOn(*sequence) : nullptr;
        std::vector<int> spanning, overlapping;
        for (const ReadPlace &place : pile ? pile->places : std::span<const ReadPlace>()) {
            if (place.covers && place.range.overlaps(range))
                overlapping.push_back(reads->indexOf(place));
            if (place.covers && place.range.contains(range))
                spanning.push_back(reads->indexOf(place));
        }
        const int all = int(overlapping.size()), whole = int(spanning.size());
        const size_t first = groups.size();
        if (whole > 0)
            groups.push_back({tr("%Ln read(s) of %1 that span %2", nullptr, whole).arg(reads->source.name, where), name,
                              false, size_t(whole), memberOf(reads, std::move(spanning), range)});
        // Fewer than three cannot outvote an error.
        if (all > whole)
            groups.insert(whole < 3 ? groups.begin() + first : groups.end(),
                          {tr("%Ln read(s) of %1 that overlap %2", nullptr, all).arg(reads->source.name, where), name,
                           true, size_t(all), memberOf(reads, std::move(overlapping), range)});
    }
    return groups;
}

std::vector<RecordPtr> SequenceGroup::records(size_t most) const {
    std::vector<RecordPtr> taken;
    for (size_t i = 0, count = std::min(size, most); i < count; ++i)
        if (Record record = member(i * size / count); !record.residues.empty())
            taken.push_back(std::make_shared<const Record>(std::move(record)));
    return taken;
}

} // namespace seqtrawl::ui
