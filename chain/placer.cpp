#include "chain/placer.h"

#include <algorithm>
#include <array>

namespace seqtrawl {
namespace {

Candidate candidateAt(const Chain &chain, Interval readRange, Interval targetRange, int64_t readBases) {
    return {.mapping = {.target = chain.record(),
                        .strand = chain.strand(),
                        .range = targetRange,
                        .readRange = chain.strand() == Strand::Minus ? turnedRound(readRange, readBases) : readRange},
            .chain = &chain};
}

/// Without an alignment, the bases under seeds stand for the matches.
Candidate candidateOf(const Chain &chain, int64_t readBases) {
    Candidate candidate = candidateAt(chain, chain.readRange(), chain.targetRange(), readBases);
    candidate.steps = chain.steps;
    candidate.merit = chain.score();
    Chain::Step previous{chain.targetRange().begin, int32_t(chain.readRange().begin)};
    for (const Chain::Step &step : chain.steps) {
        const auto [shorter, longer] =
            std::minmax<int64_t>({step.readEnd - previous.readEnd, step.targetEnd - previous.targetEnd});
        candidate.mapping.matches += std::min<int64_t>(shorter, step.span);
        candidate.mapping.columns += longer;
        previous = step;
    }
    return candidate;
}

Candidate candidateOf(const Chain &chain, AlignedPiece piece, int64_t readBases) {
    Candidate candidate = candidateAt(chain, piece.readRange, piece.targetRange, readBases);
    const auto first = std::partition_point(chain.steps.begin(), chain.steps.end(), [&](const Chain::Step &step) {
        return step.readEnd <= piece.readRange.begin || step.targetEnd <= piece.targetRange.begin;
    });
    candidate.steps = {first, std::partition_point(first, chain.steps.end(), [&](const Chain::Step &step) {
                           return step.readEnd <= piece.readRange.end && step.targetEnd <= piece.targetRange.end;
                       })};
    candidate.merit = piece.path.merit;
    Mapping &mapping = candidate.mapping;
    mapping.alignment = std::move(piece.path.alignment);
    mapping.score = int32_t(std::max<int64_t>(piece.path.score, INT32_MIN));
    mapping.matches = mapping.alignment.count('=');
    mapping.columns = piece.readRange.length() + mapping.alignment.count('D');
    return candidate;
}

SeedChain seedsOf(const Candidate &candidate, int64_t readBases, bool withPoints) {
    SeedChain seeds{int32_t(candidate.steps.size()), candidate.score(), candidate.leader ? 0 : candidate.runnerUpScore};
    const bool minus = candidate.mapping.strand == Strand::Minus;
    for (const Chain::Step &step : withPoints ? candidate.steps : candidate.steps.first(0))
        seeds.points.push_back({int32_t(minus ? readBases - step.readEnd : step.readEnd - 1),
                                int32_t(step.targetEnd - 1 - candidate.mapping.range.begin)});
    return seeds;
}

/// Of the other chains that hold over half of a hidden one's bases, but for its leader.
int32_t bestScoreBeside(std::span<const Candidate> ranked, size_t hidden) {
    const Interval range = ranked[hidden].mapping.readRange;
    for (size_t i = 0; i < ranked.size(); ++i) {
        const Interval other = ranked[i].mapping.readRange;
        const int64_t shared = std::min(range.end, other.end) - std::max(range.begin, other.begin);
        if (i != hidden && i != ranked[hidden].leader && 2 * shared > range.length())
            return ranked[i].score();
    }
    return 0;
}

/// It hangs on the read's letters alone, so that a read has the same place under any name and in any file.
uint64_t tieBreakerOf(std::string_view read) {
    uint64_t hash = read.size();
    for (const Code code : encode(Alphabet::Dna, read.substr(0, 64)))
        hash = (hash ^ code) * 0x100000001b3;
    return hash;
}

} // namespace

std::vector<Mapping> Placer::place(std::string_view read, std::span<const Chain> chains, int64_t repetitiveBases,
                                   const std::stop_token &stop) {
    std::vector<Candidate> candidates;
    candidates.reserve(chains.size());
    for (const Chain &chain : chains)
        candidates.push_back(candidateOf(chain, std::ssize(read)));
    const uint64_t tieBreaker = tieBreakerOf(read);
    rankCandidates(candidates, preset, tieBreaker);
    if (detail.alignments && !candidates.empty()) {
        candidates = aligned(read, chains, candidates, stop);
        rankCandidates(candidates, preset, tieBreaker);
    }

    double evidence = 0;
    for (const Candidate &candidate : candidates)
        evidence += candidate.leader ? 0 : candidate.score();
    const std::vector<bool> worth = worthReporting(candidates, preset);
    std::vector<Mapping> mappings;
    for (size_t i = 0; i < candidates.size(); ++i) {
        if (!worth[i])
            continue;
        Candidate &candidate = candidates[i];
        Mapping &mapping = candidate.mapping;
        using Role = Mapping::Role;
        mapping.role = candidate.leader ? Role::Secondary : i == 0 ? Role::Primary : Role::Supplementary;
        mapping.quality =
            candidate.leader ? 0 : mappingQuality(candidate, evidence / (evidence + double(repetitiveBases)), preset);
        mapping.chain = seedsOf(candidate, std::ssize(read), detail.seeds);
        mappings.push_back(std::move(mapping));
    }
    return mappings;
}

std::vector<Candidate> Placer::aligned(std::string_view read, std::span<const Chain> chains,
                                       std::span<const Candidate> ranked, const std::stop_token &stop) {
    std::array<std::vector<Code>, 2> strands{encode(Alphabet::Dna, read), std::vector<Code>(read.size())};
    std::transform(strands[0].rbegin(), strands[0].rend(), strands[1].begin(), [](Code code) { return code ^ 3; });

    std::vector<Candidate> pieces;
    const auto align = [&](const Candidate &whole, int32_t runnerUpScore) {
        const size_t before = pieces.size();
        for (AlignedPiece &part : aligner.align(*whole.chain, strands[whole.chain->target % 2], chains, stop)) {
            Candidate piece = candidateOf(*whole.chain, std::move(part), std::ssize(read));
            piece.runnerUpScore = runnerUpScore;
            if (piece.merit >= preset.aligning.leastScore && piece.steps.size() >= kLeastChainAnchors)
                pieces.push_back(std::move(piece));
        }
        return pieces.size() > before;
    };
    const std::vector<bool> worth = worthReporting(ranked, preset);
    for (size_t i = 0; i < ranked.size(); ++i) {
        if (worth[i])
            align(ranked[i], ranked[i].leader ? ranked[*ranked[i].leader].score() : ranked[i].runnerUpScore);
    }

    // Where an alignment fell apart, as around an inversion, a chain that it hid may place the bases left over.
    int failuresLeft = 10;
    for (size_t i = 0; i < ranked.size() && failuresLeft > 0; ++i) {
        if (worth[i])
            continue;
        const Interval range = ranked[i].mapping.readRange;
        std::vector<Interval> covers;
        for (const Candidate &piece : pieces) {
            if (piece.mapping.readRange.overlaps(range))
                covers.push_back(piece.mapping.readRange);
        }
        if (uncoveredShare(range, std::move(covers)) > 0.5)
            failuresLeft -= !align(ranked[i], bestScoreBeside(ranked, i));
    }
    return pieces;
}

} // namespace seqtrawl
