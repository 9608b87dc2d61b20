#include "core/search/panel.h"

#include "core/error.h"
#include "core/genetic_code.h"
#include "core/windows.h"

#include <algorithm>

namespace seqtrawl {
namespace {

constexpr int64_t kMaxScore = 1'000'000'000;
constexpr int64_t kMaxSpanResidues = 50'000'000;
constexpr int64_t kHundredPercent = 100'000'000;
constexpr int64_t kDefaultPercent = 90'000'000;

void checkTargets(const SearchSettings &settings, Alphabet targets) {
    if (settings.geneticCode)
        GeneticCode::byId(*settings.geneticCode);
    if (targets == Alphabet::Dna)
        return;
    if (settings.geneticCode)
        throw Error("--translate needs nucleotide targets, but these are protein; leave it out").usage("translate");
    if (!settings.plus)
        throw Error("protein targets have no minus strand; leave out --strand").usage("strand");
}

Scoring pairScores(const SearchSettings &settings, Alphabet alphabet) {
    if (const auto &matrix = settings.matrix) {
        const bool builtIn = !matrix->source.empty();
        if (builtIn && matrix->alphabet() == Alphabet::Protein && alphabet == Alphabet::Dna)
            throw Error("--matrix %1 scores proteins, but the targets are nucleotides; add --translate or --alphabet "
                        "protein, or take nuc.4.4",
                        matrix->name)
                .usage("matrix");
        if (builtIn && matrix->alphabet() == Alphabet::Dna && alphabet == Alphabet::Protein)
            throw Error("--matrix %1 scores nucleotides, but this is a protein search; take one such as blosum62",
                        matrix->name)
                .usage("matrix");
        return Scoring::byMatrix(alphabet, *matrix);
    }
    if (alphabet == Alphabet::Protein && !settings.match && !settings.mismatch)
        return Scoring::byMatrix(alphabet, *Matrix::builtIn("blosum62"));
    return Scoring::byLetter(alphabet, settings.match.value_or(5), settings.mismatch.value_or(4));
}

Scoring makeScoring(const SearchSettings &settings, Alphabet alphabet) {
    if (settings.maxEdits || settings.maxMismatches) {
        Scoring counting = Scoring::byLetter(alphabet, 0, 1);
        counting.mode = Mode::Whole;
        counting.gapOpen = settings.maxEdits ? 0 : kMaxScoreStep; // More than any pattern can lose.
        return counting;
    }
    Scoring scoring = pairScores(settings, alphabet);
    scoring.mode = settings.mode;
    scoring.gapOpen = settings.gapOpen;
    scoring.gapExtend = settings.gapExtend;
    return scoring;
}

/// A name that keeps a message on one line, even where the name is a long sequence.
std::string shortName(const Pattern &pattern) {
    return pattern.name.size() > 40 ? pattern.name.substr(0, 30) + "..." : pattern.name;
}

Error patternError(const Pattern &pattern, const Message &problem) {
    if (pattern.origin.text().empty())
        return Error(problem).about("pattern");
    return Error("%1: %2", pattern.origin, problem).about("pattern");
}

void checkLetters(const Pattern &pattern, Alphabet alphabet) {
    const std::string name = shortName(pattern);
    if (pattern.residues.empty())
        throw patternError(pattern, Message("the pattern '%1' is empty; give it a sequence or remove it", name));
    if (std::ssize(pattern.residues) > kMaxPatternResidues)
        throw patternError(pattern,
                           Message("the pattern '%1' has %2 residues, over the limit of 100,000; cut it up, or "
                                   "check that patterns and targets are not swapped",
                                   name, pattern.residues.size()));
    for (const char letter : pattern.residues) {
        if (codeOf(Alphabet::Protein, letter) == kNoCode)
            throw patternError(pattern, Message("'%1' in the pattern '%2' is not a sequence letter; remove it",
                                                letter > ' ' ? letter : '?', name));
        if (codeOf(alphabet, letter) == kNoCode)
            throw patternError(pattern, Message("'%1' in the pattern '%2' is not a nucleotide; if this is a protein, "
                                                "add --translate",
                                                letter, name));
    }
}

bool looksLikePeptide(std::string_view residues) {
    const auto isPlain = [](char c) { return std::string_view("ACGTUNacgtun").find(c) != std::string_view::npos; };
    return 2 * std::count_if(residues.begin(), residues.end(), isPlain) < std::ssize(residues);
}

/// The slack over the mean cost of changing one letter into another common one.
int64_t mismatchesAllowed(const Query &query) {
    const Scoring &scoring = *query.scoring;
    const std::vector<Code> common = commonLetters(scoring.alphabet);
    int64_t loss = 0, changes = 0;
    for (const Code p : query.letters) {
        for (const Code t : common) {
            if (!matches(scoring.alphabet, p, t)) {
                loss += scoring.best[p] - scoring.pair[p][t];
                ++changes;
            }
        }
    }
    return std::clamp<int64_t>(loss ? query.slack() * changes / loss : query.rows(), 0, query.rows());
}

} // namespace

Panel::Panel(SearchSettings settings, std::vector<Pattern> patterns, Alphabet targetAlphabet, const MessageSink &warn)
    : chosen(std::move(settings)), given(std::move(patterns)) {
    checkTargets(chosen, targetAlphabet);
    if (given.empty())
        throw Error("there is no pattern; give --pattern SEQUENCE or --patterns FILE").usage("pattern");
    scorings[0] = makeScoring(chosen, translated() ? Alphabet::Protein : targetAlphabet);
    countingBounds[0] = Scoring::byLetter(scoring().alphabet, 1, chosen.maxEdits ? 1 : 0);
    countingBounds[0].gapOpen = scoring().gapOpen;
    std::vector<Strand> strands;
    if (chosen.plus || translated())
        strands.push_back(Strand::Plus);
    if (chosen.minus && scoring().alphabet == Alphabet::Dna) {
        strands.push_back(Strand::Minus);
        scorings[1] = scorings[0].complemented();
        countingBounds[1] = countingBounds[0].complemented();
    }
    for (int32_t p = 0; p < size(); ++p) {
        encoded.push_back(encodePattern(given[p], warn));
        if (query(p).span() > kMaxSpanResidues)
            throw Error("a hit of '%1' could cover %2 residues, over the limit of 50,000,000; raise --gap-extend or "
                        "the threshold",
                        shortName(given[p]), query(p).span())
                .usage("gap-extend");
        overlap = std::max(overlap, query(p).span() * basesPerResidue());
        for (const Strand strand : strands)
            allProbes.push_back({p, strand, encoded[p].threshold});
    }
}

Panel::Encoded Panel::encodePattern(const Pattern &pattern, const MessageSink &warn) const {
    checkLetters(pattern, scoring().alphabet);
    if (scoring().alphabet == Alphabet::Dna && !chosen.alphabetStated && looksLikePeptide(pattern.residues))
        warn(Message("the pattern '%1' is read as degenerate DNA; if it is a protein, add --translate",
                     shortName(pattern)));
    for (const auto &[count, option] :
         {std::pair(chosen.exactFivePrime, "exact-5prime"), std::pair(chosen.exactThreePrime, "exact-3prime")}) {
        if (count > std::ssize(pattern.residues))
            throw Error("--%1 %2 is longer than the pattern '%3'; give at most %4", option, count, shortName(pattern),
                        pattern.residues.size())
                .usage(option);
    }
    Encoded result{encode(scoring().alphabet, pattern.residues)};
    result.reversed.assign(result.letters.rbegin(), result.letters.rend());
    const int64_t maxScore = scoring().maxScore(result.letters);
    if (maxScore > kMaxScore)
        throw Error("the pattern '%1' could score %2, which overflows the limit of 1,000,000,000; scale --match or "
                    "--matrix down",
                    shortName(pattern), maxScore)
            .usage(chosen.matrix ? "matrix" : "match");
    result.maxScore = int32_t(maxScore);
    result.threshold = thresholdOf(pattern, result.maxScore);
    if (result.threshold > maxScore)
        warn(Message("the pattern '%1' scores at most %2, so it cannot reach the threshold of %3", shortName(pattern),
                     maxScore, result.threshold));
    return result;
}

int32_t Panel::thresholdOf(const Pattern &pattern, int32_t maxScore) const {
    const int64_t m = std::ssize(pattern.residues);
    if (const auto count = chosen.maxEdits ? chosen.maxEdits : chosen.maxMismatches) {
        const std::string option = chosen.maxEdits ? "max-edits" : "max-mismatches";
        if (*count >= m)
            throw Error("with --%1 %2 the pattern '%3' would match everywhere; give at most %4", option, *count,
                        shortName(pattern), m - 1)
                .usage(option);
        return -*count;
    }
    // The least score that beats aligning nothing.
    const int64_t least = scoring().mode == Mode::Local ? 1 : 1 - scoring().gapOpen - m * scoring().gapExtend;
    if (least < -kMaxScore)
        throw Error("the pattern '%1' could score %2, which overflows the limit of -1,000,000,000; scale --gap-extend "
                    "down",
                    shortName(pattern), least)
            .usage("gap-extend");
    if (chosen.top && !chosen.minScore && !chosen.minPercentMillionths)
        return int32_t(least);
    const int64_t threshold = chosen.minScore.value_or(
        divideUp(chosen.minPercentMillionths.value_or(kDefaultPercent) * maxScore, kHundredPercent));
    if (threshold >= least)
        return int32_t(threshold);
    if (maxScore < least)
        throw patternError(pattern, Message("the pattern '%1' scores above 0 against no letter; check it and the "
                                            "matrix",
                                            shortName(pattern)));
    const std::string option = chosen.minScore ? "min-score" : "min-percent";
    throw Error("--%1 gives the pattern '%2' a threshold of %3, but the least that beats aligning nothing is %4; "
                "raise it, or use --top",
                option, shortName(pattern), threshold, least)
        .usage(option);
}

Query Panel::query(int32_t pattern) const {
    return scanQuery({pattern, Strand::Plus, encoded[pattern].threshold});
}

Query Panel::scanQuery(const Probe &probe) const {
    const Encoded &e = encoded[probe.pattern];
    return {&scorings[size_t(probe.strand)], probe.strand == Strand::Plus ? e.letters : e.reversed, probe.threshold,
            e.maxScore};
}

// Without the gaps at its ends, an alignment of the whole pattern is a local one that scores no less. Counted errors
// become a score with 1 for a match, from which a mismatch takes 1, or any edit at most 2.
std::optional<Query> Panel::localBound(const Probe &probe) const {
    Query query = scanQuery(probe);
    if (counting()) {
        query.scoring = &countingBounds[size_t(probe.strand)];
        query.maxScore = int32_t(query.rows());
        query.threshold = query.maxScore + (chosen.maxEdits ? 2 : 1) * probe.threshold;
    }
    return query.threshold > 0 ? std::optional(query) : std::nullopt;
}

Message Panel::describeThreshold() const {
    if (chosen.maxEdits)
        return Message("up to %1 edits (a score of at least %2)", *chosen.maxEdits, -*chosen.maxEdits);
    if (chosen.maxMismatches)
        return Message("up to %1 mismatches (a score of at least %2)", *chosen.maxMismatches, -*chosen.maxMismatches);
    const auto rangeOf = [this](const auto &figure) {
        int64_t low = figure(query(0)), high = low;
        for (int32_t p = 1; p < size(); ++p) {
            const int64_t value = figure(query(p));
            low = std::min(low, value);
            high = std::max(high, value);
        }
        return low == high ? Message::verbatim(low) : Message("%1 to %2", low, high);
    };
    const Message score = rangeOf([](const Query &q) { return q.threshold; });
    const Message ceiling = rangeOf([](const Query &q) { return q.maxScore; });
    const Message mismatches = rangeOf(mismatchesAllowed);
    if (mismatches.text() == "1")
        return Message("a score of at least %1 out of %2, which allows about 1 mismatch", score, ceiling);
    return Message("a score of at least %1 out of %2, which allows about %3 mismatches", score, ceiling, mismatches);
}

} // namespace seqtrawl
