#include "core/packed_traces.h"

#include "core/windows.h"

#include <algorithm>

namespace seqtrawl {

PackedTraces::PackedTraces(const Scoring &scoring)
    : scoring(scoring), largestStep(scoring.gapOpen + scoring.gapExtend) {
    for (const auto &row : scoring.pair) {
        for (const int32_t score : row)
            largestStep = std::max<int64_t>(largestStep, std::abs(score));
    }
}

bool PackedTraces::hasRoomFor(const TraceRequest &request) const {
    return jobs.size() < kMaxJobs && codes.size() + request.pattern.size() + request.target.size() <= kMaxLetters;
}

bool PackedTraces::add(const TraceRequest &request) {
    const Band band(scoring, request);
    const int64_t rows = std::ssize(request.pattern), columns = std::ssize(request.target);
    const int64_t scratchWords = 2 * (band.width() + 1) + rows * divideUp(band.width(), 8);
    if (!hasRoomFor(request) || scratchWords > kMaxScratchWords || (rows + columns) * largestStep >= 1 << 28)
        return false;
    jobs.push_back({int32_t(codes.size()), int32_t(rows), int32_t(columns), int32_t(band.low), int32_t(band.width()),
                    request.score, int32_t(paths.size()), int32_t(scratchWords)});
    codes.insert(codes.end(), request.pattern.begin(), request.pattern.end());
    codes.insert(codes.end(), request.target.begin(), request.target.end());
    paths.resize(paths.size() + 1 + divideUp(rows + columns, 16));
    return true;
}

Alignment PackedTraces::alignment(size_t job) const {
    const uint32_t *const path = &paths[jobs[job].path];
    Alignment result;
    result.runs.reserve(8);
    for (int64_t column = int64_t(path[0]) - 1; column >= 0; --column)
        extendPath(result, "=XID"[path[1 + column / 16] >> column % 16 * 2 & 3]);
    return result;
}

void PackedTraces::clear() {
    codes.clear();
    jobs.clear();
    paths.clear();
}

} // namespace seqtrawl
