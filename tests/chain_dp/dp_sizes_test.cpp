#include "chain/dp/gpu/gpu_chainer.h"
#include "core/error.h"
#include "plugin/gpu_config.h"

#include <QTemporaryFile>
#include <QTest>

using namespace seqtrawl;

class DpSizesTest : public QObject {
    Q_OBJECT

    static GpuChainConfig read(const QByteArray &text) {
        QTemporaryFile file;
        file.open();
        file.write(text);
        file.close();
        return readGpuConfig(file.fileName().toStdString());
    }

private slots:
    void sizesFitTheBudget() {
        for (const int64_t bytes : {4 * kMiB, 50 * kMiB, 500 * kMiB}) {
            const int64_t used = bytesOf(chooseSizes({}, 16, {INT64_MAX, bytes})).gpuBytes;
            QVERIFY(used <= bytes && used > bytes / 3);
        }
        QVERIFY(bytesOf(chooseSizes({}, 16, {8 * kMiB, INT64_MAX})).ramBytes <= 8 * kMiB);
    }

    void setSizesAreKeptAndCountedIn64Bits() {
        const GpuChainSizes sizes = chooseSizes({3, GpuChainSizes::kMostAnchors}, 16, {kMiB, kMiB});
        QCOMPARE(sizes.streams, 3);
        QCOMPARE(sizes.batchAnchors, GpuChainSizes::kMostAnchors);
        QVERIFY(bytesOf(sizes).gpuBytes > 75 * GpuChainSizes::kMostAnchors);
    }

    void failureToOpenReachesEveryCaller() {
        const auto refuse = [](int, const GpuChainSizes &, bool) -> std::unique_ptr<ChainStream> {
            throw Error("none");
        };
        const auto chainer = makeGpuChainer(refuse, {0}, chooseSizes({}, 1, {kMiB, kMiB}), false);
        chainer->start();
        QVERIFY_THROWS_EXCEPTION(Error, chainer->chain({}, {}, {}));
        QVERIFY_THROWS_EXCEPTION(Error, chainer->chain({}, {}, {}));
    }

    void readsConfigAsWindowsSavesIt() {
        const GpuChainConfig config =
            read("\xEF\xBB\xBF{\"version\": 1,\r\n\"streams\": 2, \"batch-anchors\": 1e6}\r\n");
        QCOMPARE(config.streams, 2);
        QCOMPARE(config.batchAnchors, 1'000'000);
        QVERIFY(!config.microBatchAnchors);
    }

    void refusesConfig_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("says");
        QTest::newRow("empty") << ""
                               << "should be JSON";
        QTest::newRow("comma at the end") << "{\n\"streams\": 2,\n}"
                                          << "line 3";
        QTest::newRow("list") << "[1]"
                              << "holds a list";
        QTest::newRow("unknown key") << R"({"stream": 2})"
                                     << R"(no key "stream"; the keys are streams, )";
        QTest::newRow("text") << R"({"streams": "2"})"
                              << R"(cannot be "2")";
        QTest::newRow("fraction") << R"({"streams": 2.5})"
                                  << "cannot be 2.5";
        QTest::newRow("zero") << R"({"batch-anchors": 0})"
                              << "from 1 to 1073741824";
        QTest::newRow("1 in 32 bits") << R"({"batch-anchors": 4294967297})"
                                      << "cannot be 4294967297";
        QTest::newRow("batches") << R"({"batch-anchors": 5, "micro-batch-anchors": 6})"
                                 << "cannot be more";
        QTest::newRow("segments") << R"({"middle-segment-anchors": 5, "short-segment-anchors": 6})"
                                  << "cannot be more";
        QTest::newRow("later version") << R"({"version": 2, "new": 1})"
                                       << "has version 2";
        QTest::newRow("huge") << QString(70'000, u' ') << "over 64 KiB";
    }
    void refusesConfig() {
        QFETCH(QString, text);
        QFETCH(QString, says);
        try {
            read(text.toUtf8());
            QFAIL("it was accepted");
        } catch (const Error &error) {
            QVERIFY2(QString(error.what()).contains(says), error.what());
            QCOMPARE(error.kind, Error::Kind::Usage);
        }
    }
};

QTEST_APPLESS_MAIN(DpSizesTest)
#include "dp_sizes_test.moc"
