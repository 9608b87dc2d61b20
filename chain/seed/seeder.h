#pragma once
#include "chain/dp/anchor.h"
#include "chain/seed/seed_index.h"
#include "core/buffer.h"

namespace seqtrawl {

/// Finds a read's anchors, in two steps, so that room can be made between them.
class Seeder {
public:
    /// A seed with more places than `cap` is repetitive.
    Seeder(const Genome &genome, const SeedIndex &index, SketchShape shape, int64_t cap)
        : genome(genome), index(index), cap(cap), sketcher(shape) {}

    struct Tally {
        int64_t anchors = 0;
        int64_t repetitiveBases = 0; ///< Those under the seeds that were left out.
    };
    [[nodiscard]] Tally chooseSeeds(std::span<const Code> read, const std::stop_token &stop);
    /// Writes the anchors of the seeds last chosen, sorted by Anchor::key() and then by the order of the seeds.
    void placeSeeds(std::span<Anchor> anchors);
    /// Gives back the scratch memory, after a read that needed much.
    void shrink();

private:
    struct Seed {
        std::span<const SeedIndex::Entry> places;
        int32_t last;
        uint8_t span;
        bool reverse;
        bool kept;
        bool fillsRead; ///< Whether the read itself is largely repeats of it.
    };
    struct Match {
        uint64_t place; ///< In the genome's text; for the reverse strand, past its length.
        int32_t readPosition;
        int32_t span;
    };

    void lookUp(std::span<const Code> read, const std::stop_token &stop);
    void dropRepeatsOfRead();
    void keepRarest(std::span<Seed> streak, int64_t bases);

    const Genome &genome;
    const SeedIndex &index;
    int64_t cap;
    Sketcher sketcher;
    std::vector<Minimizer> minimizers;
    std::vector<Seed> seeds;
    int64_t readBases = 0;
    int64_t readMinimizers = 0;
    Buffer<Match> matches, spare;
};

} // namespace seqtrawl
