#include "core/assign/assignment.h"
#include "core/machine.h"
#include "io/targets.h"
#include "tests/assign/oracle.h"
#include "tests/search/support/qt.h"

#include <QProcess>
#include <QTemporaryDir>
#include <fmt/core.h>
#ifdef WITH_PARASAIL
#include <parasail.h>
#endif

#include <set>

using namespace seqtrawl;
using namespace seqtrawl::test;

namespace {

using Lines = std::vector<std::string>;

/// They are named by their numbers.
std::shared_ptr<SequenceSource> recordsOf(const Lines &sequences) {
    std::vector<RecordPtr> records;
    for (const std::string &letters : sequences)
        records.push_back(
            std::make_shared<Record>(Record{.name = std::to_string(records.size()), .residues = letters}));
    return sourceOf(std::move(records));
}

/// A line for each read: its ties, and all that is known of the listed ones.
Lines linesOf(const std::vector<MappedRead> &reads) {
    Lines lines;
    for (const MappedRead &read : reads) {
        std::string &line = lines.emplace_back(std::to_string(read.ties));
        for (const Mapping &m : read.mappings)
            line +=
                fmt::format("{} {}{} {} {}-{} {}-{} {} {}/{}", m.role == Mapping::Role::Primary ? ':' : ',', m.target,
                            m.strand == Strand::Plus ? '+' : '-', m.score.value_or(-1), m.range.begin, m.range.end,
                            m.readRange.begin, m.readRange.end, m.alignment.cigar(), m.matches, m.columns);
    }
    return lines;
}

/// A finished assignment.
struct Assigned {
    Assignment job;
    std::vector<MappedRead> reads;
    std::string counts;
    Lines warnings;
    size_t mostMappings = 0; ///< In one batch.

    Assigned(const AssignCase &given, const BackendList &backends, const RunSettings &run)
        : job(given.settings, *recordsOf(given.references), recordsOf(given.reads), backends, run) {
        const auto take = [this](MappingBatch batch, double /*progress*/) {
            size_t mappings = 0;
            for (MappedRead &read : batch.reads)
                mappings += reads.emplace_back(std::move(read)).mappings.size();
            mostMappings = std::max(mostMappings, mappings);
            counts = batch.counts ? batch.counts->rows.tabSeparated() : "";
        };
        job.run({take, [this](const Message &message) { warnings.push_back(message.text()); }});
    }
    explicit Assigned(const AssignCase &given, const std::shared_ptr<const Backend> &backend = backendNamed("cpu"),
                      int threads = 1)
        : Assigned(given, {backend, backendNamed("cpu")},
                   {.backend = backend->name(), .threads = threads, .gpuMemoryBytes = 48 * kMiB}) {}

