#include "core/feature_index.h"

#include <algorithm>
#include <unordered_set>

namespace seqtrawl {

std::vector<Interval> wrapped(Interval range, const Record &record) {
    if (!record.circular || record.length == 0 || range.end <= record.length)
        return {range};
    std::vector<Interval> pieces;
    for (int64_t begin = range.begin % record.length, left = range.length(); left > 0; begin = 0) {
        pieces.push_back({begin, std::min(record.length, begin + left)});
        left -= pieces.back().length();
    }
    return pieces.empty() ? std::vector{range} : pieces;
}

std::string lettersAt(const Record &record, Interval range) {
    const int64_t shift = range.begin < 0 ? (record.length - 1 - range.begin) / record.length * record.length : 0;
    std::string letters;
    for (const Interval piece : wrapped({range.begin + shift, range.end + shift}, record))
        letters.append(record.residues, size_t(piece.begin), size_t(piece.length()));
    return letters;
}

namespace {

/// As wrapped(), without the laps that cover nothing new.
std::vector<Interval> coveredStretches(Interval range, const Record &record) {
    if (record.circular && record.length > 0)
        range.end = std::min(range.end, range.begin + record.length);
    return wrapped(range, record);
}

} // namespace

FeatureIndex::FeatureIndex(const Record &record) : record(&record) {
    for (size_t i = 0; i < record.features.size(); ++i) {
        for (const LocationPart &part : record.features[i].location.parts) {
            for (const Interval piece : coveredStretches(part.range, record))
                entries.push_back({piece, i, 0});
        }
    }
    std::sort(entries.begin(), entries.end(), [](const Entry &a, const Entry &b) { return a.range < b.range; });
    build(0, entries.size());
}

int64_t FeatureIndex::build(size_t begin, size_t end) {
    if (begin == end)
        return 0;
    const size_t root = (begin + end) / 2;
    return entries[root].reach = std::max({entries[root].range.end, build(begin, root), build(root + 1, end)});
}

void FeatureIndex::collect(size_t begin, size_t end, Interval range, std::vector<size_t> &found) const {
    const size_t root = (begin + end) / 2;
    if (begin == end || entries[root].reach <= range.begin)
        return;
    collect(begin, root, range, found);
    if (entries[root].range.overlaps(range))
        found.push_back(entries[root].feature);
    if (entries[root].range.begin < range.end)
        collect(root + 1, end, range, found);
}

std::vector<size_t> FeatureIndex::overlapping(Interval range) const {
    std::vector<size_t> found;
    for (const Interval piece : coveredStretches(range, *record))
        collect(0, entries.size(), piece, found);
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

std::vector<std::string> FeatureIndex::namesAt(Interval range) const {
    const std::vector<size_t> found = overlapping(range);
    std::unordered_set<std::string_view> ids;
    for (const size_t i : found)
        ids.insert(record->features[i].value("ID"));
    std::vector<std::string> names, types;
    std::unordered_set<std::string> seen;
    for (const size_t i : found) {
        const Feature &feature = record->features[i];
        const std::string_view parent = feature.value("Parent");
        if (describesRecord(feature) || (!parent.empty() && ids.contains(parent)))
            continue;
        if (std::string label = labelOf(feature); seen.insert(label).second)
            (label == feature.type ? types : names).push_back(std::move(label));
    }
    return names.empty() ? types : names;
}

} // namespace seqtrawl
