#pragma once
#include "core/buffer.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <utility>

namespace seqtrawl {

/// Sorts by `keyOf`, which gives less than 2^keyBits, and keeps the order of equal keys. The result is either in
/// `items` or in `spare`.
template <class T, class KeyOf>
[[nodiscard]] std::span<T> radixSort(std::span<T> items, Buffer<T> &spare, int keyBits, KeyOf keyOf) {
    constexpr int kMostDigitBits = 11;
    // With few items, clearing and summing the counters would outweigh another pass.
    const int widest = items.size() < 1024 ? 8 : kMostDigitBits;
    const int passes = (keyBits + widest - 1) / widest;
    std::span<T> sorted(spare.room(items.size()), items.size());
    std::array<size_t, 1 << kMostDigitBits> starts;
    for (int pass = 0; pass < passes && items.size() > 1; ++pass) {
        const int digitBits = (keyBits + passes - 1) / passes, digits = 1 << digitBits;
        const auto digitOf = [&](const T &item) { return uint64_t(keyOf(item)) >> (pass * digitBits) & (digits - 1); };
        std::fill_n(starts.begin(), digits, 0);
        for (const T &item : items)
            ++starts[digitOf(item)];
        std::exclusive_scan(starts.begin(), starts.begin() + digits, starts.begin(), size_t(0));
        for (const T &item : items)
            sorted[starts[digitOf(item)]++] = item;
        std::swap(items, sorted);
    }
    return items;
}

} // namespace seqtrawl
