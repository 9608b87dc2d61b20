#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>

namespace {

struct Outcome {
    int status = -1;
    QString output;
    QString errors;
};

} // namespace

class CommandTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        qputenv("PATH", BUILD_DIR "/bin:" + qgetenv("PATH"));
        qputenv("XDG_CACHE_HOME", folder.filePath("cache").toUtf8());
        qputenv("XDG_CONFIG_HOME", folder.filePath("config").toUtf8());
        QCOMPARE(
            shell("mkdir out; cp '" SOURCE_DIR
                  "'/examples/{lambda.fa.gz,patterns.fa} . && head -c 9000 lambda.fa.gz >cut.fa.gz && : >empty.fa &&"
                  "printf '>d\\nACGTACGTAGCTAGCATCGATCGAC\\nACGTEACGT\\n' >odd.fa && printf '>p\\nMKVLFEQPLIW\\n' "
                  ">protein.fa &&"
                  "(echo '>long'; head -c 100001 /dev/zero | tr '\\0' A) >long.fa && (echo '>a'; head -c 2000 "
                  "/dev/zero | tr '\\0' A) >a.fa")
                .status,
            0);
    }

    void findsTheBundledPatternsInAFileAndInAPipe() {
        const Outcome found = shell("seqtrawl search --patterns patterns.fa --min-percent 80 lambda.fa.gz");
        QCOMPARE(found.errors, "");
        for (const char *cigar : {"\t22=\t", "\t11=1X12=\t", "\t15=1D16=\t", "\t14=1I16=\t"})
            QVERIFY2(found.output.contains(cigar), cigar);
        QCOMPARE(shell("zcat lambda.fa.gz | seqtrawl search --patterns patterns.fa --min-percent 80 -").output,
                 found.output);
    }

    void writesManyHitsAlikeOnAnyThreads() {
        for (const QString format : {"tsv", "csv", "jsonl"}) {
            const QString search =
                "seqtrawl search --pattern ACGT --max-mismatches 2 lambda.fa.gz --format " + format + " --threads ";
            const QString one = shell(search + "1").output;
            QVERIFY(one.count('\n') > 20'000);
            QVERIFY(shell(search + "2").output == one);
        }
    }

    void refusesInOneLine_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *name, const char *arguments, int status, const char *words) {
            QTest::newRow(name) << arguments << status << words;
        };
        row("missing file", "--pattern ACGTACGT lambda.fa.gz absent.fa", 1, "absent.fa");
        row("empty file", "--pattern ACGTACGT empty.fa", 1, "empty.fa.*empty");
        row("cut-off file", "--pattern ACGTACGT cut.fa.gz", 1, "cut.fa.gz");
        row("letter in a target", "--pattern ACGTACGT odd.fa", 1, "odd.fa, line 3.*'E'");
        row("protein against DNA", "--patterns protein.fa lambda.fa.gz", 1, "protein.fa, line .*--translate");
        row("translating protein", "--pattern MKV --translate protein.fa", 2, "--translate");
        row("long pattern", "--patterns long.fa lambda.fa.gz", 1, "long.fa.*100,000");
        row("overflow", "--patterns a.fa --match 1000000 lambda.fa.gz", 2, "overflows.*--match");
        row("out of range", "--pattern ACGT --gap-extend 0 lambda.fa.gz", 2, "--gap-extend.*from 1");
        row("two thresholds", "--pattern ACGT --min-score 9 --min-percent 9 lambda.fa.gz", 2,
            "--min-percent and --min-score");
        row("threshold of nothing", "--pattern ACGT --min-score 0 lambda.fa.gz", 2, "--min-score.*--top");
        row("too many edits", "--pattern ACGT --max-edits 4 lambda.fa.gz", 2, "--max-edits.*at most 3");
        row("unknown matrix", "--pattern ACGT --matrix blosum63 lambda.fa.gz", 1, "blosum63.*seqtrawl matrices");
        row("unknown code", "--pattern MKV --translate --genetic-code 7 lambda.fa.gz", 2, "--genetic-code.*6, 9");
        row("unknown record", "--pattern ACGT --region chr1:1-9 lambda.fa.gz", 1, "chr1.*NC_001416");
        row("region beyond the end", "--pattern CCGT --region a:1-2001 a.fa", 1, "ends at 2000");
        row("unknown option", "--pattern ACGT --fast lambda.fa.gz", 2, "--fast");
        row("no pattern", "lambda.fa.gz", 2, "--pattern");
        row("odd primer", "--pattern ACGTACGT --pairs lambda.fa.gz", 1, "two by two");
        row("too little memory", "--pattern ACGTACGT --memory 1M lambda.fa.gz", 1, "needs at least .* limit is 1 MiB");
        row("no GPU", "--pattern ACGTACGT --backend cuda lambda.fa.gz", 1, "cuda.*--backend cpu");
    }
    void refusesInOneLine() {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, words);
        const Outcome refused = shell("CUDA_VISIBLE_DEVICES= seqtrawl search -o out/hits.tsv " + arguments);
        QVERIFY2(refused.errors.contains(QRegularExpression(words)) && refused.errors.count('\n') == 1,
                 qPrintable(refused.errors));
        QCOMPARE(refused.status, status);
        QCOMPARE(shell("ls -A out").output, "");
    }

    void leavesNoFileWhenTheDiskFills() {
        const Outcome failed = shell("ulimit -f 16; seqtrawl search --pattern ACG -o out/hits.tsv lambda.fa.gz");
        QCOMPARE(failed.status, 1);
        QVERIFY(failed.errors.contains("hits.tsv"));
        QCOMPARE(shell("ls -A out").output, "");
    }

    void leavesNoFileWhenInterrupted_data() {
        QTest::addColumn<int>("lines");
        QTest::newRow("while it waits for input") << 1;
        QTest::newRow("after it has found hits") << 100'000;
    }
    void leavesNoFileWhenInterrupted() {
        QFETCH(int, lines);
        QProcess process;
        process.start("seqtrawl", {"search", "--pattern", "GATTACAGGC", "-o", folder.filePath("out/hits.tsv"), "-"});
        process.write(">r\n" + QByteArray("GATTACAGGCTTTTTTTTTTTTTTTTTTTT\n").repeated(lines));
        while (process.bytesToWrite() > 0)
            QVERIFY(process.waitForBytesWritten());
        const auto catchesSignals = [&] {
            return shell(QString("ls /proc/%1/task").arg(process.processId())).output.count('\n') > 1;
        };
        QTRY_VERIFY(catchesSignals());
        kill(pid_t(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 130);
        QCOMPARE(shell("ls -A out").output, "");
    }

    void speaksInATerminal() {
        const auto inTerminal = [this](const QString &command) {
            return shell("script -qec '" + command + "' /dev/null").output;
        };
        const QString none = inTerminal("seqtrawl search --pattern GATTACAGGCTTAACCGTAGCATCG lambda.fa.gz");
        QVERIFY2(none.contains("at least 113 out of 125, which allows about 1 mismatch") && none.contains("--top"),
                 qPrintable(none));
        QVERIFY(inTerminal("(zcat lambda.fa.gz; sleep 1) | seqtrawl search --patterns patterns.fa -")
                    .contains(QRegularExpression(R"(\[[# ]{30}\].*Hits found: \d)",
                                                 QRegularExpression::DotMatchesEverythingOption)));
        QVERIFY(shell("seqtrawl search --pattern DYKDDDDK lambda.fa.gz").errors.contains("--translate"));
    }

    void printsThePlanAndTheStatistics() {
        const Outcome plan =
            shell("seqtrawl search --patterns patterns.fa --dry-run -o out/hits.bed lambda.fa.gz; ls -A out");
        QVERIFY(plan.output.contains(QRegularExpression(
            "^key\tvalue\n(.*\n)*overlap\t\\d+(.*\n)*backend\tcpu(.*\n)*ram\t\\d+ MiB\ngpu-memory\t0 MiB\n$")));
        QVERIFY(shell("seqtrawl search --patterns patterns.fa --stats lambda.fa.gz")
                    .errors.contains("searched: 48502 letters"));
    }

    void measuresDevicesAndRebuildsADamagedKernelCache() {
        if (!shell("seqtrawl devices").output.contains(QRegularExpression("opencl\t0\t.*\tusable")))
            QSKIP("there is no OpenCL device");
        const Outcome bench = shell("seqtrawl devices --bench && cat config/seqtrawl/speeds-*.json");
        QVERIFY2(bench.output.contains("\"cpu\":") && !bench.output.contains("failed"), qPrintable(bench.output));
        const QString search = "seqtrawl search --backend opencl --no-prune --patterns patterns.fa lambda.fa.gz";
        const QString hits = shell(search).output;
        QVERIFY(hits.count('\n') > 3);
        QCOMPARE(shell("truncate -s 100 cache/seqtrawl/opencl/* && " + search).output, hits);
        QVERIFY(!shell("find cache/seqtrawl/opencl -type f -size +1k").output.isEmpty());
    }

private:
    Outcome shell(const QString &command) {
        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.start("bash", {"-c", command});
        process.waitForFinished(280'000);
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }

    QTemporaryDir folder;
};

QTEST_GUILESS_MAIN(CommandTest)
#include "command_test.moc"
