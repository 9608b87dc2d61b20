#pragma once
#include "core/hit.h"
#include "core/memory.h"
#include "core/scoring.h"

#include <stop_token>

namespace seqtrawl {

/// A hit whose ends and score are known, and whose path is wanted.
struct TraceRequest {
    std::span<const Code> pattern;
    std::span<const Code> target;
    int32_t score = 0;
};

/// The diagonals (target index less pattern index) that a path of the request's score can touch.
struct Band {
    int64_t low = 0;
    int64_t high = 0;

    Band(int64_t low, int64_t high) : low(low), high(high) {}
    Band(const Scoring &scoring, const TraceRequest &request);
    [[nodiscard]] int64_t width() const { return high - low + 1; }
};

/// Adds one column to the end of a path.
inline void extendPath(Alignment &path, char operation) {
    if (path.runs.empty() || path.runs.back().operation != operation)
        path.runs.push_back({operation, 0});
    ++path.runs.back().length;
}

constexpr int64_t kDirectionBytes = 2 * kMiB;
/// What the backtrace of a short or close hit stays within.
constexpr int64_t kSmallTraceBytes = kMiB / 8;

/// The path, if it needs no gap. That is then the preferred one, and no matrix is needed.
[[nodiscard]] std::optional<Alignment> traceUngapped(const Scoring &scoring, const TraceRequest &request);

/// The best path between the ends. Going back from the end it prefers a pair, then I, then D, and leaves a gap as soon
/// as it can. A direction matrix over `directionBytes` is recomputed in blocks of rows, from saved scores.
[[nodiscard]] Alignment backtrace(const Scoring &scoring, const TraceRequest &request, const std::stop_token &stop,
                                  int64_t directionBytes = kDirectionBytes);
/// The most memory that backtrace() takes.
[[nodiscard]] int64_t backtraceBytes(int64_t rows, int64_t bandWidth);

} // namespace seqtrawl
