#pragma once
// The score matrix of one read against a graph: a row for each node, of which only a band is computed.
//
// With p over the edges into node v, each less its toll, and j over the letters of the read:
//   V(v,j) = max D(p,j)                                     a gap in the read, that takes in v
//   C(v,j) = max(max H(p,j-1) + s(v,j), V(v,j), floor(j))
//   H(v,j) = max(C(v,j), max over k < j of C(v,k) - open)   a gap in the graph
//   D(v,j) = max(H(v,j) - open, V(v,j)) - extend
// Scores are kept with `origin + j × extend` added. The second term makes a gap along a row a plain running maximum.
// The first keeps every real score above 0, which stands for all cells outside the band, and for the diagonal into a
// band's first cell. The floor is 0 in a global alignment, and a real score of 0 in a local one.
#include "poa/graph.h"

namespace seqtrawl::poa {

/// Bands begin and end at multiples of this, on every back end, so that vectors are wholly inside or outside.
constexpr int32_t kGranule = 16;

/// The rows that a team prefetches at a time. A warp waits long for memory, and has no hardware to do this.
constexpr int32_t kLookAhead = 16;

struct alignas(16) Row {
    int32_t begin;
    int32_t width;
    int32_t offset; ///< Of its first cell in the matrix.
    int32_t peak;   ///< Where its real score is highest; the first such column.

    /// Outside the band it is in the matrix's first granule, which holds zeros.
    [[nodiscard]] SEQTRAWL_EVERYWHERE int32_t cell(int32_t j) const {
        return uint32_t(j - begin) < uint32_t(width) ? offset + (j - begin) : 0;
    }
    /// Whether column j is close to an edge of the band that is not one of the whole matrix.
    [[nodiscard]] SEQTRAWL_EVERYWHERE bool skirts(int32_t j, int32_t readLength) const {
        constexpr int32_t kMargin = 4;
        return (begin > 0 && j < begin + kMargin) || (begin + width <= readLength && j >= begin + width - kMargin);
    }
};

/// The highest real score of a row, with `origin` added, and its first column.
struct Peak {
    int32_t score;
    int32_t column;
};

/// The columns of a full row.
SEQTRAWL_EVERYWHERE int32_t paddedColumns(int32_t readLength) {
    return (readLength + kGranule) & -kGranule;
}

/// The columns that a band first takes on each side of where the path is expected.
SEQTRAWL_EVERYWHERE int32_t firstReach(const Settings &settings, int32_t readLength) {
    if (settings.band == Band::Full)
        return paddedColumns(readLength);
    return ((settings.bandWidth ? settings.bandWidth : lesser(32 + readLength / 64, 256)) + 1) / 2;
}

/// About what a static band takes.
SEQTRAWL_EVERYWHERE int64_t bandCells(int64_t nodes, int32_t readLength, int32_t reach) {
    return nodes * lesser(2 * reach + kGranule, paddedColumns(readLength));
}

/// No cell is worse than one gap through all nodes and one through the read.
SEQTRAWL_EVERYWHERE int64_t originFor(const Settings &settings, int64_t nodes) {
    return 2 * settings.gapOpen + settings.match + settings.gapExtend * (nodes + 1);
}

/// No score is higher, so a type that holds this holds them all.
SEQTRAWL_EVERYWHERE int64_t scoreBound(const Settings &settings, int64_t nodes, int32_t readLength) {
    return originFor(settings, nodes) + int64_t(settings.match + settings.gapExtend) * (readLength + 4 * kGranule);
}

template <class Score>
struct Matrix {
    Score *best;    ///< H
    Score *gapped;  ///< D
    Score *letters; ///< The read's letter for each of paddedColumns(), or 0.
    Row *rows;
    int32_t capacity; ///< Of `best` and of `gapped`.
    int32_t origin;
};

/// What a back end needs to compute one row.
struct RowJob {
    Row row;
    const Edge *edges;
    int32_t edgeCount;
    int32_t letter;
};

/// Fills the matrix with `Rows::fill(matrix, job, settings)`, which gives the row's Peak. False if it has no room.
/// `summit` gets the first row with the highest peak.
///
/// A static band lies along the diagonal. An adaptive one also takes in the peaks of the rows that lead to it.
template <class Team, class Rows, class Score>
SEQTRAWL_EVERYWHERE bool fillMatrix(const Matrix<Score> &matrix, const Graph &graph, const Read &read, int32_t reach,
                                    const Settings &settings, int32_t &summit) {
    const int32_t columns = paddedColumns(read.length);
    const Row top{0, lesser(paddedColumns(reach), columns), kGranule, 0};
    int32_t used = top.offset + top.width;
    if (used > matrix.capacity)
        return false;
    for (int32_t j = Team::member(); j < columns; j += Team::kSize) {
        matrix.letters[j] = Score(j >= 1 && j <= read.length ? read.letters[j - 1] : 0);
        if (j < kGranule)
            matrix.best[j] = matrix.gapped[j] = 0;
        if (j < top.width) {
            const int32_t score = matrix.origin + (settings.local ? j * settings.gapExtend : j ? -settings.gapOpen : 0);
            matrix.best[top.offset + j] = Score(score);
            matrix.gapped[top.offset + j] = Score(score - settings.gapOpen - settings.gapExtend);
        }
    }
    if (Team::member() == 0)
        matrix.rows[0] = top;
    Team::sync();

    // A lone quotient or product of floats is rounded alike everywhere.
    const float slope = float(read.length) / float(graph.nodes[graph.sink()].place);
    int32_t highest = matrix.origin;
    summit = 0;
    for (int32_t v = 1; v < graph.sink(); ++v) {
        const Node node = graph.nodes[v];
        if (Team::kSize > 1 && v % kLookAhead == 1) {
            Team::prefetch(graph.nodes + lesser(v + kLookAhead + Team::member() % kLookAhead, graph.sink()));
            Team::prefetch(graph.edges + lesser(node.firstEdge + kLookAhead + Team::member(), graph.edgeCount - 1));
        }
        RowJob job{{}, graph.edges + node.firstEdge, graph.nodes[v + 1].firstEdge - node.firstEdge, node.letter};
        int32_t left = int32_t(float(node.place) * slope), right = left;
        if (settings.band == Band::Adaptive) {
            SEQTRAWL_SHORT_LOOP
            for (int32_t e = 0; e < job.edgeCount; ++e) {
                const int32_t expected = matrix.rows[job.edges[e].from].peak + 1;
                left = lesser(left, expected);
                right = greater(right, expected);
            }
        }
        job.row.begin = greater(left - reach, 0) & -kGranule;
        job.row.width = lesser(paddedColumns(right + reach), columns) - job.row.begin;
        job.row.offset = used;
        used += job.row.width;
        if (used > matrix.capacity)
            return false;
        const Peak peak = Rows::fill(matrix, job, settings);
        job.row.peak = peak.column;
        if (Team::member() == 0)
            matrix.rows[v] = job.row;
        if (peak.score > highest) {
            highest = peak.score;
            summit = v;
        }
        Team::sync();
    }
    return true;
}

} // namespace seqtrawl::poa
