#pragma once
#include "chain/align/band_aligner.h"
#include "chain/align/path.h"
#include "chain/chains.h"
#include "chain/preset.h"
#include "chain/seed/genome.h"
#include "core/memory.h"

#include <stop_token>

namespace seqtrawl {

/// A chain's alignment, or a part of it. Its positions count as the chain's do.
struct AlignedPiece {
    Interval readRange;
    Interval targetRange;
    FinishedPath path;
};

/// Aligns between the anchors of a chain and past its ends.
class ChainAligner {
public:
    /// A gap between anchors that needs a larger matrix parts the alignment.
    static constexpr int64_t kMostCells = 24 * kMiB;

    ChainAligner(const Genome &genome, const Preset &preset) : genome(genome), preset(preset), band(preset.aligning) {}

    /// One piece, or more where the score drops too far. `codes` is the read along the chain's strand, and `all` are
    /// its chains, which tell of inversions.
    [[nodiscard]] std::vector<AlignedPiece> align(const Chain &chain, std::span<const Code> codes,
                                                  std::span<const Chain> all, const std::stop_token &stop);

private:
    struct Point {
        int64_t read;
        int64_t target; ///< In `window`.
    };

    struct Bridge {
        Alignment path;
        int64_t drop = INT64_MAX; ///< Its deepest. It stays so if no matrix fits.
    };

    [[nodiscard]] Point middleOf(const Chain::Step &step) const;
    [[nodiscard]] Bridge bridge(Point from, Point to);
    /// These two add to `path`, and return how far they got.
    [[nodiscard]] Point extendBack(Point from, Point limit, int drop, Alignment &path);
    [[nodiscard]] Point extendOn(Point from, Point limit, int drop, Alignment &path);
    [[nodiscard]] Point reachOf(Point room) const;

    const Genome &genome;
    const Preset &preset;
    BandAligner band;
    std::span<const Code> read;
    std::vector<Code> window; ///< The target around the chain.
    int64_t windowBegin = 0;
};

} // namespace seqtrawl
