#include "core/assign/scorer.h"

#include "core/windows.h"

#include <algorithm>
#include <bit>

namespace seqtrawl {

std::vector<Winner> ReadScorer::score(std::vector<FreshRead> reads, const std::stop_token &stop) const {
    stats.alignedReads += std::ssize(reads);
    std::erase_if(reads, [](const FreshRead &read) { return read.codes.empty(); });
    std::sort(reads.begin(), reads.end(),
              [](const FreshRead &a, const FreshRead &b) { return a.codes.size() > b.codes.size(); });
    const auto shorter = std::partition_point(reads.begin(), reads.end(), [this](const FreshRead &read) {
        return std::ssize(read.codes) > plan.longestDeviceRead;
    });
    std::vector<Winner> winners;
    scoreSorted({reads.begin(), shorter}, true, winners, stop);
    scoreSorted({shorter, reads.end()}, false, winners, stop);
    return winners;
}

void ReadScorer::scoreSorted(std::span<const FreshRead> reads, bool onHost, std::vector<Winner> &winners,
                             const std::stop_token &stop) const {
    if (reads.empty())
        return;
    PairText packed;
    for (const FreshRead &read : reads)
        packed.add(read.codes);
    std::vector<BestPairs> byChunk(references.chunks.size());
    const auto scoreOn = [&](Engine &engine) {
        const StageTimer timer(stats, Stage::Scan);
        const std::lock_guard busy(stats.scoring);
        engine.load(packed.text());
        for (size_t chunk = 0; chunk < byChunk.size(); ++chunk)
            byChunk[chunk] = engine.scorePairs(scoring, references.chunks[chunk].text(), stop);
    };
    if (onHost)
        scoreOn(*plan.host->open(0, plan.shape));
    else
        engines.use(stop, scoreOn);
    stats.cells += totalLength(packed.parts) * references.letters;

    std::vector<References::Entry> ties;
    for (size_t read = 0; read < reads.size(); ++read) {
        int32_t best = settings.minScore;
        for (const BestPairs &found : byChunk)
            best = std::max(best, found.scores[read]);
        ties.clear();
        for (size_t chunk = 0; chunk < byChunk.size(); ++chunk) {
            const std::vector<References::Entry> &entries = references.chunks[chunk].entries;
            for (size_t first = 0; first < entries.size() && byChunk[chunk].scores[read] == best; first += 32) {
                for (uint32_t bits = byChunk[chunk].tied[first / 32 * reads.size() + read]; bits; bits &= bits - 1)
                    ties.push_back(entries[first + std::countr_zero(bits)]);
            }
        }
        if (!ties.empty())
            judge(reads[read], best, ties, winners);
    }
}

void ReadScorer::judge(const FreshRead &read, int32_t score, std::span<const References::Entry> ties,
                       std::vector<Winner> &winners) const {
    ReadVerdict &verdict = *read.verdict;
    const int64_t bases = std::ssize(read.codes) - std::count(read.codes.begin(), read.codes.end(), kOtherInRead);
    verdict.score = score;
    verdict.belowHalf = 2 * int64_t(score) < bases * settings.match;
    size_t places = 0;
    for (const References::Entry &tie : ties)
        places += tie.sequence->targets.size();
    verdict.places.reserve(places);
    for (int32_t tie = 0; tie < std::ssize(ties); ++tie) {
        for (const int32_t target : ties[tie].sequence->targets)
            verdict.places.push_back({target, ties[tie].strand, tie});
    }
    std::sort(verdict.places.begin(), verdict.places.end(),
              [](const ReadVerdict::Place &a, const ReadVerdict::Place &b) {
                  return std::pair(a.target, a.strand) < std::pair(b.target, b.strand);
              });
    if (!settings.alignments)
        return;

    // The listed places need paths. That of a tie is made when its first target comes, and is renumbered by its turn.
    const std::span listed =
        std::span(verdict.places).first(std::min<size_t>(verdict.places.size(), settings.maxResults));
    std::vector<int32_t> turns(ties.size(), -1);
    verdict.paths.reserve(std::min(listed.size(), ties.size()));
    for (ReadVerdict::Place &place : listed) {
        int32_t &turn = turns[place.path];
        if (turn < 0) {
            turn = int32_t(verdict.paths.size());
            winners.push_back(
                {{read.codes, ties[place.path].sequence->codes, score}, place.strand, &verdict.addPath()});
        }
        place.path = turn;
    }
}

} // namespace seqtrawl
