// Gotoh's recurrence, a pattern row at a time. A cell holds its score, its target start and its pattern start in one
// number, in this order, so that a maximum also settles ties.
#include "core/ends.h"

#include "core/error.h"
#include "core/windows.h"

#include <algorithm>

namespace seqtrawl {
namespace {

constexpr int64_t kScoreUnit = int64_t(1) << 32;
constexpr int64_t kNoStart = -(int64_t(1) << 62);

constexpr int64_t startAt(int64_t i, int64_t j) {
    return j << 16 | i;
}

struct EndsCell {
    int64_t h = kNoStart;
    int64_t f = kNoStart;
};

} // namespace

Band bandOfEnds(const Scoring &scoring, const TraceRequest &request) {
    const int64_t pairs = divideUp(request.score, *std::max_element(scoring.best.begin(), scoring.best.end()));
    return {pairs - std::ssize(request.pattern), std::ssize(request.target) - pairs};
}

Ends findEnds(const Scoring &scoring, const TraceRequest &request, const std::stop_token &stop) {
    const Band band = bandOfEnds(scoring, request);
    const int64_t m = std::ssize(request.pattern), n = std::ssize(request.target), wanted = request.score * kScoreUnit;
    const int64_t extend = scoring.gapExtend * kScoreUnit, first = scoring.gapOpen * kScoreUnit + extend;
    const bool local = scoring.mode == Mode::Local;
    std::vector<EndsCell> cells(n + 1);
    for (int64_t j = 0; j <= band.high; ++j)
        cells[j].h = startAt(0, j);
    for (int64_t i = 1; i <= m; ++i) {
        throwIfCancelled(stop);
        const int32_t *const scores = scoring.pair[request.pattern[i - 1]].data();
        const int64_t from = std::max<int64_t>(i + band.low, 1), to = std::min(i + band.high, n);
        int64_t diagonal = cells[from - 1].h, e = from == 1 ? startAt(i, 0) - first : kNoStart;
        cells[0].h = startAt(i, 0);
        for (int64_t j = from; j <= to; ++j) {
            const int64_t f = std::max(cells[j].f - extend, cells[j].h - first);
            const int64_t paired = diagonal + scores[request.target[j - 1]] * kScoreUnit;
            const int64_t notByE = std::max(std::max(paired, f), local ? startAt(i, j) : kNoStart);
            const int64_t h = std::max(notByE, e);
            if (h >= wanted && (local || i == m || j == n))
                return {{h & 0xffff, i}, {h >> 16 & 0xffff, j}};
            diagonal = cells[j].h;
            cells[j] = {h, f};
            e = std::max(e - extend, notByE - first);
        }
    }
    throw Error("no alignment has the score that the back end gave; try --backend cpu");
}

} // namespace seqtrawl
