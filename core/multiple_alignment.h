#pragma once
#include "core/hit.h"

namespace seqtrawl {

struct MultipleAlignment {
    struct Row {
        std::string name;
        std::string letters; ///< One for each column, with `-` for a gap.

        bool operator==(const Row &) const = default;
    };
    Alphabet alphabet = Alphabet::Dna;
    std::vector<Row> rows;
};

/// The columns of a hit's alignment, read along the pattern. The three are equally long.
struct AlignedPair {
    std::string pattern;    ///< In upper case, with `-` for a gap.
    std::string target;     ///< The same; amino acids in a translated search.
    std::string operations; ///< `=`, `X`, `I` or `D`.
};

/// Throws for a hit whose backtrace was skipped.
[[nodiscard]] AlignedPair alignedPair(const SearchInfo &info, const Hit &hit);
/// "chr1:101-120(+)", 1-based and inclusive.
[[nodiscard]] std::string placeName(const Record &record, Interval range, Strand strand);
/// The whole of info.patterns[pattern] in the first row, and under it each of its hits, in order and named by place.
/// Target letters that the pattern lacks get columns of their own.
[[nodiscard]] MultipleAlignment stackHits(const SearchInfo &info, int32_t pattern, std::span<const RecordHits> found);

} // namespace seqtrawl
