#pragma once
#include "core/search/settings.h"

namespace seqtrawl {

/// The patterns of a search, checked and encoded, with their scoring and thresholds. Queries borrow from it.
class Panel {
public:
    /// Throws for a pattern, threshold or setting that does not suit targets of this alphabet.
    Panel(SearchSettings settings, std::vector<Pattern> patterns, Alphabet targetAlphabet, const MessageSink &warn);
    Panel(const Panel &) = delete;

    [[nodiscard]] const SearchSettings &settings() const { return chosen; }
    [[nodiscard]] const Scoring &scoring() const { return forward; }
    [[nodiscard]] const std::vector<Pattern> &patterns() const { return given; }
    [[nodiscard]] int32_t size() const { return int32_t(given.size()); }
    [[nodiscard]] bool translated() const { return chosen.geneticCode.has_value(); }
    [[nodiscard]] int basesPerResidue() const { return translated() ? 3 : 1; }

    [[nodiscard]] Query query(int32_t pattern) const;
    /// The strands that are scanned in one and the same text. A translated text has both strands written out.
    [[nodiscard]] std::span<const Strand> scanStrands() const { return strands; }
    /// The query that finds, in the plus strand's text, the pattern's alignments to `strand`.
    [[nodiscard]] Query scanQuery(int32_t pattern, Strand strand) const;
    /// The most bases that any hit covers.
    [[nodiscard]] int64_t overlapBases() const { return overlap; }

    /// The threshold in words, with the number of mismatches that it allows.
    [[nodiscard]] Message describeThreshold() const;

private:
    struct Encoded {
        std::vector<Code> letters;
        std::vector<Code> reversed;
        int32_t maxScore = 0;
        int32_t threshold = 0;
    };
    [[nodiscard]] Encoded encodePattern(const Pattern &pattern, const MessageSink &warn) const;
    [[nodiscard]] int32_t thresholdOf(const Pattern &pattern, int32_t maxScore) const;

    SearchSettings chosen;
    std::vector<Pattern> given;
    Scoring forward;
    Scoring complemented;
    std::vector<Encoded> encoded;
    std::vector<Strand> strands;
    int64_t overlap = 0;
};

} // namespace seqtrawl
