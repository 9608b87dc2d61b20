#include "core/prune/pieces.h"

#include "core/interval.h"

#include <algorithm>

namespace seqtrawl {
namespace {

constexpr int64_t kHugeLoss = int64_t(1) << 60;

struct LetterFacts {
    Code bestTarget = 0;
    int64_t changeLoss = kHugeLoss; ///< The least that any other target letter loses.
    int64_t leastLoss = kHugeLoss;  ///< The least above 0 of any pair, or what clipping it loses.
};

std::array<LetterFacts, kMaxCodes> factsOf(const Scoring &scoring) {
    std::array<LetterFacts, kMaxCodes> facts;
    for (int p = 0; p < scoring.letterCount(); ++p) {
        const auto &row = scoring.pair[p];
        facts[p].bestTarget = Code(std::max_element(row.begin(), row.begin() + scoring.letterCount()) - row.begin());
        if (scoring.mode == Mode::Local)
            facts[p].leastLoss = scoring.best[p];
        for (int t = 0; t < scoring.letterCount(); ++t) {
            if (row[t] < scoring.best[p])
                facts[p].leastLoss = std::min<int64_t>(facts[p].leastLoss, scoring.best[p] - row[t]);
            if (t != facts[p].bestTarget)
                facts[p].changeLoss = std::min<int64_t>(facts[p].changeLoss, scoring.best[p] - row[t]);
        }
    }
    return facts;
}

/// A change or a deletion spoils one piece. An insertion spoils a run of them, and so does each clipped end.
int64_t spoilLoss(const Query &query, std::span<const LetterFacts> facts, std::span<const int32_t> firstRows,
                  int length) {
    const Scoring &scoring = *query.scoring;
    const bool clips = scoring.mode == Mode::Local;
    const auto bestOf = [&](int64_t row) { return int64_t(scoring.best[query.letters[row]]); };
    int64_t spoilt = 0;            // To spoil the pieces so far.
    int64_t inserting = kHugeLoss; // The same, with an insertion that has reached `row`.
    int64_t withClippedEnd = kHugeLoss, above = 0, row = 0;
    for (const int64_t first : firstRows) {
        for (; row <= first; ++row) {
            above += bestOf(row);
            inserting += scoring.gapExtend + bestOf(row);
        }
        int64_t alone = scoring.gapOpen + scoring.gapExtend;
        for (int64_t i = first; i < first + length; ++i)
            alone = std::min(alone, facts[query.letters[i]].changeLoss);
        const int64_t before = spoilt, last = first + length - 1;
        spoilt = std::min({before + alone, inserting, clips ? above : kHugeLoss});
        for (; row <= last; ++row) {
            above += bestOf(row);
            inserting += scoring.gapExtend + bestOf(row);
        }
        inserting = std::min(inserting, before + scoring.gapOpen + scoring.gapExtend + bestOf(last));
        if (clips)
            withClippedEnd = std::min(withClippedEnd, before + query.maxScore - above + bestOf(last));
    }
    return std::min(spoilt, withClippedEnd);
}

/// As many as fit from `row` on. A row that takes several target letters for free cannot be in a piece.
std::vector<int32_t> placePieces(const Query &query, std::span<const LetterFacts> facts, int length, int32_t row) {
    std::vector<int32_t> firstRows;
    for (int run = 0; row < query.rows(); ++row) {
        run = facts[query.letters[row]].changeLoss > 0 ? run + 1 : 0;
        if (run == length) {
            firstRows.push_back(row + 1 - length);
            run = 0;
        }
    }
    return firstRows;
}

/// A row that is clipped counts as changed.
void limitChanges(Pieces &pieces, const Query &query, std::span<const LetterFacts> facts) {
    const Scoring &scoring = *query.scoring;
    for (const Code letter : query.letters) {
        const int64_t clipLoss = scoring.mode == Mode::Local ? scoring.best[letter] : kHugeLoss;
        const int64_t loss = std::min(facts[letter].changeLoss, clipLoss);
        pieces.fixed.push_back(loss > 0);
        pieces.mostChanges = std::max(pieces.mostChanges, loss > 0 ? query.slack() / loss : 0);
    }
}

/// The rows and the text on one side of a piece, both counted away from it.
struct Flank {
    const Code *pattern;
    int64_t rows;
    const Code *text;
    int64_t columns;
    int step;

