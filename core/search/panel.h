#pragma once
#include "core/search/settings.h"

namespace seqtrawl {

/// A pattern on one of the strands that are scanned in the same text. A translated text has both strands written out.
struct Probe {
    int32_t pattern = 0;
    Strand strand = Strand::Plus;
    int32_t threshold = 0;
};

/// The patterns of a search, checked and encoded, with their scoring and thresholds. Queries borrow from it.
class Panel {
public:
    /// Throws for a pattern, threshold or setting that does not suit targets of this alphabet.
    Panel(SearchSettings settings, std::vector<Pattern> patterns, Alphabet targetAlphabet, const MessageSink &warn);
    Panel(const Panel &) = delete;

    [[nodiscard]] const SearchSettings &settings() const { return chosen; }
    [[nodiscard]] const Scoring &scoring() const { return scorings[0]; }
    [[nodiscard]] const std::vector<Pattern> &patterns() const { return given; }
    [[nodiscard]] int32_t size() const { return int32_t(given.size()); }
    [[nodiscard]] bool translated() const { return chosen.geneticCode.has_value(); }
    [[nodiscard]] bool counting() const { return chosen.maxEdits || chosen.maxMismatches; }
    [[nodiscard]] int basesPerResidue() const { return translated() ? 3 : 1; }

    [[nodiscard]] Query query(int32_t pattern) const;
    [[nodiscard]] const std::vector<Probe> &probes() const { return allProbes; }
    /// The query that finds the probe's hits in the plus strand's text.
    [[nodiscard]] Query scanQuery(const Probe &probe) const;
    /// A query for the local scan that each of those hits satisfies. Absent if every position would.
    [[nodiscard]] std::optional<Query> localBound(const Probe &probe) const;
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
    std::array<Scoring, 2> scorings; ///< By strand, like the next.
    std::array<Scoring, 2> countingBounds;
    std::vector<Encoded> encoded;
    std::vector<Probe> allProbes;
    int64_t overlap = 0;
};

} // namespace seqtrawl
