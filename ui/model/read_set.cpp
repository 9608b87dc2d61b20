#include "ui/model/read_set.h"

#include "core/error.h"
#include "core/read_path.h"
#include "io/text.h"
#include "ui/text.h"

#include <QThreadPool>

#include <algorithm>
#include <limits>

namespace seqtrawl::ui {
namespace {

std::vector<std::vector<const ReadPlace *>> rowsOf(std::span<const ReadPlace> places) {
    std::vector<std::vector<const ReadPlace *>> rows;
    std::vector<int64_t> freeFrom;
    for (const ReadPlace &place : places) {
        const size_t row =
            std::find_if(freeFrom.begin(), freeFrom.end(), [&](int64_t free) { return free <= place.range.begin; }) -
            freeFrom.begin();
        if (row == ReadSet::kMostRows)
            continue;
        if (row == rows.size()) {
            rows.emplace_back();
            freeFrom.emplace_back();
        }
        rows[row].push_back(&place);
        // A gap that still shows when the read is small on the screen.
        freeFrom[row] = place.range.end + 2 + place.range.length() / 30;
    }
    return rows;
}

/// A deletion counts as covered, and an intron does not.
Coverage coverageOf(std::span<const ReadPlace> places, const Record &target) {
    std::vector<Interval> covered;
    const auto cover = [&](Interval range) {
        covered.push_back(range);
        if (target.circular && range.end > target.length)
            covered.push_back({range.begin - target.length, range.end - target.length});
    };
    for (const ReadPlace &place : places) {
        if (!place.covers)
            continue;
        int64_t begin = place.range.begin, position = begin;
        for (const auto [operation, length] : place.mapping->alignment.runs) {
            if (operation == 'N')
                cover({std::exchange(begin, position + length), position});
            position += operation == 'I' ? 0 : length;
        }
        cover({begin, place.range.end});
    }
    return Coverage(covered);
}

/// Freeing a million reads would stall the window. The pool is gone once the application closes down.
void freeElsewhere(ReadSet *unused) {
    if (QThreadPool *pool = QThreadPool::globalInstance())
        pool->start([unused] { delete unused; });
    else
        delete unused;
}

} // namespace

ReadSetPtr ReadSet::make(Source source, std::vector<MappingBatch> batches, std::vector<SequencePtr> targets,
                         const std::stop_token &stop) {

    ReadSetPtr set(new ReadSet(std::move(source), std::move(targets)), freeElsewhere);
    for (MappingBatch &batch : batches) {
        throwIfCancelled(stop);
        set->add(std::move(batch));
    }
    set->stack(stop);
    return set;
}

void ReadSet::add(MappingBatch batch) {
    for (MappedRead &placed : batch.reads) {
        if (placed.mappings.empty()) {
            all.push_back({.placed = &placed, .target = std::numeric_limits<int32_t>::max()});
            ++unplacedReads;
        }
        for (Mapping &mapping : placed.mappings) {
            if (!targets.at(mapping.target))
                continue;
            findMismatches(placed.read, mapping, *targets[mapping.target]->record);
            // Of an assigned read's tied places, none is better than another.
            all.push_back({mapping.range, &placed, &mapping, mapping.target,
                           mapping.role != Mapping::Role::Secondary || source.kind == ResultKind::Assignments});
            placedReads += mapping.role == Mapping::Role::Primary;
        }
    }
    results.emplace_back(std::move(batch)); // Moving a vector leaves its elements where they are.
}

void ReadSet::stack(const std::stop_token &stop) {
    std::stable_sort(all.begin(), all.end(), [](const ReadPlace &a, const ReadPlace &b) {
        return std::tie(a.target, a.range.begin) < std::tie(b.target, b.range.begin);
    });
    for (auto first = all.begin(), last = first; first != all.end() && first->mapping; first = last) {
        throwIfCancelled(stop);
        last = std::partition_point(first, all.end(),
                                    [&](const ReadPlace &place) { return place.target == first->target; });
        const std::span<const ReadPlace> places(first, last);
        const Sequence &target = *targets[first->target];
        piles[&target] = {places, rowsOf(places), coverageOf(places, *target.record)};
    }
}

const ReadSet::Pile *ReadSet::pileOn(const Sequence &sequence) const {
    const auto found = piles.find(&sequence);
    return found == piles.end() ? nullptr : &found->second;
}

const Table *ReadSet::counts() const {
    const std::optional<Table> &table = std::get<MappingBatch>(results.back()).counts;
    return table ? &*table : nullptr;
}

QString ReadSet::tally() const {
    QString text =
        unplacedReads == 0
            ? tr("%Ln read(s)", nullptr, int(placedReads))
            : tr("%1 of %Ln read(s) placed", nullptr, int(placedReads + unplacedReads)).arg(Text::number(placedReads));
    for (size_t row = targets.size(); counts() && row < counts()->rows.size(); ++row)
        if (const TableRows::Row cells = counts()->rows[row]; cells[0] == "*below_half" && cells[1] != "0")
            text += "; " + tr("%1 fit too poorly to count").arg(Text::number(parseCount(cells[1]).value_or(0)));
    return text;
}

QString ReadSet::nameOf(Mapping::Role role) {
    return role == Mapping::Role::Primary     ? tr("primary")
           : role == Mapping::Role::Secondary ? tr("secondary")
                                              : tr("supplementary");
}

QString ReadSet::describe(int index) const {
    const Record &read = all[index].placed->read;
    const Mapping &mapping = *all[index].mapping;
    QStringList facts;
    if (mapping.quality != Mapping::kUnknownQuality)
        facts << tr("Quality %1").arg(mapping.quality);
    if (mapping.score)
        facts << tr("Score %1").arg(Text::number(*mapping.score));
    if (const std::optional<double> identity = identityOf(mapping))
        facts << tr("%1% identity").arg(*identity, 0, 'f', 1);
    const QStringList lines = {
        qstring(read.name).left(80),
        Text::place(mapping.range, mapping.strand, *targets[mapping.target]->record) + ", " + nameOf(mapping.role),
        tr("Bases %1 of %2").arg(Text::range(mapping.readRange, read.length), Text::number(read.length)),
        facts.join(", ")};
    return lines.join(u'\n').trimmed();
}

std::vector<SequencePtr> matchTargets(const std::vector<RecordPtr> &targets, const std::vector<SequencePtr> &open) {
    std::multimap<std::string, SequencePtr> unused; // PAF and SAM write a blank in a name as `_`.
    for (const SequencePtr &sequence : open)
        if (sequence->record->alphabet == Alphabet::Dna && sequence->record->length > 0)
            unused.emplace(asWord(sequence->record->name), sequence);
    std::vector<SequencePtr> matched;
    for (const RecordPtr &target : targets) {
        const auto [first, last] = unused.equal_range(asWord(target->name));
        const auto found = std::find_if(first, last, [&](const auto &named) {
            return target->length == 0 || named.second->record->length == target->length;
        });
        matched.push_back(found == last ? nullptr : unused.extract(found).mapped());
    }
    return matched;
}

} // namespace seqtrawl::ui