    [[nodiscard]] int64_t lossOf(const Scoring &scoring, int64_t row, int64_t column) const {
        return scoring.best[pattern[row * step]] - scoring.pair[pattern[row * step]][text[column * step]];
    }
};

/// What clipping the flank loses. Rows far from the piece are left out, which can only lower it.
int64_t clipLossOf(const Scoring &scoring, const Flank &flank) {
    int64_t loss = 0;
    for (int64_t i = 0; i < std::min<int64_t>(flank.rows, 512); ++i)
        loss += scoring.best[flank.pattern[i * flank.step]];
    return loss;
}

/// A lower bound for a budget in which a gap leaves room for no other loss, as with most primers. It needs no matrix:
/// either the flank keeps to its diagonal, or from its first loss on it follows another diagonal for free.
int64_t leastLossWithOneGap(const Scoring &scoring, const Flank &flank, int64_t budget) {
    const int64_t paired = std::min(flank.rows, flank.columns);
    int64_t loss = 0, score = 0, bestScore = 0, freeRows = 0;
    for (int64_t i = 0; i < paired; ++i) {
        loss += flank.lossOf(scoring, i, i);
        score += scoring.pair[flank.pattern[i * flank.step]][flank.text[i * flank.step]];
        bestScore = std::max(bestScore, score);
        freeRows += loss == 0;
    }
    // Rows beyond the text's end are taken to lose nothing.
    const int64_t ungapped = scoring.mode == Mode::Local ? loss + score - bestScore : loss;
    const auto freeFrom = [&](int64_t row, int64_t shift) {
        while (row < flank.rows && row + shift < flank.columns && flank.lossOf(scoring, row, row + shift) == 0)
            ++row;
        return row >= flank.rows || row + shift >= flank.columns;
    };
    for (int64_t k = 1, gap = scoring.gapOpen + scoring.gapExtend; gap <= budget && gap < ungapped;
         ++k, gap += scoring.gapExtend) {
        if (freeFrom(freeRows, k) || freeFrom(freeRows + k, -k))
            return gap;
    }
    return ungapped;
}

/// A lower bound on what the flank loses, from Gotoh's recurrence over losses. Cells above the budget are left out.
int64_t leastFlankLoss(const Scoring &scoring, const Flank &flank, int64_t budget) {
    constexpr int kColumns = 64, kMostCells = 400;
    const int64_t extend = scoring.gapExtend, first = scoring.gapOpen + extend;
    int64_t h[kColumns], f[kColumns], ended = kHugeLoss, least = 0, clipLoss = clipLossOf(scoring, flank);
    int low = 0, high = 0;
    for (int64_t loss = 0; loss <= budget && high <= flank.columns; loss += high++ ? extend : first) {
        if (high == kColumns)
            return 0;
        h[high] = loss;
        f[high] = kHugeLoss;
    }
    for (int i = 0, cells = 0; i < flank.rows && low < high && cells < kMostCells; ++i) {
        if (scoring.mode == Mode::Local)
            ended = std::min(ended, least + clipLoss);
        const Code letter = flank.pattern[i * flank.step];
        const int64_t best = scoring.best[letter];
        int64_t diagonal = kHugeLoss, e = kHugeLoss, rowLeast = kHugeLoss;
        int j = low;
        for (; j <= flank.columns && (j <= high || e <= budget); ++j, ++cells) {
            if (j == kColumns)
                return std::min(ended, least);
            const int64_t paired =
                j > low ? diagonal + best - scoring.pair[letter][flank.text[(j - 1) * flank.step]] : kHugeLoss;
            diagonal = j < high ? h[j] : kHugeLoss;
            f[j] = j < high ? std::min(f[j] + extend, diagonal + first) + best : kHugeLoss;
            h[j] = std::min({paired, f[j], e});
            e = std::min(e + extend, h[j] + first);
            rowLeast = std::min(rowLeast, h[j]);
        }
        for (high = j; low < high && h[high - 1] > budget;)
            --high;
        while (low < high && h[low] > budget)
            ++low;
        least = rowLeast;
        clipLoss -= best;
    }
    return std::min(ended, least);
}

} // namespace

int64_t leastLossToSpoil(const Query &query, const Pieces &pieces) {
    return spoilLoss(query, factsOf(*query.scoring), pieces.firstRows, pieces.length);
}

std::optional<Pieces> cutPieces(const Query &query) {
    const auto facts = factsOf(*query.scoring);
    for (int length = int(std::min<int64_t>(Pieces::kMostLength, query.rows())); length >= Pieces::kLeastLength;
         --length) {
        // Rows to spare do most good at the ends, where they make clipping dearer.
        const int spare = int(query.rows() % length);
        for (const int start : {spare / 2, spare, 0}) {
            std::vector<int32_t> firstRows = placePieces(query, facts, length, start);
            if (!firstRows.empty() && spoilLoss(query, facts, firstRows, length) > query.slack()) {
                Pieces pieces{length, std::move(firstRows), query.scoring->gapOpen + query.scoring->gapExtend};
                for (const Code letter : query.letters) {
                    pieces.letters.push_back(facts[letter].bestTarget);
                    pieces.leastLoss = std::min(pieces.leastLoss, facts[letter].leastLoss);
                }
                if (query.span() == query.rows())
                    limitChanges(pieces, query, facts);
                return pieces;
            }
        }
    }
    return {};
}

bool mayExtend(const Query &query, const Pieces &pieces, int32_t firstRow, std::span<const Code> text,
               int64_t position) {
    const Scoring &scoring = *query.scoring;
    const Interval rows{firstRow, firstRow + pieces.length};
    const int64_t end = position + pieces.length;
    int64_t budget = query.slack();
    for (const Flank &flank :
         {Flank{query.letters.data() + rows.end, query.rows() - rows.end, text.data() + end, std::ssize(text) - end, 1},
          Flank{query.letters.data() + rows.begin - 1, rows.begin, text.data() + position - 1, position, -1}}) {
        const bool oneGap = flank.rows <= 64 && budget < scoring.gapOpen + scoring.gapExtend + pieces.leastLoss;
        if (budget >= 0)
            budget -= oneGap ? leastLossWithOneGap(scoring, flank, budget) : leastFlankLoss(scoring, flank, budget);
    }
    return budget >= 0;
}

} // namespace seqtrawl
