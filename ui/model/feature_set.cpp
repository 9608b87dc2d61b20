#include "ui/model/feature_set.h"

#include "io/text.h"

#include <algorithm>
#include <unordered_map>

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

/// Joins parts that touch, since coding pieces and UTRs lie within exons, and puts them in the order of transcription.
std::vector<LocationPart> merged(std::vector<LocationPart> parts) {
    std::sort(parts.begin(), parts.end(),
              [](const LocationPart &a, const LocationPart &b) { return a.range < b.range; });
    std::vector<LocationPart> exons;
    for (const LocationPart &part : parts) {
        if (exons.empty() || exons.back().range.end < part.range.begin)
            exons.push_back(part);
        exons.back().range.end = std::max(exons.back().range.end, part.range.end);
    }
    if (exons.front().strand == Strand::Minus)
        std::reverse(exons.begin(), exons.end());
    return exons;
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
        for (const LocationPart &part : feature.location.parts)
            for (const Interval piece : wrapped(part.range, record))
                edges.insert(edges.end(), {piece.begin, piece.end});
        if (!feature.location.parts.empty())
            sorted.push_back({spanOf(feature.location.parts, record), i, named->second});
    }
    std::sort(sorted.begin(), sorted.end(), [](const Entry &a, const Entry &b) {
        return std::tie(a.span.begin, b.span.end, a.feature) < std::tie(b.span.begin, a.span.end, b.feature);
    });
    for (const Entry &entry : sorted)
        outline.features.push_back({.location = {{{entry.span}}}});
    bySpan.emplace(outline);
    std::sort(edges.begin(), edges.end());
    gatherTranscripts();
}

void FeatureSet::gatherTranscripts() {
    const auto keyOf = [](const Feature &feature, const char *gff3Name) {
        return feature.value(gff3Name).empty() ? feature.value("transcript_id") : feature.value(gff3Name);
    };
    std::unordered_map<std::string_view, const Entry *> byId;
    for (const Entry &entry : sorted) {
        const Feature &feature = features()[entry.feature];
        if (feature.location.parts.size() == 1 &&
            (feature.type.ends_with("RNA") || feature.type.ends_with("transcript")))
            byId.emplace(keyOf(feature, "ID"), &entry);
    }
    byId.erase("");
    for (Entry &entry : sorted) {
        const Feature &piece = features()[entry.feature];
        for (std::string_view parents = byId.empty() ? "" : keyOf(piece, "Parent"); !parents.empty();) {
            const auto found = byId.find(takeField(parents, ','));
            if (found == byId.end() || found->second == &entry || !found->second->span.contains(entry.span))
                continue;
            const bool exon = piece.type == "exon", coding = piece.type == "CDS" || piece.type.ends_with("_codon");
            if (!exon && !coding && !piece.type.ends_with("UTR") && !piece.type.ends_with("utr"))
                continue;
            entry.drawnBy = found->second->group;
            Transcript &transcript = transcripts[found->second->feature];

            for (const LocationPart &part : piece.location.parts)
                transcript.exons.parts.push_back(part);
            if (coding)
                transcript.coding = {transcript.coding.length() > 0 ? transcript.coding.begin : entry.span.begin,
                                     std::max(transcript.coding.end, entry.span.end)};
        }
    }
    for (auto &[feature, transcript] : transcripts)
        transcript.exons.parts = merged(std::move(transcript.exons.parts));
}

Interval FeatureSet::steadyAround(int64_t position) const {
    const auto next = std::upper_bound(edges.begin(), edges.end(), position);
    return {next == edges.begin() ? 0 : *(next - 1), next == edges.end() ? annotated.length : *next};
}

const FeatureSet::Transcript *FeatureSet::transcriptOf(const Entry &entry) const {
    const auto found = transcripts.find(entry.feature);
    return found == transcripts.end() ? nullptr : &found->second;
}

const Location &FeatureSet::locationOf(const Entry &entry) const {
    const Transcript *transcript = transcriptOf(entry);
    return transcript ? transcript->exons : features()[entry.feature].location;
}

} // namespace seqtrawl::ui
