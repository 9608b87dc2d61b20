#include "ui/model/search.h"

#include "io/location.h"
#include "ui/text.h"

#include <algorithm>

namespace seqtrawl::ui {

void Search::append(HitBatch batch) {
    if (!searchInfo)
        searchInfo = batch.info;
    for (RecordHits &found : batch.records) {
        if (found.hits.empty())
            continue;
        const size_t first = refs.size();
        // Moving a vector leaves its elements where they are.
        for (const Hit &hit : batches.emplace_back(std::move(found.hits))) {
            refs.push_back({&hit, hit.range.begin, int32_t(found.recordIndex)});
            longestHit = std::max(longestHit, hit.range.length());
        }
        pieceList.push_back({batches.back(), int32_t(found.recordIndex)});
        const Sequence *sequence = request.targets[found.recordIndex].get();
        refsBySequence.try_emplace(sequence, first, first).first->second.second = refs.size();
    }
    emit grew();
}

void Search::finish(State state, QString problem) {
    currentState = state;
    problemText = std::move(problem);
    emit finished();
}

QString Search::name() const {
    constexpr int kLongestName = 24;
    if (request.patterns.size() != 1)
        return tr("%Ln pattern(s)", nullptr, int(request.patterns.size()));
    const QString name = qstring(request.patterns.front().name);
    return name.size() > kLongestName ? name.left(kLongestName - 1) + u'…' : name;
}

std::span<const HitRef> Search::hitsOn(const Sequence &sequence) const {
    const auto found = refsBySequence.find(&sequence);
    if (found == refsBySequence.end())
        return {};
    return {refs.data() + found->second.first, refs.data() + found->second.second};
}

std::span<const HitRef> Search::hitsNear(const Sequence &sequence, Interval range) const {
    const std::span<const HitRef> all = hitsOn(sequence);
    const auto from = [&](int64_t position) {
        return std::partition_point(all.begin(), all.end(), [&](const HitRef &ref) { return ref.begin < position; });
    };
    return {from(range.begin - longestHit), from(range.end)};
}

QString Search::describe(int hit) const {
    const Hit &found = *refs[hit].hit;
    const Record &record = *request.targets[refs[hit].target]->record;
    QString text = qstring(patternOf(found).name).left(60) + u'\n' + Text::place(found.range, found.strand, record);
    text += u'\n' + tr("Score %1").arg(found.score);
    if (!found.alignment.runs.empty())
        text += ", " + tr("%1% identity").arg(found.alignment.identity(), 0, 'f', 1);
    return text;
}

Feature Search::annotationOf(const HitRef &ref) const {
    const Hit &hit = *ref.hit;
    const Pattern &pattern = patternOf(hit);
    const AnnotationStyle &style = request.annotation;
    Feature feature{style.type, locationOf(hit.range, hit.strand, {request.targets[ref.target]->record->length, true})};
    const auto add = [&](const char *name, std::string value) {
        if (!value.empty())
            feature.qualifiers.push_back({name, std::move(value)});
    };
    add("label", style.name.empty() ? pattern.name : style.name);
    add("score", std::to_string(hit.score));
    add("pattern_name", pattern.name);
    if (style.withPatternRange) {
        add("pattern_match_start", std::to_string(hit.patternRange.begin));
        add("pattern_match_len", std::to_string(hit.patternRange.length()));
    }
    add("note", style.note);
    add(kGroupQualifier, style.group);
    return feature;
}

} // namespace seqtrawl::ui
