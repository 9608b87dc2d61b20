#pragma once
#include "core/result.h"
#include "core/search/settings.h"

namespace seqtrawl {

constexpr int64_t kDefaultMaxProduct = 5000;

/// What two primers that face each other would amplify.
struct Product {
    Interval range;     ///< From one primer's 5′ end to the other's. It may end beyond a circular record's length.
    const Hit *forward; ///< On the plus strand.
    const Hit *reverse;
};

/// Patterns are taken two by two. Either of a pair may be on either strand, or one of them on both.
/// `found` holds all hits of its record, in output order. The products are ordered alike, and point into it.
[[nodiscard]] std::vector<Product> findProducts(const RecordHits &found, int64_t maxSize,
                                                const std::optional<Region> &region = {});

[[nodiscard]] Table emptyProductTable();
void addProducts(Table &table, std::span<const Product> products, const Record &record, const SearchInfo &info);

} // namespace seqtrawl
