#pragma once
#include "core/simd.h"
#include "poa/align.h"
#include "poa/group.h"

#include <stop_token>

namespace seqtrawl::poa {

/// Aligns one group after another on one thread, in scratch space that grows as it must.
class HostSolver {
public:
    /// Without a `target` it is the reference: scalar, with 32-bit scores. `willHold` is told the size of the scratch
    /// space before it grows, and may throw.
    HostSolver(const Options &options, std::optional<SimdTarget> target, std::function<void(int64_t)> willHold);

    [[nodiscard]] Solution solve(const Group &group, const std::stop_token &stop);
    [[nodiscard]] int64_t heldBytes() const { return held; }
    /// Frees the scratch space.
    void release();

    int64_t widenings = 0;

private:
    struct Scratch {
        std::unique_ptr<std::byte[]> bytes;
        int64_t size = 0;
    };
    struct Space {
        Scratch nodes[2], edges[2], steps, shifts, rows, letters, cells;
    };

    /// At least `count` elements. Growing loses the contents.
    template <class T>
    T *room(Scratch &scratch, int64_t count);
    void align(const Group &group, const Graph &graph, const Read &read, Step *steps, const std::stop_token &stop);
    template <class Score>
    std::optional<Verdict> tryBand(const Graph &graph, const Read &read, int32_t reach, int64_t cells, Step *steps);

    Options options;
    std::optional<SimdTarget> target;
    std::function<void(int64_t)> willHold;
    Space space;
    int64_t held = 0;
};

} // namespace seqtrawl::poa
