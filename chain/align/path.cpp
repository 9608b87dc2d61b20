#include "chain/align/path.h"

#include "core/backtrace.h"

#include <bit>

namespace seqtrawl {
namespace {

Alignment withGapsLeftmost(const Alignment &path, const Code *read, const Code *target) {
    Alignment moved;
    moved.runs.reserve(path.runs.size());
    for (const Alignment::Run &run : path.runs) {
        int32_t shift = 0;
        if (run.operation != 'M' && !moved.runs.empty() && moved.runs.back().operation == 'M') {
            const Code *const gap = run.operation == 'I' ? read : target;
            const int32_t room = moved.runs.back().length - (moved.runs.size() == 1); // A path begins with a pair.
            while (shift < room && gap[-1 - shift] == gap[run.length - 1 - shift])
                ++shift;
            if ((moved.runs.back().length -= shift) == 0)
                moved.runs.pop_back();
        }
        appendRun(moved, run);
        appendRun(moved, {'M', shift});
        read += run.operation == 'D' ? 0 : run.length;
        target += run.operation == 'I' ? 0 : run.length;
    }
    return moved;
}

} // namespace

void appendRun(Alignment &path, Alignment::Run run) {
    if (!path.runs.empty() && path.runs.back().operation == run.operation)
        path.runs.back().length += run.length;
    else if (run.length > 0)
        path.runs.push_back(run);
}

int64_t deepestDrop(const Alignment &path, const Code *read, const Code *target, const AlignScoring &scoring) {
    int64_t score = 0, diagonal = 0, peak = 0, peakDiagonal = 0, deepest = 0;
    const auto add = [&](int64_t change) {
        if ((score += change) >= peak)
            peak = score, peakDiagonal = diagonal;
        deepest = std::max(deepest, peak - score - std::abs(diagonal - peakDiagonal) * scoring.shortGap.extend);
    };
    for (const auto &[operation, length] : path.runs) {
        if (operation == 'M') {
            for (int32_t i = 0; i < length; ++i)
                add(scoring.pair(*read++, *target++));
        } else {
            (operation == 'I' ? read : target) += length;
            diagonal += operation == 'I' ? -length : length;
            add(-scoring.gapCost(length));
        }
    }
    return deepest;
}

FinishedPath finishPath(const Alignment &path, const Code *read, const Code *target, const AlignScoring &scoring) {
    FinishedPath finished;
    int64_t pairs = 0;
    for (const Alignment::Run &run : withGapsLeftmost(path, read, target).runs) {
        if (run.operation == 'M') {
            for (int32_t i = 0; i < run.length; ++i) {
                const int score = scoring.pair(*read++, *target++);
                extendPath(finished.alignment, score > 0 ? '=' : 'X');
                pairs += score;
            }
        } else {
            finished.alignment.runs.push_back(run);
            (run.operation == 'I' ? read : target) += run.length;
            finished.score -= scoring.gapCost(run.length);
            finished.merit -= scoring.shortGap.open + scoring.shortGap.extend * std::bit_width(uint32_t(run.length));
        }
    }
    finished.score += pairs;
    finished.merit += pairs;
    return finished;
}

} // namespace seqtrawl
