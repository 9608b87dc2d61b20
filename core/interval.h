#pragma once
#include <cstdint>

namespace seqtrawl {

/// A 0-based, half-open range of positions.
struct Interval {
    int64_t begin = 0;
    int64_t end = 0;

    [[nodiscard]] int64_t length() const { return end - begin; }
    [[nodiscard]] bool contains(int64_t position) const { return begin <= position && position < end; }
    [[nodiscard]] bool contains(Interval other) const { return begin <= other.begin && other.end <= end; }
    [[nodiscard]] bool overlaps(Interval other) const { return begin < other.end && other.begin < end; }
    bool operator==(const Interval &) const = default;
    bool operator<(const Interval &other) const { return begin != other.begin ? begin < other.begin : end < other.end; }
};

enum class Strand : uint8_t { Plus, Minus };

} // namespace seqtrawl
