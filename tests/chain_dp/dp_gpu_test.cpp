// Each test runs on a model of the kernels, and on CUDA where there is a GPU.
#include "chain/dp/gpu/gpu_chainer.h"
#include "tests/chain_dp/model_stream.h"
#include "tests/chain_dp/random_reads.h"

#include <future>

using namespace seqtrawl;

namespace {

constexpr MemoryEstimate kNoLimit{INT64_MAX, INT64_MAX};

/// With reads of the default shape: several micro-batches, and a segment for each kernel.
constexpr GpuChainConfig kSmall{.microBatchAnchors = 6000, .shortSegmentAnchors = 8, .middleSegmentAnchors = 70};

std::unique_ptr<ChainStream> openModel(int /*device*/, const GpuChainSizes &sizes, bool /*timed*/) {
    return std::make_unique<ModelStream>(sizes);
}

} // namespace

class DpGpuTest : public QObject {
    Q_OBJECT

    [[nodiscard]] std::unique_ptr<Chainer> make(const GpuChainConfig &config) const {
        return makeGpuChainer(open, {0}, chooseSizes(config, 1, kNoLimit), true);
    }

    ChainStreamOpener open;

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("cuda");
        QTest::newRow("model") << false;
        QTest::newRow("cuda") << true;
    }
    void init() {
        QFETCH_GLOBAL(bool, cuda);
        open = cuda ? openCudaChainStream : openModel;
        try {
            make(kSmall)->chain({}, {}, {});
        } catch (const Error &error) {
            QSKIP(error.what());
        }
    }

    void equalsReference_data() { addReadShapes(); }
    void equalsReference() {
        QFETCH(ReadShape, shape);
        QFETCH(ChainScoring, scoring);
        const RandomReads reads(shape, scoring);
        QCOMPARE(reads.difference(*make({})), "");
        QCOMPARE(reads.difference(*make(kSmall)), "");
    }

    void sizesChangeOnlyWhoDoesTheWork_data() {
        using enum ChainKernel;
        QTest::addColumn<GpuChainConfig>("config");
        QTest::addColumn<QList<ChainKernel>>("working");
        const auto row = [](const char *name, const GpuChainConfig &config, const QList<ChainKernel> &working) {
            QTest::newRow(name) << config << working;
        };
        row("long segments come back from several micro-batches", kSmall, {Range, Short, Middle, Long});
        row("a batch for each read", {1, 6000, 6000, {}, 8, 70}, {Range, Short, Middle, Long});
        row("long buffer overflows", {1, 6000, {}, 700, 8, 70}, {Cpu, Range, Short, Middle, Long});
        row("no long buffer", {1, 6000, {}, 0, 8, 70}, {Cpu, Range, Short, Middle});
        row("some reads fit no batch", {1, 3200, {}, {}, 8, 70}, {Cpu, Range, Short, Middle, Long});
        row("no read fits", {1, 1, 1}, {Cpu});
        row("all but single anchors are long", {1, 6000, {}, {}, 1, 1}, {Range, Short, Long});
        row("all are short", {.shortSegmentAnchors = 4096}, {Range, Short});
    }
    void sizesChangeOnlyWhoDoesTheWork() {
        QFETCH(GpuChainConfig, config);
        QFETCH(QList<ChainKernel>, working);
        const auto chainer = make(config);
        QCOMPARE(RandomReads({}, {}, 7).difference(*chainer), "");
        const ChainStatistics statistics = chainer->statistics();
        for (int kernel = 0; kernel < kChainKernels; ++kernel)
            QCOMPARE(statistics.kernels[kernel].anchors > 0, working.contains(ChainKernel(kernel)));
        QCOMPARE(statistics.of(ChainKernel::Cpu).anchors + statistics.of(ChainKernel::Range).anchors,
                 statistics.anchors);
    }

    void countersStartAnewInEachBatch() {
        const RandomReads first({}, {}, 3), second({.seeds = 500}, {.bandwidth = 20}, 4);
        GpuChainConfig config = kSmall;
        config.longBufferAnchors = 1600; // For one call, not two.
        const auto chainer = make(config);
        for (const RandomReads *reads : {&first, &second, &first, &second})
            QCOMPARE(reads->difference(*chainer), "");
        QCOMPARE(chainer->statistics().of(ChainKernel::Cpu).anchors, 0);
    }

    void highestMiddleScoreFitsItsBits() {
        std::vector<Anchor> anchors(PackedLink::kLongestSegment);
        for (int32_t position = 0; Anchor & anchor : anchors)
            anchor = {uint32_t(position += 300), 0, position, 255};
        std::vector<Link> links(anchors.size());
        make({.middleSegmentAnchors = std::ssize(anchors)})->chain(std::array{ReadAnchors{anchors, links}}, {}, {});
        QCOMPARE(links.back().score, 255 * PackedLink::kLongestSegment);
    }

    void threadsShareFewerStreams() {
        const RandomReads reads({}, {});
        GpuChainConfig config = kSmall;
        config.streams = 2;
        const auto chainer = make(config);
        std::vector<std::future<QString>> differences(5);
        for (auto &difference : differences)
            difference = std::async(std::launch::async, [&] { return reads.difference(*chainer); });
        for (auto &difference : differences)
            QCOMPARE(difference.get(), "");
    }

    void fitsItsSizesOnlyOnceItStarts() {
        std::atomic<int> fits = 0;
        const auto chainer = makeGpuChainer(open, {0}, chooseSizes({}, 1, kNoLimit), true, [&] {
            ++fits;
            return chooseSizes({1, 3200}, 1, kNoLimit);
        });
        QVERIFY(chainer->estimate(1).gpuBytes > 0);
        QCOMPARE(fits, 0);
        QCOMPARE(RandomReads({}, {}, 7).difference(*chainer), "");
        QCOMPARE(fits, 1);
        QVERIFY(chainer->statistics().of(ChainKernel::Cpu).anchors > 0); // Only the fitted size turns reads away.
    }

    void worksAfterBeingStopped() {
        const RandomReads reads({}, {});
        const auto chainer = make(kSmall);
        std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Error, (void)reads.difference(*chainer, source.get_token()));
        QCOMPARE(reads.difference(*chainer), "");
    }

    void chainsOver32BitsOfPairs() {
        QFETCH_GLOBAL(bool, cuda);
        if (!cuda)
            QSKIP("the model is too slow");
        const auto chainer = make({.microBatchAnchors = CrowdedRead::kAnchors});
        QCOMPARE(CrowdedRead::lastLink(*chainer).score, CrowdedRead::kAnchors + 14);
        QCOMPARE(chainer->statistics().of(ChainKernel::Long).pairs, CrowdedRead::kPairs);
    }

    /// One read many times over in one call. It takes half a minute even on a GPU, so it runs only if asked.
    void chainsOver32BitsOfAnchors() {
        if (!qEnvironmentVariableIsSet("SEQTRAWL_TEST_HUGE"))
            QSKIP("SEQTRAWL_TEST_HUGE is not set");
        const RandomReads one({.seeds = 1100, .spacing = 200, .strays = 20'000}, {}, 2);
        std::vector<Link> others(one.anchors[0].size()), last(others.size());
        std::vector<ReadAnchors> reads((int64_t(1) << 32) / others.size() + 2, {one.anchors[0], others});
        reads.back().links = last;
        const auto chainer = makeGpuChainer(open, {0}, chooseSizes({1, 1 << 21, 1 << 25}, 1, kNoLimit), false);
        chainer->chain(reads, {}, {});
        QCOMPARE(one.difference(0, last), "");
        QCOMPARE(chainer->statistics().anchors, int64_t(reads.size() * last.size()));
    }
};

QTEST_APPLESS_MAIN(DpGpuTest)
#include "dp_gpu_test.moc"