    [[nodiscard]] Lines lines() const { return linesOf(reads); }
};

std::string refusalOf(const std::function<void()> &work) {
    try {
        work();
    } catch (const Error &error) {
        return error.what();
    }
    return "";
}

/// References in families, and reads that are mostly damaged pieces of them.
AssignCase familyCase(Dice &dice, int references, int reads, int shortest, int longest) {
    AssignCase job;
    const std::string_view letters = dice.among({"ACGT", "ACGT", "AC", "AACCGGTTacgtUuNRY"});
    const auto any = [&](const Lines &from) { return from[dice.between(0, int(from.size()) - 1)]; };
    while (std::ssize(job.references) < references) {
        job.references.push_back(job.references.empty() || dice.oneIn(3)
                                     ? dice.letters(dice.between(shortest, longest), letters)
                                     : dice.mutated(any(job.references), dice.between(0, 2), letters));
    }
    while (std::ssize(job.reads) < reads) {
        std::string read = dice.oneIn(8) ? dice.letters(dice.between(0, longest), letters) : any(job.references);
        read.erase(0, dice.oneIn(2) ? dice.between(0, int(read.size())) : 0);
        read = dice.mutated(read, dice.between(0, 4), letters) + dice.letters(dice.among({0, 0, 3, 20}), letters);
        job.reads.push_back(dice.oneIn(5) ? reverseComplement(read) : read);
    }
    return job;
}

AssignCase randomAssignCase(uint32_t seed) {
    Dice dice(seed);
    const int longest = dice.among({6, 30, 50, 90, 130, 200});
    AssignCase job = familyCase(dice, dice.between(1, 800 / (longest + 10)), dice.between(1, 4000 / (longest + 10)),
                                dice.among({3, longest / 2}), longest);
    AssignSettings &settings = job.settings;
    settings.mode = seed % 2 ? Mode::Local : Mode::Semiglobal;
    if (!dice.oneIn(3)) {
        const int scale = dice.among({1, 1, 1, 1, 12, 80, 3000, 80'000});
        settings.match = dice.between(1, 5) * scale;
        settings.mismatch = dice.among({0, 1, 3, 12}) * scale;
        settings.gapOpen = dice.among({0, 1, 4, 12}) * scale;
        settings.gapExtend = dice.between(1, 3 * scale);
    }
    settings.strands =
        dice.among<std::vector<Strand>>({{Strand::Plus}, {Strand::Minus}, {Strand::Plus, Strand::Minus}});
    settings.minScore = dice.oneIn(4) ? longest * settings.match / 2 : 1;
    settings.maxResults = dice.among({1, 3, INT32_MAX, INT32_MAX});
    return job;
}

/// Claims to be a fast GPU, computes on the CPU, and fails after some calls.
class FailingGpu final : public Backend {
public:
    explicit FailingGpu(int callsAllowed) : callsLeft(callsAllowed) {}

    [[nodiscard]] std::string name() const override { return "failing"; }
    [[nodiscard]] BackendTraits traits() const override { return {.usesGpu = true, .traces = true}; }
    [[nodiscard]] std::vector<Device> devices() const override { return {{"only", {}, true}}; }
    [[nodiscard]] MemoryEstimate estimate(const ScanShape & /*shape*/) const override { return {0, kMiB}; }
    [[nodiscard]] std::unique_ptr<Engine> open(int /*device*/, const ScanShape &shape) const override {
        spend();
        return std::make_unique<Wrapped>(*this, backendNamed("cpu")->open(0, shape));
    }

private:
    struct Wrapped final : Engine {
        Wrapped(const FailingGpu &owner, std::unique_ptr<Engine> inner) : owner(owner), inner(std::move(inner)) {}
        void load(const ScanText &text) override { inner->load(text); }
        std::vector<Stretch> scan(std::span<const Query> /*queries*/, const std::stop_token & /*stop*/) override {
            return {};
        }
        BestPairs scorePairs(const Scoring &scoring, const ScanText &references, const std::stop_token &stop) override {
            owner.spend();
            return inner->scorePairs(scoring, references, stop);
        }
        bool locate(PackedTraces & /*traces*/, const std::stop_token & /*stop*/) override {
            owner.spend();
            return false;
        }
        const FailingGpu &owner;
        std::unique_ptr<Engine> inner;
    };

    void spend() const {
        if (callsLeft-- <= 0)
            throw Error("it fell off the bus");
    }

    mutable std::atomic<int> callsLeft;
};

} // namespace

class AssignTest : public QObject {
    Q_OBJECT

private slots:
    void assignsAsDocumented_data() {
        QTest::addColumn<bool>("local");
        QTest::addColumn<QString>("references");
        QTest::addColumn<QString>("read");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, bool local, const char *references, const char *read, const char *line) {
            QTest::newRow(name) << local << references << read << line;
        };
        row("identical references tie", true, "CACC AAAA CACC", "CACC", "2: 0+ 8 0-4 0-4 4= 4/4, 2+ 8 0-4 0-4 4= 4/4");
        row("U and lower case", true, "aaCUGa", "AacTg", "1: 0+ 10 0-5 0-5 5= 5/5");
        row("N matches not even N", true, "AAANCCC", "AAANCCC", "1: 0+ 11 0-7 0-7 3=1X3= 6/7");
        row("R matches no base", true, "AAAACCC", "AAARCCC", "1: 0+ 11 0-7 0-7 3=1X3= 6/7");
        row("all N", true, "ACGTNN", "NNNN", "0");
        row("empty read", true, "ACGT", "", "0");
        row("empty reference", true, " AAC", "AAC", "1: 1+ 6 0-3 0-3 3= 3/3");
        row("no overlap gains", false, "CCACC", "AAAAA", "0");
        row("minus strand", true, "GGAACAC", "AGTGTT", "1: 0- 10 2-7 1-6 5= 5/5");
        row("both strands of a palindrome", true, "ACGT", "ACGT", "2: 0+ 8 0-4 0-4 4= 4/4, 0- 8 0-4 0-4 4= 4/4");
        row("the first of two copies", true, "AACAGGAACA", "AACA", "1: 0+ 8 0-4 0-4 4= 4/4");
        row("local clips a bad end", true, "AACACAAA", "AACACCC", "1: 0+ 10 0-5 0-5 5= 5/5");
        row("semiglobal keeps it", false, "AACACAAA", "AACACCC", "1: 0+ 8 0-7 0-7 5=2X 5/7");
        row("semiglobal overhang is free", false, "GGGAACAC", "AACACCA", "1: 0+ 10 3-8 0-5 5= 5/5");
        row("a gap costs open + k x extend", true, "AACACCAACAGGCCAAACACAC", "AACACCAACACCAAACACAC",
            "1: 0+ 29 0-22 0-20 10=2D10= 20/22");
    }
    void assignsAsDocumented() {
        QFETCH(bool, local);
        QFETCH(QString, references);
        QFETCH(QString, read);
        QFETCH(QString, expected);
        AssignCase job{{.mode = local ? Mode::Local : Mode::Semiglobal, .strands = {Strand::Plus, Strand::Minus}}};
        for (const QString &letters : references.split(u' '))
            job.references.push_back(letters.toStdString());
        job.reads = {read.toStdString()};
        COMPARE_HITS(Assigned(job).lines(), {expected.toStdString()}, "cpu");
        COMPARE_HITS(linesOf(assignByOracle(job)), {expected.toStdString()}, "oracle");
    }

    void equalsTheOracle_data() { addBackendRows(); }
    void equalsTheOracle() {
        FETCH_BACKEND();
        const int cases = std::max(qEnvironmentVariableIntValue("SEQTRAWL_TEST_CASES"), 80);
        for (int seed = 0; seed < cases; ++seed) {
            const AssignCase job = randomAssignCase(seed);
            if (seed == std::ssize(byOracle))
                byOracle.push_back(linesOf(assignByOracle(job)));
            const Assigned assigned(job, backend);
            COMPARE_HITS(assigned.lines(), byOracle[seed], "seed " + std::to_string(seed));
            QCOMPARE(assigned.job.stats.locatedOnDevice.load(),
                     backend->traits().traces ? assigned.job.stats.winners.load() : 0);
        }
    }

    /// Each height of a strip, and scores on both sides of what 8 and 16 bits hold.
    void scoresEveryLengthExactly_data() { addBackendRows(); }
    void scoresEveryLengthExactly() {
        FETCH_BACKEND();
        Dice dice(1);
        for (const Mode mode : {Mode::Local, Mode::Semiglobal}) {
            for (const int match : {1, 2, 3, 250, 500}) {
                AssignCase job{{.mode = mode, .match = match, .mismatch = 2 * match, .alignments = false}};
                const std::string letters = dice.letters(135);
                for (size_t length = 1; length <= letters.size(); ++length) {
                    job.references.push_back(letters.substr(0, length));
                    job.reads.push_back(job.references.back());
                }
                const Assigned assigned(job, backend);
                for (int read = 20; read < std::ssize(letters); ++read) {
                    QCOMPARE(assigned.reads[read].ties, std::ssize(letters) - read);
                    QCOMPARE(assigned.reads[read].mappings.front().score, match * (read + 1));
                }
            }
        }
    }

    void takesLongSequencesAndThousandsOfReferences_data() { addBackendRows(); }
    void takesLongSequencesAndThousandsOfReferences() {
        FETCH_BACKEND();
        Dice dice(2);
        const std::string huge = dice.letters(65'535), large = dice.letters(1100);
        for (const Mode mode : {Mode::Local, Mode::Semiglobal}) {
            const std::string piece = huge.substr(65'495), gapped = large.substr(0, 500) + large.substr(510);
            const AssignCase longReference{{mode}, {large, huge}, {piece}};
            COMPARE_HITS(Assigned(longReference, backend).lines(), {"1: 1+ 80 65495-65535 0-40 40= 40/40"},
                         "reference");
            const AssignCase longRead{{mode}, {piece}, {piece, huge}};
            COMPARE_HITS(Assigned(longRead, backend).lines(),
                         Lines({"1: 0+ 80 0-40 0-40 40= 40/40", "1: 0+ 80 0-40 65495-65535 40= 40/40"}), "read");
            const AssignCase both{{.mode = mode, .match = 40}, {piece, large}, {gapped, piece}};
            COMPARE_HITS(Assigned(both, backend).lines(), linesOf(assignByOracle(both)), "both");
            AssignCase many = familyCase(dice, 3000, 8, 10, 16);
            many.settings = {.mode = mode, .strands = {Strand::Plus, Strand::Minus}};
            const Assigned assigned(many, backend);
            QVERIFY(assigned.job.references.chunks.size() > 2);
            COMPARE_HITS(assigned.lines(), linesOf(assignByOracle(many)), "many");
        }
    }

    void equalsParasailOnRealReads_data() {
        QTest::addColumn<bool>("local");
        QTest::newRow("local") << true;
        QTest::newRow("semiglobal") << false;
    }
    void equalsParasailOnRealReads() {
#ifndef WITH_PARASAIL
        QSKIP("parasail is not installed");
#else
        QFETCH(bool, local);
        const std::string folder = SHARED_DIR "/data/trna/";
        if (!QFileInfo::exists(folder.c_str()))
            QSKIP("the tRNA data is missing");
        AssignCase job{{local ? Mode::Local : Mode::Semiglobal}};
        for (auto source = openReadFiles({folder + "references.fa"}, {}); auto record = source->nextWholeRecord();)
            job.references.push_back(upperCase(record->residues));
        int index = 0; // A sample that has all reads with an N. bench/assign.py compares all.
        for (auto source = openReadFiles({folder + "reads.fastq.gz"}, {}); auto record = source->nextWholeRecord();) {
            if (index++ % 20 == 0 || record->residues.find('N') != std::string::npos)
                job.reads.push_back(record->residues);
        }
        const std::unique_ptr<parasail_matrix_t, void (*)(parasail_matrix_t *)> matrix(
            parasail_matrix_create("ACGTN", 2, -1), parasail_matrix_free);
        const Assigned assigned(job);
        QVERIFY(job.reads.size() > 200);
        for (const MappedRead &read : assigned.reads) {
            std::map<int32_t, std::vector<int32_t>> theirs;
            for (int32_t target = 0; target < std::ssize(job.references); ++target) {
                const std::string &reference = job.references[target];
                parasail_result_t *const result = (local ? parasail_sw_scan_16 : parasail_sg_scan_16)(
                    read.read.residues.data(), int(read.read.length), reference.data(), int(reference.size()), 10, 1,
                    matrix.get());
                theirs[parasail_result_get_score(result)].push_back(target);
                parasail_result_free(result);
            }
            std::vector<int32_t> ours;
            for (const Mapping &mapping : read.mappings)
                ours.push_back(mapping.target);
            QCOMPARE(ours, theirs.rbegin()->second);
            QCOMPARE(read.mappings.front().score, theirs.rbegin()->first);
        }
#endif
    }

    void countsEachReadOnce() {
        const AssignCase job{
            {.strands = {Strand::Plus, Strand::Minus}, .maxResults = 1},
            {"AAAAAAAC", "AAAAAAAG", "AAAAAAAG", "CCGCGG"},
            {"AAAAAAAC", "AAAAAAAC", "AAAAA", "AAAAAAAG", "CCGCGG", "CGCGNNNNNNNN", "CGCGATATA", "NN", ""}};
        QCOMPARE(Assigned(job).counts.c_str(), "0\t2\t2.333333\n1\t0\t0.833333\n2\t0\t0.833333\n3\t2\t2.000000\n"
                                               "*below_half\t1\t1.000000\n*unassigned\t2\t2.000000\n");
    }

    void alignsIdenticalReadsOnceOnAnyNumberOfThreads_data() {
        addBackendRows();
    }
    void alignsIdenticalReadsOnceOnAnyNumberOfThreads() {
        FETCH_BACKEND();
        const Assigned alone(crowd), together(crowd, backend, 4);
        QVERIFY(together.job.stats.batches > 1);
        COMPARE_HITS(together.lines(), alone.lines(), "4 threads");
        QCOMPARE(together.counts, alone.counts);
        QCOMPARE(together.job.stats.alignedReads.load(), alone.job.stats.alignedReads.load());
        QVERIFY(together.job.stats.alignedReads <= std::ssize(std::set(crowd.reads.begin(), crowd.reads.end())));
        QVERIFY(together.job.stats.gpuBytes <= together.job.plan.memory.gpuBytes);
    }

    void shrinksToFitAndRefusesWhatCannot() {
        const auto cpu = backendNamed("cpu");
        const Assigned roomy(crowd, cpu, 8);
        const Assigned cramped(crowd, {cpu}, {.threads = 8, .memoryBytes = residentBytes() + 16 * kMiB});
        QVERIFY(cramped.job.stats.batches > 4 * roomy.job.stats.batches);
        COMPARE_HITS(cramped.lines(), roomy.lines(), "16 MiB");
        QCOMPARE(cramped.counts, roomy.counts);
        QVERIFY(refusalOf([&] { Assigned(crowd, {cpu}, {.memoryBytes = kMiB}); }).ends_with("use a smaller input"));

        const BackendList both{cpu, std::make_shared<FailingGpu>(1000)};
        QVERIFY(Assigned(crowd, both, {}).job.plan.onGpu());
        QVERIFY(!Assigned(crowd, both, {.gpuMemoryBytes = 1000}).job.plan.onGpu());
        QVERIFY(refusalOf([&] {
                    Assigned(crowd, both, {.backend = "failing", .gpuMemoryBytes = 1000});
                }).ends_with("--backend cpu"));
    }

    void publishesManyTiesInSmallBatches() {
        const Assigned assigned({{}, Lines(500, "ACGT"), Lines(400, "A")});
        QCOMPARE(assigned.lines(), Lines(400, assigned.lines().front()));
        QCOMPARE(assigned.reads.front().mappings.size(), 500);
        QVERIFY(assigned.mostMappings < 20'000);
    }

    void finishesOnTheCpuWhenAGpuFails() {
        const Lines expected = Assigned(crowd).lines();
        for (const int calls : {0, 1, 2, 3}) {
            const Assigned assigned(crowd, {backendNamed("cpu"), std::make_shared<FailingGpu>(calls)}, {.threads = 3});
            COMPARE_HITS(assigned.lines(), expected, "auto");
            QVERIFY(!assigned.warnings.empty() && assigned.warnings.back().ends_with("CPU, with the same result"));
            QVERIFY(refusalOf([&] {
                        Assigned(crowd, std::make_shared<FailingGpu>(calls), 3);
                    }).starts_with("the failing back end failed: it fell off the bus"));
        }
    }

    void stopsWhenAsked() {
        Assignment job({}, *recordsOf(crowd.references), recordsOf(crowd.reads), {backendNamed("cpu")}, {.threads = 3});
        std::stop_source stop;
        int batches = 0;
        const auto onBatch = [&](const MappingBatch & /*batch*/, double /*progress*/) {
            ++batches;
            stop.request_stop();
        };
        QCOMPARE(refusalOf([&] { job.run({onBatch, {}, stop.get_token()}); }), "cancelled");
        QCOMPARE(batches, 1);
    }

    void refusesWhatIsTooLong() {
        const std::string tooLong(65'536, 'A');
        QVERIFY(refusalOf([&] { Assigned({{}, {"A"}, {"A", tooLong}}); }).starts_with("'1' has over 65535 letters"));
        QVERIFY(refusalOf([&] { Assigned({{}, {tooLong}, {"A"}}); }).starts_with("'0' has over 65535 letters"));
        AssignCase job{{.match = 1'000'000}, {std::string(500, 'A')}, {std::string(500, 'A')}};
        COMPARE_HITS(Assigned(job).lines(), {"1: 0+ 500000000 0-500 0-500 500= 500/500"}, "at the limit");
        job.reads[0] += 'A';
        QVERIFY(refusalOf([&] { Assigned{job}; }).ends_with("scale the scores down"));
    }

    void runsAsACommand_data() {
        QTest::addColumn<QString>("references");
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("expected");
        const QString two = ">a\nGGAACACAAA\n>b\nGGAACACAAA\n";
        QTest::newRow("SAM by default") << two << "" << 0 << "r\t256\tb\t3\t255\t5=2S\t";
        QTest::newRow("semiglobal") << two << "--format tsv --mode semiglobal" << 0 << "r\ta\t+\t8\t";
        QTest::newRow("scores") << two << "--format tsv --match 5 --mismatch 2 --mode semiglobal" << 0
                                << "r\tb\t+\t21\t";
        QTest::newRow("minus") << ">a\nGGGTGTT\n"
                               << "--format tsv --strand minus" << 0 << "r\ta\t-\t14\t";
        QTest::newRow("too low") << two << "--min-score 11" << 0 << "r\t4\t*\t";
        QTest::newRow("one name twice") << ">a\nAC\n>a\nGT\n"
                                        << "" << 1 << "two references are called 'a'";
        QTest::newRow("no results") << two << "--max-results 0" << 2 << "--max-results";
    }
    void runsAsACommand() {
        QFETCH(QString, references);
        QFETCH(QString, options);
        QFETCH(int, status);
        QFETCH(QString, expected);
        const QTemporaryDir folder;
        QFile file(folder.filePath("references.fa"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(references.toUtf8()) > 0 && file.flush());
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(BUILD_DIR "/bin/seqtrawl",
                      QStringList{"assign", "--references", file.fileName(), "-"} + QProcess::splitCommand(options));
        process.write("@r\nAACACCC\n+\nIIIIIII\n");
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished());
        const QString output = process.readAll();
        QVERIFY2(output.contains(expected), qPrintable(output));
        QCOMPARE(process.exitCode(), status);
    }

private:
    std::vector<Lines> byOracle; ///< By seed.
    /// Several batches of reads, with many repeats.
    const AssignCase crowd = [] {
        Dice dice(3);
        return familyCase(dice, 12, 12'000, 20, 30);
    }();
};

QTEST_GUILESS_MAIN(AssignTest)
#include "assign_test.moc"
