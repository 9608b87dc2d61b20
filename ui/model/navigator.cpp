#include "ui/model/navigator.h"

#include "core/genetic_code.h"
#include "io/location.h"
#include "ui/text.h"

#include <algorithm>
#include <cmath>

namespace seqtrawl::ui {
namespace {

constexpr double kLeastSpan = 20;
constexpr size_t kPlacesRemembered = 200;

/// The part of a range that lies before the origin.
Interval firstPiece(Interval range, const Sequence &sequence) {
    return {range.begin, std::min(range.end, sequence.record->length)};
}

} // namespace

Selection Selection::of(const FeatureSet &features, int entry) {
    const FeatureSet::Entry &placed = features.entries()[entry];
    return {placed.span, features.features()[placed.feature].location.parts.front().strand, entry};
}

Selection Selection::of(const SearchPtr &search, int hit) {
    const Hit &found = *search->hits()[hit].hit;
    return {found.range, found.strand, -1, search, hit};
}

Selection Selection::of(const ReadSetPtr &reads, int read) {
    const Mapping *mapping = reads->places()[read].mapping;
    return mapping ? Selection{mapping->range, mapping->strand, -1, {}, -1, reads, read} : Selection();
}

Navigator::Navigator(Project &project) : project(project) {
    connect(&project, &Project::documentsChanged, this, &Navigator::forgetWhatIsGone);
    connect(&project, &Project::searchesChanged, this, &Navigator::forgetWhatIsGone);
    connect(&project, &Project::readSetsChanged, this, &Navigator::forgetWhatIsGone);
    connect(&project, &Project::annotationsChanged, this, [this] {
        if (selected.entry >= 0)
            select({});
    });
}

Interval Navigator::visible() const {
    constexpr double kRounding = 1e-6;
    const int64_t length = here.sequence ? here.sequence->record->length : 0;
    return {int64_t(here.begin + kRounding), std::min(length, int64_t(std::ceil(here.begin + here.span - kRounding)))};
}

void Navigator::show(const SequencePtr &sequence, Interval range) {
    range = firstPiece(range, *sequence);
    const double span = std::max(double(range.length()), kLeastSpan);
    jumpTo({sequence, std::round((double(range.begin + range.end) - span) / 2), span});
}

void Navigator::showWhole(const SequencePtr &sequence) {
    show(sequence, {0, sequence->record->length});
}

void Navigator::showAround(const SequencePtr &sequence, Interval range) {
    range = firstPiece(range, *sequence);
    const int64_t margin = std::max<int64_t>(range.length() / 10, 15);
    show(sequence, {range.begin - margin, range.end + margin});
}

void Navigator::centreOn(double position) {
    moveTo({here.sequence, position - here.span / 2, here.span});
}

void Navigator::pan(double residues) {
    moveTo({here.sequence, here.begin + residues, here.span});
}

void Navigator::zoom(double factor, double anchor) {
    const double span = std::max(here.span / factor, std::min(kLeastSpan, here.span));
    moveTo({here.sequence, here.begin + (here.span - span) * anchor, span});
}

const Feature *Navigator::selectedFeature() const {
    if (selected.entry < 0)
        return nullptr;
    const FeatureSet &features = *here.sequence->annotations;
    return &features.features()[features.entries()[selected.entry].feature];
}

void Navigator::select(Selection selection) {
    if (selection == selected)
        return;
    selected = std::move(selection);
    emit selectionChanged();
}

void Navigator::reveal(const Selection &item) {
    if (!item.search && !item.reads)
        return select({});
    const SequencePtr target = item.search ? item.search->request.targets[item.search->hits()[item.hit].target]
                                           : item.reads->targets[item.reads->places()[item.read].target];
    // The user's zoom stays, unless the item would be a speck or would not fit.
    constexpr double kSpeck = 400, kContext = 100;
    const auto length = double(item.range.length());
    const double span = here.span > length * kSpeck ? length * kContext : std::max(here.span, length * 1.2);
    bringIntoView(target, item.range, span);
    select(item);
}

void Navigator::stepToFeature(bool rightwards) {
    if (!here.sequence)
        return;
    const FeatureSet &features = *here.sequence->annotations;
    const std::vector<FeatureSet::Entry> &entries = features.entries();
    const int direction = rightwards ? 1 : -1;
    const int64_t from = (selected.empty() ? visible() : selected.range).begin;
    const auto after = std::partition_point(entries.begin(), entries.end(),
                                            [&](const FeatureSet::Entry &entry) { return entry.span.begin < from; });
    int index = selected.entry >= 0 ? selected.entry + direction : int(after - entries.begin()) - !rightwards;
    for (; index >= 0 && index < std::ssize(entries); index += direction) {
        if (project.isShown(features.groups()[entries[index].group]) && entries[index].drawnBy < 0) {
            bringIntoView(here.sequence, entries[index].span, here.span);
            return select(Selection::of(features, index));
        }
    }
}

std::string Navigator::selectedLetters() const {
    if (selected.empty())
        return {};
    const FeatureSet &features = *here.sequence->annotations;
    return here.sequence->letters(
        selected.entry >= 0 ? features.locationOf(features.entries()[selected.entry])
                            : locationOf(selected.range, selected.strand, {here.sequence->record->length, true}));
}

std::string Navigator::selectedTranslation() const {
    std::string bases = selectedLetters();
    if (const Feature *feature = selectedFeature()) {
        const FeatureSet &features = *here.sequence->annotations;
        if (const auto *transcript = features.transcriptOf(features.entries()[selected.entry]);
            transcript && transcript->coding.length() > 0) {
            Location coding = transcript->exons;
            for (LocationPart &part : coding.parts)
                part.range = {std::max(part.range.begin, transcript->coding.begin),
                              std::min(part.range.end, transcript->coding.end)};
            bases = here.sequence->letters(coding);
        }
        bases.erase(0, std::max(qstring(feature->value("codon_start")).toInt() - 1, 0));
    }
    return GeneticCode::byId(code).translate(bases);
}

void Navigator::setGeneticCode(int id) {
    code = id;
    emit viewChanged();
}

void Navigator::moveTo(Place place) {
    if (place.sequence) {
        const double length = std::max(double(place.sequence->record->length), 1.0);
        place.span = std::min(place.span, length);
        place.begin = std::clamp(place.begin, 0.0, length - place.span);
    }
    const bool otherRecord = place.sequence != here.sequence;
    if (otherRecord)
        select({});
    here = std::move(place);
    if (otherRecord) {
        code = here.sequence ? here.sequence->geneticCode() : 1;
        emit sequenceChanged();
    }
    emit viewChanged();
}

void Navigator::jumpTo(const Place &place) {
    if (here.sequence && place != here) {
        past.push_back(here);
        future.clear();
        if (past.size() > kPlacesRemembered)
            past.erase(past.begin());
    }
    moveTo(place);
}

void Navigator::step(std::vector<Place> &from, std::vector<Place> &to) {
    if (from.empty())
        return;
    to.push_back(here);
    const Place place = from.back();
    from.pop_back();
    moveTo(place);
}

void Navigator::bringIntoView(const SequencePtr &sequence, Interval range, double span) {
    range = firstPiece(range, *sequence);
    if (sequence != here.sequence || span != here.span || !visible().contains(range))
        jumpTo({sequence, (double(range.begin + range.end) - span) / 2, span});
}

void Navigator::forgetWhatIsGone() {
    const auto closed = [&](const Place &place) { return !project.documentOf(place.sequence); };
    std::erase_if(past, closed);
    std::erase_if(future, closed);
    if (here.sequence && closed(here)) {
        const SequencePtr next = project.documents().empty() ? nullptr : project.documents().back()->sequences.front();
        moveTo({next, 0, next ? std::max(double(next->record->length), 1.0) : 1});
    }
    if ((selected.search && std::ranges::count(project.searches(), selected.search) == 0) ||
        (selected.reads && std::ranges::count(project.readSets(), selected.reads) == 0))
        select({});
}

} // namespace seqtrawl::ui
