#include "chain/dp/read_chainer.h"

#include "chain/dp/gain.h"
#include "chain/dp/range_scan.h"
#include "chain/dp/segments.h"
#include "core/error.h"

namespace seqtrawl {
namespace {

/// Anchors in one scan. Their columns stay in the second-level cache.
constexpr int64_t kScanAnchors = 4096;

/// Includes every segment in which an anchor is near more anchors than its range holds.
std::vector<Interval> crowdedSegments(std::span<const Anchor> anchors, const ChainScoring &scoring) {
    // Such a crowd covers two neighbouring multiples of the stride.
    const int64_t stride = scoring.maxPredecessors / 2 + 1;
    std::vector<Interval> segments;
    for (int64_t i = stride; i < std::ssize(anchors); i += stride)
        if ((segments.empty() || i >= segments.back().end) && areNear(anchors[i - stride], anchors[i], scoring))
            segments.push_back(segmentAround(anchors, i, scoring));
    return segments;
}

/// The last of the best in the range of anchor `i`, which is not empty.
int64_t bestInRange(const ReadAnchors &read, int64_t i, const ChainScoring &scoring) {
    int64_t best = rangeStart(read.anchors, i, scoring);
    for (int64_t j = best; j < i; ++j)
        if (read.links[j].score >= read.links[best].score)
            best = j;
    return best;
}

/// Links anchor `i` to `j`, if that is better.
bool improve(const ReadAnchors &read, int64_t j, int64_t i, const ChainScoring &scoring) {
    const Anchor &from = read.anchors[j], &to = read.anchors[i];
    const int32_t score = read.links[j].score + gainOf(int32_t(to.targetPosition - from.targetPosition),
                                                       to.readPosition - from.readPosition, from.span, scoring);
    if (score <= read.links[i].score)
        return false;
    read.links[i] = {score, int32_t(i - j)};
    return true;
}

} // namespace

ReadChainer::ReadChainer(SimdTarget target, const ChainScoring &scoring, std::stop_token stop)
    : target(target), scoring(withEffectiveLimits(scoring)), stop(std::move(stop)) {}

void ReadChainer::chain(const ReadAnchors &read) const {
    int64_t done = 0;
    for (const Interval segment : crowdedSegments(read.anchors, scoring)) {
        scan(read, {done, segment.begin + 1});
        followLeader(read, segment, segment.begin + 1);
        done = segment.end;
    }
    scan(read, {done, std::ssize(read.anchors)});
}

void ReadChainer::addLeaders(const ReadAnchors &read) const {
    for (const Interval segment : crowdedSegments(read.anchors, scoring))
        followLeader(read, segment, segment.end);
}

void ReadChainer::scan(const ReadAnchors &read, Interval part) const {
    for (int64_t start = part.begin; start < part.end; start += kScanAnchors) {
        throwIfCancelled(stop);
        scanRanges(target, read, {start, std::min(start + kScanAnchors, part.end)}, scoring);
    }
}

void ReadChainer::followLeader(const ReadAnchors &read, Interval segment, int64_t scannedEnd) const {
    // A changed link voids the scan beyond it, so after one the scans start small again.
    int64_t ahead = kScanAnchors;
    for (int64_t leader = segment.begin, i = leader + 1; i < segment.end; ++i) {
        if (i == scannedEnd) {
            scannedEnd = std::min(i + ahead, segment.end);
            scan(read, {i, scannedEnd});
            ahead = std::min(2 * ahead, kScanAnchors);
        }
        if (!areNear(read.anchors[leader], read.anchors[i], scoring))
            leader = bestInRange(read, i, scoring);
        if (i - leader - 1 > scoring.maxPredecessors && improve(read, leader, i, scoring)) {
            scannedEnd = i + 1;
            ahead = 8;
        }
        if (read.links[i].score > read.links[leader].score)
            leader = i;
    }
}

} // namespace seqtrawl
