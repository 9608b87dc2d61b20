#include "ui/model/feature_set.h"

#include <algorithm>
#include <map>

namespace seqtrawl::ui {
namespace {

Interval spanOf(const std::vector<LocationPart> &parts, const Record &record) {
    const bool minus = parts.front().strand == Strand::Minus;
    Interval span = parts.front().range;
    int stepsBack = 0;
    for (size_t i = 1; i < parts.size(); ++i) {
        span = {std::min(span.begin, parts[i].range.begin), std::max(span.end, parts[i].range.end)};
        stepsBack += (parts[i].range.begin < parts[i - 1].range.begin) != minus;
    }
    const Interval first = (minus ? parts.back() : parts.front()).range;
    const Interval last = (minus ? parts.front() : parts.back()).range;
    if (record.circular && stepsBack == 1 && last.end <= first.begin)
        span = {first.begin, last.end + record.length};
    // A site between two bases still needs room to be seen.
    const int64_t begin = std::clamp<int64_t>(span.begin, 0, std::max<int64_t>(record.length - 1, 0));
    return {begin, std::max(std::min(span.end, record.length + (record.circular ? begin : 0)), begin + 1)};
}

} // namespace

std::vector<Interval> piecesOf(Interval range, int64_t recordLength) {
    if (range.end <= recordLength)
        return {range};
    if (range.length() > recordLength)
        return {{0, recordLength}};
    return {{range.begin, recordLength}, {0, range.end - recordLength}};
}

FeatureSet::FeatureSet(std::vector<Feature> features, const Record &record)
    : annotated{.circular = record.circular, .features = std::move(features), .length = record.length},
      byPart(annotated), outline{.circular = record.circular, .length = record.length} {
    std::map<std::string_view, int32_t> groupIndex;
    for (int32_t i = 0; i < std::ssize(annotated.features); ++i) {
        const Feature &feature = annotated.features[i];
        const std::string_view given = feature.value(kGroupQualifier);
        const auto [named, isNew] = groupIndex.try_emplace(given.empty() ? feature.type : given, groupList.size());
        if (isNew)
            groupList.push_back({std::string(named->first), feature.type});
        Group &group = groupList[named->second];
        ++group.count;
        group.describesRecord = group.describesRecord && describesRecord(feature);
        if (!feature.location.parts.empty())
            sorted.push_back({spanOf(feature.location.parts, record), i, named->second});
    }
    std::sort(sorted.begin(), sorted.end(), [](const Entry &a, const Entry &b) {
        return std::tie(a.span.begin, b.span.end, a.feature) < std::tie(b.span.begin, a.span.end, b.feature);
    });
    for (const Entry &entry : sorted)
        outline.features.push_back({.location = {{{entry.span}}}});
    bySpan.emplace(outline);
}

} // namespace seqtrawl::ui
