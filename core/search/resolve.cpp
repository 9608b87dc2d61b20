#include "core/search/resolve.h"

#include "core/error.h"

#include <algorithm>
#include <bit>

namespace seqtrawl {
namespace {

/// Gotoh's recurrence over keys that hold, from the high bits down, a path's score, its target start and its pattern
/// start. A plain maximum then breaks ties as docs/search.md asks.
///
/// A cell is dead when even a perfect match of the rows below it cannot lift it to the threshold. Each column stops
/// where the rest is dead, so away from a hit only the first few rows are computed.
template <class Key>
class Resolver {
public:
    Resolver(const Query &query, int patternBits, int targetBits)
        : query(query), local(query.scoring->mode == Mode::Local), patternBits(patternBits),
          scoreShift(patternBits + targetBits), unit(Key(1) << scoreShift), open(query.scoring->gapOpen * unit),
          extend(query.scoring->gapExtend * unit), rows(query.rows()) {
        int64_t remaining = query.maxScore;
        for (int i = 0; i < query.rows(); ++i) {
            startRows += local && remaining >= query.threshold;
            remaining -= query.scoring->best[query.letters[i]];
            rows[i] = {kNone, kNone, (query.threshold - remaining) * unit, query.letters[i]};
        }
        // The whole pattern may start with letters that hang over the target's start.
        for (Key f = -open - extend; !local && live < query.rows() && f >= rows[live].alive; f -= extend) {
            rows[live].h = f;
            rows[live++].e = f - open - extend;
        }
    }

    void run(std::span<const Code> target, std::vector<Candidate> &candidates, const std::stop_token &stop) {
        for (int64_t j = 0; j < std::ssize(target); ++j) {
            if (j % 256 == 0)
                throwIfCancelled(stop);
            const auto [key, patternEnd] = local ? column<true>(j, target[j]) : column<false>(j, target[j]);
            if (patternEnd > 0)
                candidates.push_back({{int64_t((key & (unit - 1)) >> patternBits), j + 1},
                                      int32_t(key >> scoreShift),
                                      int32_t(key & ((Key(1) << patternBits) - 1)),
                                      patternEnd});
        }
    }

private:
    static constexpr Key kNone = -(Key(1) << (8 * sizeof(Key) - 2));
    struct Row {
        Key h;
        Key e;
        Key alive; ///< The least key that can still reach the threshold.
        Code letter;
    };
    struct Best {
        Key key = 0;
        int32_t patternEnd = 0;
    };

    template <bool Local>
    Best column(int64_t j, Code letter) {
        const Key *const scores = scoresAgainst(letter);
        const Key start = Key(j) << patternBits, first = open + extend, next = extend;
        const int m = int(rows.size()), sure = std::min(m, std::max(live + 1, startRows));
        Key diagonal = Local ? kNone : start;
        Key f = Local ? kNone : start + (Key(1) << patternBits) - first;
        Key needed = query.threshold * unit;
        Best best;
        int i = 0;
        for (Row *row = rows.data(); i < sure || (i < m && f >= row->alive); ++i, ++row) {
            const Key paired = (Local ? std::max(diagonal, start + i) : diagonal) + scores[row->letter];
            const Key ending = Local ? paired : std::max(paired, f);
            if (ending >= needed && (Local || i == m - 1)) [[unlikely]] {
                best = {ending, i + 1};
                needed = ending & -unit;
            }
            // A gap that opens from the same gap is never the better one, which keeps h out of the chain of f.
            const Key notF = std::max(paired, row->e), h = std::max(notF, f);
            diagonal = row->h;
            row->h = h;
            row->e = std::max(row->e - next, h - first);
            f = std::max(f - next, notF - first);
        }
        for (live = i; live > 0 && rows[live - 1].h < rows[live - 1].alive; --live)
            rows[live - 1].h = rows[live - 1].e = kNone;
        return best;
    }

    const Key *scoresAgainst(Code letter) {
        if (!(lettersSeen >> letter & 1)) {
            lettersSeen |= 1U << letter;
            for (int p = 0; p < query.scoring->letterCount(); ++p)
                table[letter][p] = query.scoring->pair[p][letter] * unit;
        }
        return table[letter];
    }

    const Query &query;
    const bool local;
    const int patternBits;
    const int scoreShift;
    const Key unit;
    const Key open;
    const Key extend;
    std::vector<Row> rows;
    int startRows = 0; ///< The rows in which a local hit can start.
    int live = 0;      ///< Rows from here on hold kNone.
    uint32_t lettersSeen = 0;
    Key table[kMaxCodes][kMaxCodes];
};

/// In whole mode with no room for a gap, as with --max-mismatches, each candidate is the sum of one diagonal.
void resolveDiagonals(const Query &query, std::span<const Code> target, std::vector<Candidate> &candidates,
                      const std::stop_token &stop) {
    constexpr int64_t kRowsAtOnce = 12; // Few enough to give up early, and enough that the branch is foreseen.
    const Scoring &scoring = *query.scoring;
    const int64_t m = query.rows();
    for (int64_t start = 0; start + m <= std::ssize(target); ++start) {
        if (start % 256 == 255)
            throwIfCancelled(stop);
        int64_t loss = 0;
        for (int64_t i = 0; i < m && loss <= query.slack();) {
            for (const int64_t end = std::min(i + kRowsAtOnce, m); i < end; ++i)
                loss += scoring.best[query.letters[i]] - scoring.pair[query.letters[i]][target[start + i]];
        }
        if (loss <= query.slack())
            candidates.push_back({{start, start + m}, int32_t(query.maxScore - loss), 0, int32_t(m)});
    }
}

} // namespace

void resolve(const Query &query, std::span<const Code> target, std::vector<Candidate> &candidates,
             const std::stop_token &stop) {
    if (query.scoring->mode == Mode::Whole && query.slack() < query.scoring->gapOpen + query.scoring->gapExtend)
        return resolveDiagonals(query, target, candidates, stop);
    const int patternBits = std::bit_width(query.letters.size()), targetBits = std::bit_width(target.size());
    const int scoreBits = std::bit_width(uint64_t(query.maxScore) + query.rows() * query.scoring->gapExtend +
                                         4 * uint64_t(kMaxScoreStep));
    if (scoreBits + targetBits + patternBits < 62)
        Resolver<int64_t>(query, patternBits, targetBits).run(target, candidates, stop);
    else
        Resolver<__int128>(query, patternBits, targetBits).run(target, candidates, stop);
}

} // namespace seqtrawl
