#pragma once
#include <cstdint>

namespace seqtrawl {

struct MapStats {
    int64_t reads = 0;
    int64_t bases = 0;
    int64_t anchors = 0;
    /// The three kinds of read that have no place.
    int64_t empty = 0;
    int64_t onlyN = 0;
    int64_t placeless = 0;

    /// Summed over threads.
    double seedingSeconds = 0;
    double chainingSeconds = 0;
    double tracingSeconds = 0;
    double placingSeconds = 0;

    [[nodiscard]] int64_t mapped() const { return reads - empty - onlyN - placeless; }
    MapStats &operator+=(const MapStats &other) {
        reads += other.reads, bases += other.bases, anchors += other.anchors;
        empty += other.empty, onlyN += other.onlyN, placeless += other.placeless;
        seedingSeconds += other.seedingSeconds, chainingSeconds += other.chainingSeconds;
        tracingSeconds += other.tracingSeconds, placingSeconds += other.placingSeconds;
        return *this;
    }
};

} // namespace seqtrawl
