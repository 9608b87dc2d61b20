#pragma once
#include "core/sequence.h"

namespace seqtrawl {

/// A path through pattern and target, read along the pattern.
struct Alignment {
    struct Run {
        char operation; ///< '=', 'X', 'I' (pattern only) or 'D' (target only).
        int32_t length; ///< In residues, so in codons for a translated search.

        bool operator==(const Run &) const = default;
    };
    std::vector<Run> runs;

    /// The columns that hold `operation`.
    [[nodiscard]] int64_t count(char operation) const;
    /// The percentage of columns that match.
    [[nodiscard]] double identity() const;
    [[nodiscard]] std::string cigar() const;
    bool operator==(const Alignment &) const = default;
};

struct Hit {
    int32_t pattern = 0; ///< Index into SearchInfo::patterns.
    int32_t score = 0;
    Strand strand = Strand::Plus;
    /// On the plus strand, in bases. On a circular record the end may exceed the length, even by laps.
    Interval range;
    Interval patternRange;
    std::string site;    ///< The target's letters along the strand searched, in upper case.
    Alignment alignment; ///< No runs when the backtrace was skipped.

    bool operator==(const Hit &) const = default;
};

/// What all hits of one search share.
struct SearchInfo {
    std::vector<Pattern> patterns;
    Alphabet patternAlphabet = Alphabet::Dna;
    std::optional<int> geneticCode; ///< Present for a translated search.
    bool annotated = false;         ///< Whether the targets may have features.
};

/// How much a listener needs to know of the targets. Asking for less lets hits arrive sooner, in less memory.
enum class RecordDetail {
    Name,     ///< Only records with hits come, each in any number of pieces. Only a circular one's length may be read.
    Length,   ///< Every record comes once, with its length and all its hits.
    Residues, ///< The same, with its letters.
};

struct RecordHits {
    RecordPtr record;
    int64_t recordIndex = 0; ///< Its place in the input.
    std::vector<Hit> hits;
};

/// The next hits, in output order. A search publishes at least one batch, even with no hit.
struct HitBatch {
    std::shared_ptr<const SearchInfo> info;
    std::vector<RecordHits> records;
};

} // namespace seqtrawl
