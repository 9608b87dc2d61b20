#include "core/backtrace.h"

#include "core/buffer.h"
#include "core/error.h"
#include "core/windows.h"

#include <algorithm>
#include <cmath>

namespace seqtrawl {
namespace {

constexpr int64_t kUnreachable = -(int64_t(1) << 60);

/// A cell's directions. The low two bits say how H was reached.
enum Direction : uint8_t { ByPair = 0, ByInsertion = 1, ByDeletion = 2, InsertionGoesOn = 4, DeletionGoesOn = 8 };

struct TraceCell {
    int64_t h = kUnreachable;
    int64_t f = kUnreachable;
};

/// Half the size. A hit scores at least -10⁹ and gains at most 10⁹, so its path has no cell too low for this.
struct SavedCell {
    int32_t h;
    int32_t f;

    static int32_t narrow(int64_t score) { return int32_t(std::max<int64_t>(score, INT32_MIN)); }
    static int64_t widen(int32_t score) { return score == INT32_MIN ? kUnreachable : score; }
    SavedCell(TraceCell cell) : h(narrow(cell.h)), f(narrow(cell.f)) {}
    operator TraceCell() const { return {widen(h), widen(f)}; }
};

int64_t rowsPerBlock(int64_t rows, int64_t width, int64_t directionBytes) {
    // At this many, the saved scores take as much room as the directions, and their sum is least.
    const auto balanced = int64_t(std::sqrt(double(rows * sizeof(SavedCell))));
    return std::clamp(std::max(directionBytes / width, balanced), int64_t(1), rows);
}

/// Gotoh's recurrence for a global alignment, a pattern row at a time. Cell (i, j) is kept at j - i - band.low, so a
/// pair stays in its place, and an insertion comes from the next.
class Tracer {
public:
    Tracer(const Scoring &scoring, const TraceRequest &request, const std::stop_token &stop, int64_t directionBytes)
        : scoring(scoring), request(request), stop(stop), band(scoring, request), m(std::ssize(request.pattern)),
          n(std::ssize(request.target)), blockRows(rowsPerBlock(m, band.width(), directionBytes)),
          cells(band.width() + 1) {
        for (int64_t j = 0; j <= band.high; ++j)
            cells[j - band.low].h = j ? -scoring.gapOpen - j * scoring.gapExtend : 0;
        directions.room(blockRows * band.width());
        for (block = 0; (block + 1) * blockRows < m; ++block) {
            saved.emplace_back(cells.begin(), cells.end());
            fillBlock();
        }
        fillBlock();
    }

    Alignment walk() {
        Alignment path;
        int64_t i = m, j = n;
        // The last step is a pair, or in whole mode an insertion, even where a deletion would score more.
        int state = scoring.mode == Mode::Local || lastPaired == request.score ? ByPair : ByInsertion;
        if (scoring.mode == Mode::Semiglobal)
            state = at(i, j) & (ByInsertion | ByDeletion);
        while (i > 0 && j > 0) {
            const uint8_t direction = at(i, j);
            bool goesOn = false;
            if (state == ByPair) {
                extendPath(path, matches(scoring.alphabet, request.pattern[--i], request.target[--j]) ? '=' : 'X');
            } else {
                extendPath(path, state == ByInsertion ? 'I' : 'D');
                goesOn = direction & (state == ByInsertion ? InsertionGoesOn : DeletionGoesOn);
                --(state == ByInsertion ? i : j);
            }
            if (!goesOn && i > 0 && j > 0)
                state = at(i, j) & (ByInsertion | ByDeletion);
        }
        for (; i + j > 0; --(i ? i : j))
            extendPath(path, i ? 'I' : 'D');
        std::reverse(path.runs.begin(), path.runs.end());
        return path;
    }

private:
    uint8_t at(int64_t i, int64_t j) {
        if (i <= block * blockRows) {
            --block;
            cells.assign(saved[block].begin(), saved[block].end());
            fillBlock();
        }
        return directions.data()[(i - 1 - block * blockRows) * band.width() + j - i - band.low];
    }

