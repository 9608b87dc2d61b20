#include "chain/dp/cpu_chainer.h"
#include "core/error.h"
#include "tests/chain_dp/minimap2_links.h"
#include "tests/chain_dp/random_reads.h"

#include <QTest>

using namespace seqtrawl;

class DpTest : public QObject {
    Q_OBJECT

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

    void referenceEqualsMinimap2_data() { addReadShapes(); }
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
        addReadShapes();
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

    void countsOver32BitsOfPairs() {
        const auto chainer = makeCpuChainer(true);
        QCOMPARE(CrowdedRead::lastLink(*chainer).score, CrowdedRead::kAnchors + 14);
        QCOMPARE(chainer->statistics().of(ChainKernel::Cpu).pairs, CrowdedRead::kPairs);
    }

    void stopsWhenAsked() {
        const std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Error, (void)RandomReads({}, {}).difference(*makeCpuChainer(), source.get_token()));
    }
};

QTEST_APPLESS_MAIN(DpTest)
#include "dp_test.moc"
