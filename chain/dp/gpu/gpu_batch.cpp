#include "chain/dp/gpu/gpu_batch.h"

#include "chain/dp/chain_tally.h"
#include "chain/dp/segments.h"

namespace seqtrawl {
namespace {

/// The tiles of a segment finish one after another, so the longest sets the least time that the queue can take. Each
/// segment gets the warps that finish it in about that time: no more, since they would only wait for each other.
std::vector<LongSegment> queueOf(std::vector<LongSegment> segments) {
    std::ranges::sort(segments, std::greater(), &LongSegment::length);
    const int64_t longest = segments.front().length;
    for (int32_t tickets = 0; LongSegment & segment : segments) {
        const int64_t work = int64_t(segment.pairs) + int64_t(2 * kTileAnchors) * segment.length;
        tickets += int32_t(std::min<int64_t>(2 * work / (kTileAnchors * longest), segment.length / kTileAnchors) + 1);
        segment.ticketsEnd = tickets;
    }
    return segments;
}

} // namespace

GpuBatch::GpuBatch(ChainStream &stream, const GpuChainSizes &sizes, const ChainScoring &scoring, const ReadChainer &cpu)
    : stream(stream), sizes(sizes), scoring(withEffectiveLimits(scoring)), cpu(cpu) {
    stream.beginBatch(this->scoring);
}

bool GpuBatch::isFullFor(const ReadAnchors &read) const {
    const int64_t count = std::ssize(read.anchors);
    return count <= sizes.microBatchAnchors && placedAnchors + count > sizes.batchAnchors;
}

void GpuBatch::add(const ReadAnchors &read) {
    const int64_t count = std::ssize(read.anchors);
    if (count == 0)
        return;
    if (count > sizes.microBatchAnchors)
        return chainOnCpu(read);
    if (placedAnchors - sentAnchors + count > sizes.microBatchAnchors)
        sendMicroBatch();
    if (!pack(read.anchors, &stream.slot(fillingSlot)[placedAnchors - sentAnchors]))
        return chainOnCpu(read);
    placed.push_back({read, placedAnchors});
    placedAnchors += count;
}

void GpuBatch::finish() {
    if (placed.empty())
        return;
    if (placedAnchors > sentAnchors)
        sendMicroBatch();
    chainLongSegments();
    for (const Placed &each : placed)
        cpu.addLeaders(each.read);
}

/// False if a read position is too large.
bool GpuBatch::pack(std::span<const Anchor> anchors, PackedAnchor *packed) {
    const ChainScoring limits = scoring; // Copies, which the stores cannot alias.
    uint32_t position = targetPosition + limits.maxTargetGap + 1;
    int32_t readBits = 0;
    for (Anchor previous = anchors.front(); const Anchor anchor : anchors) {
        position += clippedGap(previous, anchor, limits);
        *packed++ = {position, uint32_t(anchor.readPosition) << 8 | uint32_t(anchor.span)};
        readBits |= anchor.readPosition;
        previous = anchor;
    }
    if (readBits >= PackedAnchor::kReadPositions)
        return false;
    targetPosition = position;
    return true;
}

/// Then empties the other slot, which is the next to be filled.
void GpuBatch::sendMicroBatch() {
    stream.submit(fillingSlot, {sentAnchors, placedAnchors});
    fillingSlot = 1 - fillingSlot;
    receiveMicroBatch(fillingSlot);
    sentReads = placed.size();
    sentAnchors = placedAnchors;
}

void GpuBatch::receiveMicroBatch(int slot) {
    const PackedLink *packed = receivedReads < sentReads ? stream.collect(slot) : nullptr;
    for (; receivedReads < sentReads; ++receivedReads)
        for (Link &link : placed[receivedReads].read.links)
            link = packed++->unpacked();
}

void GpuBatch::chainLongSegments() {
    const std::vector<LongSegment> segments = stream.longSegments();
    const auto endOf = [](const LongSegment &segment) { return segment.offset + segment.length; };
    const auto overflow = std::ranges::partition_point(
        segments, [&](const auto &each) { return endOf(each) <= sizes.longBufferAnchors; });
    if (overflow != segments.begin())
        stream.chainLong(queueOf({segments.begin(), overflow}));

    // The host has this to do while the long kernel runs.
    receiveMicroBatch(1 - fillingSlot);
    for (auto segment = overflow; segment != segments.end(); ++segment)
        chainOnCpu(anchorsOf(*segment));

    for (auto segment = segments.begin(); segment != overflow;) {
        const int64_t start = segment->offset;
        const auto end = std::partition_point(
            segment, overflow, [&](const LongSegment &each) { return endOf(each) - start <= sizes.microBatchAnchors; });
        const Link *links = stream.fetchLong({start, endOf(end[-1])});
        for (; segment != end; ++segment)
            std::copy_n(links + (segment->offset - start), segment->length, anchorsOf(*segment).links.begin());
    }
}

void GpuBatch::chainOnCpu(const ReadAnchors &read) {
    refusedSeconds += secondsOf([&] { cpu.chain(read); });
    refused.push_back(read);
}

ReadAnchors GpuBatch::anchorsOf(const LongSegment &segment) const {
    const auto &[read, start] = std::ranges::upper_bound(placed, segment.start, {}, &Placed::start)[-1];
    return {read.anchors.subspan(segment.start - start, segment.length),
            read.links.subspan(segment.start - start, segment.length)};
}

} // namespace seqtrawl
