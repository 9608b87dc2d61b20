#pragma once
#include "poa/band.h"

#include <algorithm>

namespace seqtrawl::poa {

/// The recurrence of band.h, cell by cell. The other back ends give the same numbers.
struct ReferenceRows {
    template <class Score>
    static Peak fill(const Matrix<Score> &matrix, const RowJob &job, const Settings &settings) {
        const auto above = [&](const Score *plane, int32_t j) {
            int32_t highest = INT32_MIN;
            for (const Edge *edge = job.edges; edge < job.edges + job.edgeCount; ++edge)
                highest = std::max(highest, plane[matrix.rows[edge->from].cell(j)] - edge->toll);
            return highest;
        };
        const Row &row = job.row;
        Peak peak{INT32_MIN, 0};
        int32_t running = 0;
        for (int32_t j = row.begin; j < row.begin + row.width; ++j) {
            const int32_t tilt = j * settings.gapExtend;
            const int32_t pair =
                settings.gapExtend + (matrix.letters[j] == job.letter ? settings.match : -settings.mismatch);
            const int32_t diagonal = (j > row.begin ? above(matrix.best, j - 1) : 0) + pair;
            const int32_t vertical = above(matrix.gapped, j);
            const int32_t closed = std::max({diagonal, vertical, settings.local ? matrix.origin + tilt : 0});
            running = std::max(running, closed);
            const int32_t score = std::max(closed, running - settings.gapOpen);
            matrix.best[row.cell(j)] = Score(score);
            matrix.gapped[row.cell(j)] = Score(std::max(score - settings.gapOpen, vertical) - settings.gapExtend);
            if (score - tilt > peak.score)
                peak = {score - tilt, j};
        }
        return peak;
    }
};

} // namespace seqtrawl::poa
