#include "ui/panels/stacks.h"

#include "core/read_path.h"
#include "ui/text.h"

namespace seqtrawl::ui {
namespace {

size_t mostRowsOf(size_t columns) {
    constexpr size_t kMostRows = 10'000, kMostLetters = 50'000'000;
    return std::min(kMostRows, kMostLetters / columns);
}

QString captionOf(size_t stacked, size_t all, const QString &ifAll) {
    return stacked < all ? Stacks::tr("First %1 of %2").arg(Text::number(int64_t(stacked)), Text::number(int64_t(all)))
                         : ifAll;
}

/// A read as a hit of the record, which takes the place of the pattern.
Hit hitOfRecord(const ReadPlace &place) {
    Hit hit{.patternRange = place.range,
            .site = upperCase(pieceOf(place.placed->read, *place.mapping, {-1, INT64_MAX}).residues),
            .alignment = place.mapping->alignment};
    for (Alignment::Run &run : hit.alignment.runs)
        run.operation = run.operation == 'I' ? 'D' : run.operation == 'D' ? 'I' : run.operation;
    return hit;
}

} // namespace

std::function<Stack()> Stacks::ofHits(const HitModel &model, const Selection &selection) {
    if (model.rowCount() == 0)
        return {};
    const SearchPtr &search = model.search();
    const Hit &lead = *search->hits()[selection.search == search ? selection.hit : model.itemAt(0)].hit;
    const size_t most = mostRowsOf(search->patternOf(lead).residues.size());
    const bool one = search->request.patterns.size() == 1;
    Stack stack;
    std::vector<HitRef> refs;
    size_t all = 0;
    for (int row = 0; row < model.rowCount(); ++row) {
        const int hit = model.itemAt(row);
        if ((one || search->hits()[hit].hit->pattern == lead.pattern) && ++all <= most) {
            stack.items.push_back(Selection::of(search, hit));
            refs.push_back(search->hits()[hit]);
        }
    }
    stack.caption = captionOf(refs.size(), all, tr("%Ln hit(s)", nullptr, int(all)));
    return [search, stack, refs, pattern = lead.pattern] {
        std::vector<RecordHits> found;
        found.reserve(refs.size());
        for (const HitRef &ref : refs)
            found.push_back({search->request.targets[ref.target]->record, ref.target, {*ref.hit}});
        Stack built = stack;
        built.alignment = stackHits(*search->info(), pattern, found);
        return built;
    };
}

std::function<Stack()> Stacks::ofReads(const ReadSetPtr &reads, const SequencePtr &sequence) {
    const ReadSet::Pile *pile = reads && sequence ? reads->pileOn(*sequence) : nullptr;
    if (!pile)
        return {};
    return [reads, places = pile->places, record = sequence->record] {
        const auto first = places.first(std::min(places.size(), mostRowsOf(record->residues.size())));
        Stack stack{.caption = captionOf(first.size(), places.size(), tr("%Ln read(s)", nullptr, int(places.size())))};
        RecordHits found{record};
        for (const ReadPlace &place : first) {
            found.hits.push_back(hitOfRecord(place));
            stack.items.push_back(Selection::of(reads, reads->indexOf(place)));
        }
        stack.alignment = stackHits({{{record->name, record->residues}}}, 0, {&found, 1});
        for (size_t i = 0; i < first.size(); ++i)
            stack.alignment.rows[i + 1].name = first[i].placed->read.name;
        return stack;
    };
}

std::function<Stack()> Stacks::ofConsensus(const ConsensusPtr &consensus, bool withInsertions) {
    if (!consensus)
        return {};
    return [consensus, withInsertions] {
        Stack stack{.alignment = consensus->alignment, .coverage = consensus->coverage};
        std::vector<MultipleAlignment::Row> &rows = stack.alignment.rows;
        std::rotate(rows.begin(), rows.end() - 1, rows.end());
        if (const std::string first = rows.front().letters; !withInsertions) {
            for (MultipleAlignment::Row &row : rows) {
                const std::string letters = std::exchange(row.letters, {});
                for (size_t column = 0; column < first.size(); ++column)
                    if (first[column] != '-')
                        row.letters += letters[column];
            }
        }
        stack.caption = tr("%Ln sequence(s)", nullptr, int(rows.size()) - 1);
        return stack;
    };
}

} // namespace seqtrawl::ui
