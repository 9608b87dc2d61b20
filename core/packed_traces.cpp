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
    append(request, band, scratchWords, 1 + divideUp(rows + columns, 16));
    return true;
}

bool PackedTraces::addForEnds(const TraceRequest &request) {
    const Band band = bandOfEnds(scoring, request);
    const int64_t scratchWords = 4 * (std::ssize(request.target) + 1); // Two cells of 64 bits for each column.
    // Few jobs with longer targets fit a device's scratch space at once, and then the host is faster.
    if (!hasRoomFor(request) || request.target.size() > 1024 ||
        std::ssize(request.pattern) * band.width() > 8 * kMaxScratchWords)
        return false;
    append(request, band, scratchWords, 2);
    return true;
}

void PackedTraces::append(const TraceRequest &request, const Band &band, int64_t scratchWords, int64_t pathWords) {
    jobs.push_back({int32_t(codes.size()), int32_t(request.pattern.size()), int32_t(request.target.size()),
                    int32_t(band.low), int32_t(band.width()), request.score, int32_t(paths.size()),
                    int32_t(scratchWords)});
    codes.insert(codes.end(), request.pattern.begin(), request.pattern.end());
    codes.insert(codes.end(), request.target.begin(), request.target.end());
    paths.resize(paths.size() + pathWords);
}

Ends PackedTraces::ends(size_t job) const {
    const uint32_t start = paths[jobs[job].path], end = paths[jobs[job].path + 1];
    return {{start & 0xffff, end & 0xffff}, {start >> 16, end >> 16}};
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
