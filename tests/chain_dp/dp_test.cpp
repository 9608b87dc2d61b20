#include "chain/dp/cpu_chainer.h"
#include "core/error.h"
#include "tests/chain_dp/minimap2_links.h"
#include "tests/chain_dp/random_reads.h"

#include <QTest>

using namespace seqtrawl;

class DpTest : public QObject {
    Q_OBJECT

    static void addShapes() {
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
        row("band wider than the gaps", {.spacing = 9000, .indel = 20'000},
            {.bandwidth = 100'000, .gapPenalty = 1e-4F});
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

private slots:
    void scoresSmallChainAsWorkedOut() {
        // The third anchor is 10 off the diagonal, which costs 0.12 * 10 + log2(11) / 2, rounded down.
        const std::vector<Anchor> anchors{{100, 0, 20, 15}, {110, 0, 30, 15}, {160, 0, 70, 15}, {170, 1, 80, 15}};
        std::vector<Link> links(4);
        makeCpuChainer()->chain(std::array{ReadAnchors{anchors, links}}, {}, {});
        QList<int> found;
        for (const Link link : links)
            found << link.score << link.stepsBack;
        QCOMPARE(found, QList<int>({15, 0, 25, 1, 38, 1, 15, 0}));
    }

    void referenceEqualsMinimap2_data() { addShapes(); }
    void referenceEqualsMinimap2() {
#ifdef WITH_MINIMAP2
        QFETCH(ReadShape, shape);
        QFETCH(ChainScoring, scoring);
        if (shape.targetStart > INT32_MAX)
            QSKIP("minimap2 takes no record that long");
        const RandomReads reads(shape, scoring);
        for (size_t read = 0; !reads.anchors[read].empty(); ++read)
            QCOMPARE(reads.difference(read, minimap2Links(reads.anchors[read], scoring)), "");
#else
        QSKIP("libminimap2-dev is not installed");
#endif
    }

    void leaderBridgesHeap() {
        const RandomReads reads({.noise = 90}, {.maxPredecessors = 70});
        QVERIFY(std::ranges::any_of(reads.expected[0], [](Link link) { return link.stepsBack > 90; }));
    }

    void everyInstructionSetEqualsReference_data() {
        addShapes();
    }
    void everyInstructionSetEqualsReference() {
        QFETCH(ReadShape, shape);
        QFETCH(ChainScoring, scoring);
        const RandomReads reads(shape, scoring);
        for (const SimdTarget target : simdTargets())
            QCOMPARE(reads.difference(*makeCpuChainer(target, false)), "");
    }

    void describesRangesAndSegments() {
        const std::vector<Anchor> anchors{
            {1, 0, 1, 15}, {2, 0, 2, 15}, {3, 0, 3, 15}, {5003, 0, 4, 15}, {5003, 1, 5, 15}};
        std::vector<Link> links(5);
        const auto chainer = makeCpuChainer(true);
        chainer->chain(std::array{ReadAnchors{anchors, links}}, {}, {});
        const ChainStatistics statistics = chainer->statistics();
        QCOMPARE(statistics.anchors, 5);
        QCOMPARE(statistics.of(ChainKernel::Cpu).pairs, 4);
        QCOMPARE(statistics.ranges, (Distribution{2, 2, 1}));
        QCOMPARE(statistics.segments, (Distribution{0, 1, 0, 1}));
    }

    void stopsWhenAsked() {
        const std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Error, (void)RandomReads({}, {}).difference(*makeCpuChainer(), source.get_token()));
    }
};

QTEST_APPLESS_MAIN(DpTest)
#include "dp_test.moc"
