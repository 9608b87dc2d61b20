#pragma once
#include "core/backend.h"
#include "core/prune/stencil.h"

namespace seqtrawl {

/// How the text is sampled: `keyLength` letters at every `stride`-th position. That meets every piece of at least
/// keyLength + stride - 1 letters.
struct Sampling {
    static constexpr int kMostKeyLength = 16;
    int keyLength = 0;
    int stride = 1;
};

/// Finds the pieces of all patterns in one pass over a text.
class PieceIndex {
public:
    /// `given` has an entry for each query, null for one that is not looked up. They must outlive the index.
    PieceIndex(std::vector<const Pieces *> given, Sampling sampling);

    /// Stretches that hold, whole, every hit of the indexed queries. Each piece found takes one from its query's
    /// allowance, and a query whose allowance has gone below zero is given up. All are, once the entries that were
    /// passed over have taken as long as all allowances.
    [[nodiscard]] std::vector<Stretch> find(std::span<const Code> text, std::span<const Query> queries,
                                            std::span<int64_t> allowances, const std::stop_token &stop) const;

private:
    struct Entry {
        uint32_t hash;
        int32_t query;
        int32_t firstRow;
        int32_t offset; ///< Of the key within the piece.
    };
    struct Hasher {
        uint64_t lowMask = 0;
        uint64_t highMask = 0;

        /// Reads kMostKeyLength bytes.
        uint32_t operator()(const Code *key) const;
    };
    [[nodiscard]] uint32_t hashWithin(std::span<const Code> codes, int64_t position) const;
    [[nodiscard]] int stencilLead() const { return (Stencil::kRows - sampling.keyLength) / 2; }

    std::vector<const Pieces *> pieces;
    Sampling sampling;
    Hasher hasher;
    std::vector<Entry> entries;    ///< By hash.
    std::vector<Stencil> stencils; ///< One for each entry, centred on its key; or none.
    int bucketShift = 0;
    std::vector<uint32_t> bucketStarts;
    int filterShift = 0;
    std::vector<uint8_t> filter; ///< 1 for the top bits of each entry's hash. Small enough to stay in the cache.
};

} // namespace seqtrawl
