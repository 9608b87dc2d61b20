#pragma once
#include "chain/dp/gpu/chain_stream.h"
#include "core/error.h"

#include <algorithm>
#include <cstring>

namespace seqtrawl {

/// A stream that does on the CPU what the kernels do, so that the host's side is tested without a GPU. Like a GPU, it
/// keeps what a batch leaves behind, returns links through the slots, and has no more room than it was opened with.
class ModelStream final : public ChainStream {
public:
    explicit ModelStream(const GpuChainSizes &sizes) : sizes(sizes) {}

    void beginBatch(const ChainScoring &given) override {
        scoring = given;
        longs.clear();
        longAnchors.clear();
    }

    [[nodiscard]] std::span<PackedAnchor> slot(int index) override { return slots.at(index); }

    void submit(int index, Interval inBatch) override {
        require(inBatch.length() > 0 && inBatch.length() <= sizes.microBatchAnchors &&
                inBatch.end <= sizes.batchAnchors);
        const auto anchors = slot(index).first(inBatch.length());
        std::vector<PackedLink> links;
        for (size_t start = 0, end = 1; start < anchors.size(); start = end++) {
            while (end < anchors.size() && gap(anchors[end - 1], anchors[end]) <= scoring.maxTargetGap)
                ++end;
            const auto segment = anchors.subspan(start, end - start);
            if (std::ssize(segment) <= sizes.middleSegmentAnchors) {
                std::ranges::transform(chain(segment), std::back_inserter(links),
                                       [](Link link) { return PackedLink::of(link); });
                continue;
            }
            longs.push_back({int32_t(inBatch.begin + start), int32_t(segment.size()), int32_t(longAnchors.size())});
            longAnchors.insert(longAnchors.end(), segment.begin(), segment.end());
            links.resize(end);
        }
        std::memcpy(anchors.data(), links.data(), std::span(links).size_bytes());
    }

    [[nodiscard]] const PackedLink *collect(int index) override {
        return reinterpret_cast<const PackedLink *>(slot(index).data());
    }

    [[nodiscard]] std::vector<LongSegment> longSegments() override {
        require(std::ssize(longs) <= sizes.mostLongSegments());
        return longs;
    }

    void chainLong(std::span<const LongSegment> queue) override {
        require(std::ranges::is_sorted(queue, std::greater(), &LongSegment::length));
        longLinks.assign(longAnchors.size(), {});
        for (int32_t tickets = 0; const LongSegment &segment : queue) {
            require(segment.ticketsEnd > tickets && segment.offset + segment.length <= sizes.longBufferAnchors);
            tickets = segment.ticketsEnd;
            std::ranges::copy(chain(std::span(longAnchors).subspan(segment.offset, segment.length)),
                              longLinks.begin() + segment.offset);
        }
    }

    [[nodiscard]] const Link *fetchLong(Interval part) override {
        require(part.length() <= sizes.microBatchAnchors);
        std::memcpy(slot(0).data(), &longLinks.at(part.begin), part.length() * sizeof(Link));
        return reinterpret_cast<const Link *>(slot(0).data());
    }

    void addSeconds(ChainStatistics & /*statistics*/) const override {}

private:
    static void require(bool holds) {
        if (!holds)
            throw Error("the host broke the stream's contract");
    }
    static int32_t gap(PackedAnchor from, PackedAnchor to) { return int32_t(to.targetPosition - from.targetPosition); }

    [[nodiscard]] std::vector<Link> chain(std::span<const PackedAnchor> anchors) const {
        std::vector<Link> links;
        for (int i = 0; i < std::ssize(anchors); ++i) {
            const PackedAnchor to = anchors[i];
            Link best{to.span(), 0};
            for (int j = i - 1;
                 j >= std::max(0, i - scoring.maxPredecessors) && gap(anchors[j], to) <= scoring.maxTargetGap; --j) {
                const int32_t readGap = to.readPosition() - anchors[j].readPosition();
                const int32_t score = links[j].score + gainOf(gap(anchors[j], to), readGap, anchors[j].span(), scoring);
                if (score > best.score)
                    best = {score, i - j};
            }
            links.push_back(best);
        }
        return links;
    }

    GpuChainSizes sizes;
    ChainScoring scoring;
    std::vector<std::vector<PackedAnchor>> slots{2, std::vector<PackedAnchor>(sizes.microBatchAnchors)};
    std::vector<LongSegment> longs;
    std::vector<PackedAnchor> longAnchors;
    std::vector<Link> longLinks;
};

} // namespace seqtrawl
