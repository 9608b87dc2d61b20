#include "core/products.h"

#include "core/summary.h"

#include <algorithm>

namespace seqtrawl {
namespace {

bool liesInRegion(Interval range, const Region &region, int64_t length) {
    const int64_t offset = (range.begin - region.begin + length) % length;
    return offset + range.length() <= region.end - region.begin + (region.end > region.begin ? 0 : length);
}

} // namespace

std::vector<Product> findProducts(const RecordHits &found, int64_t maxSize, const std::optional<Region> &region) {
    const Record &record = *found.record;
    std::map<int32_t, std::vector<const Hit *>> reverseByPair;
    for (const Hit &hit : found.hits) {
        if (hit.strand == Strand::Minus)
            reverseByPair[hit.pattern / 2].push_back(&hit);
    }
    std::vector<Product> products;
    for (const Hit &forward : found.hits) {
        if (forward.strand != Strand::Plus)
            continue;
        const std::vector<const Hit *> &reverses = reverseByPair[forward.pattern / 2];
        const size_t first =
            std::partition_point(reverses.begin(), reverses.end(),
                                 [&](const Hit *hit) { return hit->range.begin < forward.range.begin; }) -
            reverses.begin();
        // On a circle, the hits before the forward primer come after it, one lap on.
        for (size_t i = first; i < reverses.size() + (record.circular ? first : 0); ++i) {
            const Hit &reverse = *reverses[i % reverses.size()];
            const int64_t lap = i < reverses.size() ? 0 : record.length;
            if (reverse.range.begin + lap - forward.range.begin >= maxSize)
                break;
            const Interval range{forward.range.begin, reverse.range.end + lap};
            if (range.end > forward.range.end && range.length() <= maxSize &&
                (!region || liesInRegion(range, *region, record.length)))
                products.push_back({range, &forward, &reverse});
        }
    }
    std::stable_sort(products.begin(), products.end(),
                     [](const Product &a, const Product &b) { return a.range < b.range; });
    return products;
}

Table emptyProductTable() {
    return {{"forward", "reverse", "target", "start", "end", "size", "forward_differences", "reverse_differences"}};
}

void addProducts(Table &table, std::span<const Product> products, const Record &record, const SearchInfo &info) {
    for (const auto &[range, forward, reverse] : products)
        table.rows.push_back({info.patterns[forward->pattern].name, info.patterns[reverse->pattern].name, record.name,
                              std::to_string(range.begin + 1), std::to_string(range.end),
                              std::to_string(range.length()), std::to_string(differencesOf(*forward, info)),
                              std::to_string(differencesOf(*reverse, info))});
}

} // namespace seqtrawl
