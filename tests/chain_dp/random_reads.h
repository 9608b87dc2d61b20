#pragma once
#include "chain/dp/reference_chain.h"

#include <QTest>

#include <algorithm>
#include <random>

namespace seqtrawl {

/// What a read's anchors look like: a true chain, copies of it on nearby diagonals, and strays elsewhere.
struct ReadShape {
    int seeds = 600;
    int spacing = 30; ///< The most bases from one seed to the next.
    int indel = 3;    ///< The most by which the diagonal moves at a seed.
    int copies = 0;   ///< As in a tandem repeat.
    int period = 40;  ///< Between the copies.
    int strays = 300; ///< Small clusters.
    int leastSpan = 15, mostSpan = 15;
    uint32_t targetStart = 100'000;
    int32_t readStart = 300;
    int noise = 0; ///< Anchors of no chain, in a heap after every hundredth seed.
};

inline std::vector<Anchor> randomAnchors(const ReadShape &shape, std::mt19937 &random) {
    const auto between = [&](int least, int most) { return least + int(random() % (most - least + 1)); };
    std::vector<Anchor> anchors;
    const auto add = [&](uint32_t target, uint32_t position, int32_t readPosition) {
        anchors.push_back({position, target, std::max(readPosition, 0), between(shape.leastSpan, shape.mostSpan)});
    };
    uint32_t x = shape.targetStart;
    int32_t y = shape.readStart;
    for (int seed = 0; seed < shape.seeds; ++seed) {
        const int step = between(1, shape.spacing);
        x += step;
        y += step + (between(0, 3) == 0 ? between(-shape.indel, shape.indel) : 0);
        add(2, x, y);
        for (int copy = 0; copy < shape.copies; ++copy)
            add(2, x + between(-shape.copies, shape.copies) * shape.period, y);
        for (int extra = 0; seed % 100 == 99 && extra < shape.noise; ++extra)
            add(2, x, y + 100'000);
    }
    for (int stray = 0; stray < shape.strays; ++stray) {
        const uint32_t target = between(0, 5), position = between(0, 1) ? between(0, 3'000'000) : random();
        const int32_t start = between(shape.readStart, y);
        for (int left = between(1, 1 << between(0, 6)); left > 0; --left) {
            const int offset = between(0, 300);
            add(target, position + offset, start + offset + between(0, 2));
        }
    }
    std::ranges::stable_sort(anchors, {}, &Anchor::key);
    return anchors;
}

/// Reads of one shape and of falling size, the last of them empty, with the links that they should get.
struct RandomReads {
    RandomReads(ReadShape shape, const ChainScoring &scoring, int count = 4) : scoring(scoring) {
        std::mt19937 random(count); // NOLINT: the same reads in every run.
        for (int left = count - 1; left >= 0; --left) {
            anchors.push_back(left > 0 ? randomAnchors(shape, random) : std::vector<Anchor>());
            chainPlainly({anchors.back(), expected.emplace_back(anchors.back().size())}, scoring);
            shape.seeds = shape.seeds * 2 / 3;
        }
    }

    /// Empty if the links are the expected ones.
    [[nodiscard]] QString difference(size_t read, std::span<const Link> links) const {
        for (size_t i = 0; i < links.size(); ++i)
            if (const Link link = expected[read][i];
                link.score != links[i].score || link.stepsBack != links[i].stepsBack)
                return QString::asprintf("read %zu, anchor %zu: score %d from %d back, not %d from %d back", read, i,
                                         links[i].score, links[i].stepsBack, link.score, link.stepsBack);
        return {};
    }

    [[nodiscard]] QString difference(Chainer &chainer, const std::stop_token &stop = {}) const {
        std::vector<std::vector<Link>> links;
        std::vector<ReadAnchors> reads;
        reads.reserve(anchors.size());
        for (const auto &read : anchors)
            reads.push_back({read, links.emplace_back(read.size(), Link{-1, -1})});
        chainer.chain(reads, scoring, stop);
        QString text;
        for (size_t read = 0; read < reads.size(); ++read)
            text += difference(read, links[read]);
        return text;
    }

    ChainScoring scoring;
    std::vector<std::vector<Anchor>> anchors;
    std::vector<std::vector<Link>> expected;
};

/// One exact chain with more pairs than 32 bits can count.
struct CrowdedRead {
    static constexpr int kAnchors = 900'000;
    static constexpr int64_t kPairs = int64_t(5000) * kAnchors - 5000 * 5001 / 2;
    static_assert(kPairs > UINT32_MAX);

    [[nodiscard]] static Link lastLink(Chainer &chainer) {
        std::vector<Anchor> anchors(kAnchors);
        for (int i = 0; i < kAnchors; ++i)
            anchors[i] = {uint32_t(i), 0, i, 15};
        std::vector<Link> links(kAnchors);
        chainer.chain(std::array{ReadAnchors{anchors, links}}, {}, {});
        return links.back();
    }
};

/// Test rows with the columns `shape` and `scoring`.
inline void addReadShapes() {
    QTest::addColumn<ReadShape>("shape");
    QTest::addColumn<ChainScoring>("scoring");
    const auto row = [](const char *name, const ReadShape &shape, const ChainScoring &scoring = {}) {
        QTest::newRow(name) << shape << scoring;
    };
    row("noisy read", {});
    row("one anchor", {.seeds = 1, .strays = 0});
    row("compressed homopolymers", {.leastSpan = 19, .mostSpan = 255}, {.gapPenalty = 0.152F});
    row("ties in an exact repeat", {.seeds = 150, .spacing = 1, .indel = 0, .copies = 6, .period = 2});
    row("tandem repeat", {.seeds = 200, .copies = 8});
    row("drift at the band's edge", {.indel = 12}, {.bandwidth = 10});
    row("no band", {}, {.bandwidth = 0});
    row("gaps at their limits", {}, {.maxTargetGap = 25, .maxReadGap = 20, .bandwidth = 5});
    row("read gap above target gap", {}, {.maxTargetGap = 20, .maxReadGap = 50, .bandwidth = 5});
    row("band wider than the gaps", {.spacing = 9000, .indel = 20'000}, {.bandwidth = 100'000, .gapPenalty = 1e-4F});
    row("widest limits", {.strays = 60}, {1 << 24, 1 << 24, 1 << 24, 300, 50, 50});
    row("skip penalty", {.copies = 1, .mostSpan = 40}, {.skipPenalty = 0.21F});
    row("one predecessor", {.copies = 1}, {.maxPredecessors = 1});
    row("few predecessors", {.copies = 5}, {.maxTargetGap = 600, .maxPredecessors = 11});
    row("leader beyond a heap", {.noise = 90}, {.maxPredecessors = 70});
    row("leader just beyond the range", {.noise = 40}, {.maxPredecessors = 40});
    row("end of the longest record", {.targetStart = UINT32_MAX - 4000});
    row("end of the longest read", {.readStart = INT32_MAX - 20'000});
    row("segment of many scans", {.seeds = 9000, .spacing = 200, .strays = 0});
}

} // namespace seqtrawl
