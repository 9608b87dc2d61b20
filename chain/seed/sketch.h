#pragma once
#include "core/alphabet.h"
#include "core/interval.h"
#include "core/simd.h"

namespace seqtrawl {

struct SketchShape {
    int k = 15;              ///< Odd, so that no k-mer is its own reverse complement; from 7 to 19.
    int window = 10;         ///< In k-mers.
    bool compressed = false; ///< Whether a run of one base counts as one letter.

    /// The minimizers that a base of random sequence gives.
    [[nodiscard]] double density() const { return (compressed ? 1.5 : 2.0) / (window + 1); }
};

/// A k-mer that comes first, in a fixed random order, in some window that holds it. Ties all count, so a sequence and
/// its reverse complement have the same minimizers.
struct Minimizer {
    uint64_t kmer; ///< The smaller of its two strands, two bits a letter.
    int32_t last;  ///< Its last base.
    uint8_t span;  ///< In bases. A k-mer of over 255 is left out, as is one with any letter but A, C, G and T.
    bool reverse;  ///< Whether `kmer` is the reverse complement.

    bool operator==(const Minimizer &) const = default;
};

class Sketcher {
public:
    /// Bases further than this from a minimizer's end have no bearing on it.
    static constexpr int64_t kContextBases = 1024;

    explicit Sketcher(SketchShape shape, SimdTarget simd = simdTargets().front()) : shape(shape), simd(simd) {}

    /// Appends, in order, the minimizers of `codes` that end in `range`.
    void sketch(std::span<const Code> codes, Interval range, std::vector<Minimizer> &found);

private:
    [[nodiscard]] Interval withContext(std::span<const Code> codes, Interval block) const;
    void sketchBlock(std::span<const Code> codes, Interval block, std::vector<Minimizer> &found);

    SketchShape shape;
    SimdTarget simd;
    std::vector<Code> letters;
    std::vector<int32_t> starts; ///< The first base of each letter.
    std::vector<uint64_t> kmers;
    std::vector<uint32_t> ranks, bounds, chosen;
};

} // namespace seqtrawl
