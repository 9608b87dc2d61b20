#pragma once
// The way back through a filled matrix, and the widening of a band that may have lost the best path.
//
// Of equal paths, it takes a pair of letters before a gap in the read, and that before a gap in the graph, each by the
// heaviest edge that will do. Gaps so end up as far left as they can be.
#include "poa/band.h"

namespace seqtrawl::poa {

enum class Verdict : uint8_t {
    Sound,
    Doubtful, ///< There is a path, but a wider band may hold a better one.
    Lost,
};

/// Watches a path for signs of a better one outside the band: it comes near the band's edge, or has a stretch with so
/// many differences that a detour could pay. This is a heuristic: it can miss a short detour far from the band.
class Suspicion {
public:
    SEQTRAWL_EVERYWHERE Suspicion(int32_t reach, int32_t readLength) : limit(reach + 8), readLength(readLength) {}

    SEQTRAWL_EVERYWHERE void visit(const Row &row, int32_t j) { raised |= row.skirts(j, readLength); }
    /// The level climbs where more than a third of the steps differ. Between unrelated bases, half do.
    SEQTRAWL_EVERYWHERE void agree(int32_t steps = 1) { level = greater(level - steps, 0); }
    SEQTRAWL_EVERYWHERE void differ(int32_t steps = 1) {
        level += 2 * steps;
        raised |= level > limit;
    }
    [[nodiscard]] SEQTRAWL_EVERYWHERE Verdict verdict() const { return raised ? Verdict::Doubtful : Verdict::Sound; }

private:
    int32_t limit;
    int32_t readLength;
    int32_t level = 0;
    bool raised = false;
};

/// Steps back that are all plain: a match by the heaviest edge, well inside the band.
struct Stride {
    int32_t length;
    int32_t lastNode; ///< That of its leftmost letter.
};

/// A team can check many steps at once, and write them. One thread gains nothing by that.
struct NoStrides {
    SEQTRAWL_EVERYWHERE Stride operator()(int32_t /*v*/, int32_t /*j*/) const { return {0, 0}; }
};

/// Writes the steps of the read's letters. All members of a team go the same way, and write the same.
template <class Score, class Strides = NoStrides>
SEQTRAWL_EVERYWHERE Verdict traceBack(const Matrix<Score> &matrix, const Graph &graph, const Read &read, int32_t reach,
                                      const Settings &settings, int32_t summit, Step *steps, Strides strideFrom = {}) {
    const auto at = [&](const Score *plane, int32_t v, int32_t j) -> int32_t { return plane[matrix.rows[v].cell(j)]; };
    Suspicion suspicion(reach, read.length);
    int32_t v = summit, j = read.length;
    if (settings.local) {
        suspicion.differ(read.length - matrix.rows[v].peak);
        for (; j > matrix.rows[v].peak; --j)
            steps[j] = {v, Step::InsertedAfter};
    } else {
        int32_t highest = INT32_MIN;
        for (int32_t e = graph.nodes[graph.sink()].firstEdge; e < graph.edgeCount; ++e) {
            const Edge edge = graph.edges[e];
            if (const int32_t score = at(matrix.best, edge.from, j) - edge.toll; score > highest) {
                highest = score;
                v = edge.from;
            }
        }
    }

    Row row = matrix.rows[v];
    int32_t score = matrix.best[row.cell(j)], leftmost = v;
    bool inGap = false; // Whether `score` is V(v,j) of a gap that goes on, rather than H(v,j).
    // Moves up by the first edge whose row has `wanted` in this column, and gives its toll, or -1 if there is none.
    const auto climb = [&](const Score *plane, int32_t column, int32_t wanted) {
        SEQTRAWL_SHORT_LOOP
        for (int32_t e = graph.nodes[v].firstEdge, end = graph.nodes[v + 1].firstEdge; e < end; ++e) {
            const int32_t from = graph.edges[e].from, toll = graph.edges[e].toll;
            const Row above = matrix.rows[from];
            if (plane[above.cell(column)] - toll == wanted) {
                v = from;
                row = above;
                score = wanted + toll;
                return toll;
            }
        }
        return -1;
    };
    while (v > 0 && j > 0) {
        if (const Stride stride = inGap ? Stride{0, 0} : strideFrom(v, j); stride.length > 0) {
            suspicion.agree(stride.length);
            leftmost = stride.lastNode;
            v = graph.edges[graph.nodes[leftmost].firstEdge].from;
            j -= stride.length;
            row = matrix.rows[v];
            score = matrix.best[row.cell(j)];
            if (v == 0 || j == 0)
                break;
        }
        if (score <= 0)
            return Verdict::Lost;
        if (settings.local && !inGap && score == matrix.origin + j * settings.gapExtend)
            break;
        suspicion.visit(row, j);
        const int32_t node = v;
        const bool same = graph.nodes[v].letter == read.letters[j - 1];
        const int32_t pair = settings.gapExtend + (same ? settings.match : -settings.mismatch);
        if (const int32_t toll = inGap ? -1 : climb(matrix.best, j - 1, score - pair); toll >= 0) {
            steps[j--] = {leftmost = node, Step::Aligned};
            same &&toll == 0 ? suspicion.agree() : suspicion.differ();
        } else if (climb(matrix.gapped, j, score) >= 0) {
            const int32_t opened = matrix.best[row.cell(j)];
            score += settings.gapExtend;
            inGap = opened - settings.gapOpen != score;
            score = inGap ? score : opened;
            suspicion.differ();
        } else {
            score += settings.gapOpen;
            do {
                if (j <= row.begin)
                    return Verdict::Lost;
                steps[j--] = {v, Step::InsertedAfter};
                suspicion.differ();
            } while (matrix.best[row.cell(j)] != score);
        }
    }
    if (score <= 0)
        return Verdict::Lost;
    suspicion.differ(settings.local ? j : j + graph.nodes[v].place);
    for (; j > 0; --j)
        steps[j] = settings.local && leftmost > 0 ? Step{leftmost, Step::InsertedBefore} : Step{0, Step::InsertedAfter};
    return suspicion.verdict();
}

/// The reach to try after this verdict, or 0 if the path stands.
SEQTRAWL_EVERYWHERE int32_t nextReach(Verdict verdict, int32_t reach, int32_t nodes, int32_t readLength) {
    // Mere doubt is not worth more than this, since a read that belongs elsewhere raises it in every band.
    constexpr int64_t kMostCellsForDoubt = kMaxMatrixCells / 4;
    if (verdict == Verdict::Sound || reach >= paddedColumns(readLength))
        return 0;
    const int32_t wider = lesser(4 * reach, paddedColumns(readLength));
    return verdict == Verdict::Lost || bandCells(nodes, readLength, wider) <= kMostCellsForDoubt ? wider : 0;
}

} // namespace seqtrawl::poa
