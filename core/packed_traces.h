#pragma once
#include "core/ends.h"

namespace seqtrawl {

/// Backtraces laid out flat for a device. Packing and unpacking happen on the caller's thread, so that the device is
/// held only for copies and kernels.
class PackedTraces {
public:
    static constexpr size_t kMaxJobs = 16'384;
    static constexpr size_t kMaxLetters = 4 * kMiB;
    static constexpr size_t kMaxPathWords = kMaxLetters / 16 + 2 * kMaxJobs;
    static constexpr int64_t kMaxScratchWords = 1 << 16;

    struct Job {
        int32_t codes; ///< Where its pattern starts in `codes`. Its target follows.
        int32_t rows;
        int32_t columns;
        int32_t bandLow;
        int32_t bandWidth;
        int32_t score;
        int32_t path;         ///< Where its path starts in `paths`.
        int32_t scratchWords; ///< Two scores for each diagonal and one more, then four bits for each cell.
    };

    explicit PackedTraces(const Scoring &scoring);

    [[nodiscard]] bool hasRoomFor(const TraceRequest &request) const;
    /// False for a request that is too large for one thread of a device, or for 32-bit sums.
    bool add(const TraceRequest &request);
    [[nodiscard]] Alignment alignment(size_t job) const;
    /// The same for Engine::locate(). Jobs of the two kinds do not mix.
    bool addForEnds(const TraceRequest &request);
    [[nodiscard]] Ends ends(size_t job) const;
    void clear();

    const Scoring &scoring;
    std::vector<Code> codes;
    std::vector<Job> jobs;
    /// For each job the number of columns, then two bits for each from the last one back, as an index into "=XID".
    /// For ends, the start and the end, each with the target's position above the pattern's in 16 bits.
    std::vector<uint32_t> paths;

private:
    void append(const TraceRequest &request, const Band &band, int64_t scratchWords, int64_t pathWords);

    int64_t largestStep = 0;
};

} // namespace seqtrawl