    void fillBlock() {
        for (int64_t row = 0; row < blockRows && block * blockRows + row < m; ++row) {
            throwIfCancelled(stop);
            fillRow(block * blockRows + row + 1, directions.data() + row * band.width());
        }
    }

    void fillRow(int64_t i, uint8_t *out) {
        const int32_t *const scores = scoring.pair[request.pattern[i - 1]].data();
        const Code *const target = request.target.data();
        const int64_t extend = scoring.gapExtend, first = scoring.gapOpen + extend, shift = i + band.low;
        TraceCell *const cell = cells.data();
        int64_t left = kUnreachable, e = kUnreachable, paired = kUnreachable;
        if (shift <= 0)
            left = cell[-shift].h = cell[-shift].f = -scoring.gapOpen - i * extend;
        for (int64_t k = std::max<int64_t>(1 - shift, 0), last = std::min(n - shift, band.width() - 1); k <= last;
             ++k) {
            const int64_t fOn = cell[k + 1].f - extend, fNew = cell[k + 1].h - first;
            const int64_t eOn = e - extend, eNew = left - first;
            const int64_t f = std::max(fOn, fNew);
            e = std::max(eOn, eNew);
            paired = cell[k].h + scores[target[k + shift - 1]];
            left = std::max(std::max(paired, f), e);
            out[k] = uint8_t((left != paired) * (1 + (left != f)) + (fOn > fNew) * InsertionGoesOn +
                             (eOn > eNew) * DeletionGoesOn);
            cell[k] = {left, f};
        }
        lastPaired = paired;
    }

    const Scoring &scoring;
    const TraceRequest &request;
    const std::stop_token &stop;
    const Band band;
    const int64_t m;
    const int64_t n;
    const int64_t blockRows;
    std::vector<TraceCell> cells;
    std::vector<std::vector<SavedCell>> saved; ///< The row above each block but the last.
    Buffer<uint8_t> directions;                ///< Of the rows of `block`.
    int64_t block = 0;
    int64_t lastPaired = 0;
};

} // namespace

Band::Band(const Scoring &scoring, const TraceRequest &request) {
    int64_t leastBest = kMaxScoreStep;
    for (const Code letter : request.pattern)
        leastBest = std::min<int64_t>(leastBest, scoring.best[letter]);
    const int64_t insertion = scoring.gapExtend + leastBest, deletion = scoring.gapExtend;
    const int64_t m = std::ssize(request.pattern), n = std::ssize(request.target);
    // A step beyond the diagonals of the two ends takes one more insertion, one more deletion and both kinds of gap.
    const int64_t spare = scoring.maxScore(request.pattern) - request.score - 2 * int64_t(scoring.gapOpen) -
                          (n > m ? (n - m) * deletion : (m - n) * insertion);
    const int64_t beyond = std::max<int64_t>(spare, 0) / (insertion + deletion);
    low = std::max(std::min<int64_t>(n - m, 0) - beyond, -m);
    high = std::min(std::max<int64_t>(n - m, 0) + beyond, n);
}

std::optional<Alignment> traceUngapped(const Scoring &scoring, const TraceRequest &request) {
    if (request.pattern.size() != request.target.size())
        return {};
    int64_t score = 0;
    for (size_t i = 0; i < request.pattern.size(); ++i)
        score += scoring.pair[request.pattern[i]][request.target[i]];
    if (score != request.score)
        return {};
    Alignment path;
    for (size_t i = 0; i < request.pattern.size(); ++i)
        extendPath(path, matches(scoring.alphabet, request.pattern[i], request.target[i]) ? '=' : 'X');
    return path;
}

Alignment backtrace(const Scoring &scoring, const TraceRequest &request, const std::stop_token &stop,
                    int64_t directionBytes) {
    if (std::optional<Alignment> path = traceUngapped(scoring, request))
        return std::move(*path);
    return Tracer(scoring, request, stop, directionBytes).walk();
}

int64_t backtraceBytes(int64_t rows, int64_t bandWidth) {
    const int64_t blockRows = rowsPerBlock(rows, bandWidth, kDirectionBytes);
    return (blockRows + (divideUp(rows, blockRows) + 1) * int64_t(sizeof(SavedCell))) * (bandWidth + 1);
}

} // namespace seqtrawl
