#include "chain/align/chain_aligner.h"

#include "chain/align/waypoints.h"
#include "core/error.h"

#include <numeric>

namespace seqtrawl {
namespace {

constexpr int64_t kWideMargin = 500;

} // namespace

std::vector<AlignedPiece> ChainAligner::align(const Chain &chain, std::span<const Code> codes,
                                              std::span<const Chain> all, const std::stop_token &stop) {
    read = codes;
    const Interval record = genome.placeOf(chain.record()), onRead = chain.readRange(), onTarget = chain.targetRange();
    windowBegin = std::max<int64_t>(onTarget.begin - reachOf({onRead.begin, INT64_MAX}).target, 0);
    const int64_t windowEnd = onTarget.end + reachOf({std::ssize(read) - onRead.end, INT64_MAX}).target;
    genome.fetch({record.begin + windowBegin, std::min(record.begin + windowEnd, record.end - 1)}, window);

    std::vector<AlignedPiece> pieces;
    const std::vector<size_t> waypoints = chooseWaypoints(chain.steps);
    Alignment path;
    const int usualDrop = preset.aligning.drop, invertedDrop = usualDrop / 4;
    Point here = middleOf(chain.steps[waypoints.front()]), begin = extendBack(here, {0, 0}, usualDrop, path);
    const auto closePiece = [&](Point limit, int drop) {
        const Point end = extendOn(here, limit, drop, path);
        pieces.push_back({{begin.read, end.read},
                          {windowBegin + begin.target, windowBegin + end.target},
                          finishPath(path, read.data() + begin.read, window.data() + begin.target, preset.aligning)});
        path.runs.clear();
        return end;
    };
    for (const size_t step : waypoints) {
        throwIfCancelled(stop);
        const Point next = middleOf(chain.steps[step]);
        if (next.read <= here.read || next.target <= here.target)
            continue;
        const auto liesInverted = [&](const Chain &other) {
            return other.target == (chain.target ^ 1) &&
                   turnedRound(other.readRange(), std::ssize(read)).overlaps({here.read, next.read}) &&
                   other.targetRange().overlaps({windowBegin + here.target, windowBegin + next.target});
        };
        const Bridge part = bridge(here, next);
        const bool inverted = part.drop > invertedDrop && std::any_of(all.begin(), all.end(), liesInverted);
        if (const int drop = inverted ? invertedDrop : usualDrop; part.drop <= drop) {
            for (const Alignment::Run &run : part.path.runs)
                appendRun(path, run);
        } else {
            begin = extendBack(next, closePiece(next, drop), drop, path);
        }
        here = next;
    }
    closePiece({std::ssize(read), std::ssize(window)}, usualDrop);
    return pieces;
}

// A seed's ends may lie beside a gap, and could as well belong to its other side. Its middle is safe.
ChainAligner::Point ChainAligner::middleOf(const Chain::Step &step) const {
    const auto stepBack = [&](std::span<const Code> codes, int64_t end) {
        for (int letters = 0; letters < preset.sketch.k / 2 && end > 1; --end)
            letters += !preset.sketch.compressed || codes[end - 1] != codes[end - 2];
        return end;
    };
    return {stepBack(read, step.readEnd), stepBack(window, step.targetEnd - windowBegin)};
}

ChainAligner::Bridge ChainAligner::bridge(Point from, Point to) {
    const AlignScoring &scoring = preset.aligning;
    const auto a = read.subspan(from.read, to.read - from.read);
    const auto b = std::span<const Code>(window).subspan(from.target, to.target - from.target);
    const int64_t m = std::ssize(a), n = std::ssize(b);
    if (m == n) {
        // Any other path has two gaps and a pair less.
        const int64_t lost = std::transform_reduce(a.begin(), a.end(), b.begin(), int64_t(0), std::plus(),
                                                   [&](Code x, Code y) { return scoring.match - scoring.pair(x, y); });
        if (lost <= 2 * scoring.gapCost(1) + scoring.match)
            return {Alignment{{{'M', int32_t(m)}}}, 0};
    }
    // A narrow band nearly always holds the best path. Where it does not, the score shows it.
    Bridge best;
    for (const int64_t margin : {std::min(16 + std::min(m, n) / 16, kWideMargin), kWideMargin}) {
        if (BandAligner::cells(m, n, std::min({margin, m, n})) > kMostCells)
            break;
        best.path = band.connect(a, b, std::min({margin, m, n}));
        best.drop = deepestDrop(best.path, a.data(), b.data(), scoring);
        if (best.drop <= 30 * scoring.match + scoring.longGap.open)
            break;
    }
    return best;
}

ChainAligner::Point ChainAligner::reachOf(Point room) const {
    const int64_t readBases = std::min<int64_t>(room.read, preset.chaining.maxReadGap);
    return {readBases, std::min(room.target, readBases + kWideMargin)};
}

ChainAligner::Point ChainAligner::extendBack(Point from, Point limit, int drop, Alignment &path) {
    const Point reach = reachOf({from.read - limit.read, from.target - limit.target});
    const auto backwards = [](const Code *end, int64_t count) {
        return std::vector<Code>(std::reverse_iterator(end), std::reverse_iterator(end - count));
    };
    const Alignment part = band.extend(backwards(read.data() + from.read, reach.read),
                                       backwards(window.data() + from.target, reach.target), kWideMargin, drop);
    path.runs.assign(part.runs.rbegin(), part.runs.rend());
    const int64_t pairs = part.count('M');
    return {from.read - pairs - part.count('I'), from.target - pairs - part.count('D')};
}

ChainAligner::Point ChainAligner::extendOn(Point from, Point limit, int drop, Alignment &path) {
    const Point reach = reachOf({limit.read - from.read, limit.target - from.target});
    const Alignment part = band.extend(read.subspan(from.read, reach.read),
                                       std::span(window).subspan(from.target, reach.target), kWideMargin, drop);
    for (const Alignment::Run &run : part.runs)
        appendRun(path, run);
    const int64_t pairs = part.count('M');
    return {from.read + pairs + part.count('I'), from.target + pairs + part.count('D')};
}

} // namespace seqtrawl
