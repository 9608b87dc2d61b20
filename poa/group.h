#pragma once
#include "core/consensus.h"
#include "core/sequence_source.h"
#include "poa/heaviest_path.h"

namespace seqtrawl::poa {

struct Options {
    Settings settings;
    bool orient = false;
    bool needsAlignment = false;
    double bandStorage = 2; ///< The room first reserved for an adaptive band, in static bands.
};

/// What a back end finds out about a group.
struct Solution {
    std::vector<Call> calls;
    int32_t columnCount = 0;
    std::vector<int32_t> columns; ///< For each of Group::letters, if the alignment is needed.
};

/// A group's reads as the back ends take them: encoded, oriented and in the order of their alignment.
class Group {
public:
    /// Throws for a group without letters or past a limit. `origin` is what messages call it. `willHold` is told how
    /// many bytes the group has grown to, and may throw.
    Group(std::string name, std::string origin, SequenceSource &source, const Options &options,
          const std::function<void(int64_t)> &willHold);

    /// Without the empty ones.
    [[nodiscard]] int32_t readCount() const { return int32_t(order.size()); }
    [[nodiscard]] Read read(int32_t index) const;
    /// With what a solution will take, but for the rows of the alignment.
    [[nodiscard]] int64_t heldBytes() const { return held; }
    [[nodiscard]] Consensus consensus(const Solution &solution) const;

    std::string origin;
    std::string letters;
    std::string qualities;          ///< Empty if no read has any.
    std::vector<int32_t> starts{0}; ///< Of each read in the two above, and then their end.
    int32_t longest = 0;

private:
    void load(SequenceSource &source, const std::function<void(int64_t)> &willHold);
    void chooseOrder(bool local);
    void orient();
    void pack();

    std::string name;
    Alphabet alphabet = Alphabet::Dna;
    std::vector<Record> records;
    std::vector<Strand> strands;
    std::vector<int32_t> order; ///< Indexes into `records`.
    int64_t held = 0;
};

} // namespace seqtrawl::poa
