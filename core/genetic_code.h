#pragma once
#include "core/alphabet.h"

namespace seqtrawl {

/// One of NCBI's translation tables.
struct GeneticCode {
    int id;
    std::string_view name;
    std::string_view aminoAcids; ///< One for each codon, in NCBI's order: TTT, TTC, TTA, TTG, TCT and so on.

    static std::span<const GeneticCode> all();
    /// Throws for a number that NCBI does not use.
    static const GeneticCode &byId(int id);

    /// The whole codons of `bases`. A stop is `*`, and a codon with a letter outside ACGTU is `X`.
    [[nodiscard]] std::string translate(std::string_view bases) const;
};

} // namespace seqtrawl
