#pragma once
#include "core/multiple_alignment.h"

namespace seqtrawl {

/// What a group of reads agrees on.
struct Consensus {
    Record record;
    std::vector<int32_t> coverage; ///< For each of its letters, the reads that have that letter there.
    /// Only if it was asked for: a row for each read in input order, then one for the consensus. It is also the
    /// alignment graph, whose nodes are the different letters of each column.
    MultipleAlignment alignment;
    std::vector<Strand> strands; ///< For each read. On minus, its row holds the reverse complement.
};

/// The next groups, in input order.
struct ConsensusBatch {
    std::vector<Consensus> groups;
};

} // namespace seqtrawl
