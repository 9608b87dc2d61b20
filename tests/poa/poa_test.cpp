#include "core/reference_backend.h"
#include "sw_cpu/cpu_backend.h"
#include "sw_gpu/gpu_backend.h"
#include "tests/poa/groups.h"

#include <QTest>

#include <thread>

using namespace seqtrawl;
using namespace seqtrawl::poa;
using namespace seqtrawl::poa::test;

namespace {

constexpr std::array kBands{Band::Full, Band::Static, Band::Adaptive};
const int kCases =
    qEnvironmentVariableIsSet("SEQTRAWL_TEST_CASES") ? qEnvironmentVariableIntValue("SEQTRAWL_TEST_CASES") : 60;

Consensus solve(const Reads &reads, Options options, std::optional<SimdTarget> target = simdTargets().front()) {
    options.needsAlignment = true;
    const auto unlimited = [](int64_t) {};
    const Group group("group", "the group", *inputOf(reads).open(), options, unlimited);
    return group.consensus(HostSolver(options, target, unlimited).solve(group, {}));
}

bool isSame(const Consensus &first, const Consensus &second) {
    return first.record.residues == second.record.residues && first.coverage == second.coverage &&
           first.alignment.rows == second.alignment.rows;
}

/// Gotoh's algorithm on two sequences.
int bestScore(const std::string &a, const std::string &b, const Settings &settings) {
    constexpr int kNone = -1'000'000'000;
    const int open = settings.gapOpen + settings.gapExtend;
    std::vector<int> above(b.size() + 1, kNone), here = above, vertical = above;
    int highest = 0;
    for (size_t i = 0; i <= a.size(); ++i, above.swap(here)) {
        int horizontal = kNone;
        for (size_t j = 0; j <= b.size(); ++j) {
            vertical[j] = std::max(vertical[j] - settings.gapExtend, above[j] - open);
            here[j] = std::max({settings.local || i + j == 0 ? 0 : kNone, vertical[j], horizontal});
            if (i > 0 && j > 0)
                here[j] =
                    std::max(here[j], above[j - 1] + (a[i - 1] == b[j - 1] ? settings.match : -settings.mismatch));
            horizontal = std::max(horizontal - settings.gapExtend, here[j] - open);
            highest = std::max(highest, here[j]);
        }
    }
    return settings.local ? highest : above.back();
}

/// In local mode, from the first pair of letters to the last.
int scoreOfRows(const std::string &a, const std::string &b, const Settings &settings) {
    int score = 0, atLastPair = 0;
    bool counting = !settings.local;
    for (size_t i = 0; i < a.size(); ++i) {
        if (const std::string &gapped = a[i] == '-' ? a : b; gapped[i] != '-') {
            atLastPair = score += a[i] == b[i] ? settings.match : -settings.mismatch;
            counting = true;
        } else if (counting) {
            score -= settings.gapExtend + (i > 0 && gapped[i - 1] == '-' ? 0 : settings.gapOpen);
        }
    }
    return settings.local ? atLastPair : score;
}

struct Outcome {
    std::vector<Consensus> groups;
    std::vector<Message> warnings;
    Stats stats;
};

Outcome finish(Job job, const std::stop_token &stop = {}) {
    Outcome outcome;
    outcome.stats = job.run(
        {[&](ConsensusBatch batch, double) { std::ranges::move(batch.groups, std::back_inserter(outcome.groups)); },
         [&](const Message &warning) { outcome.warnings.push_back(warning); }, stop});
    return outcome;
}

const std::shared_ptr<const Backend> &cudaBackend() {
    static const auto *const kept = new auto(makeCudaBackend()); // As long as its driver, which is never unloaded.
    return *kept;
}

Job jobFor(const std::vector<Reads> &groups, const Options &options, const RunSettings &run) {
    std::vector<GroupInput> inputs;
    std::ranges::transform(groups, std::back_inserter(inputs), inputOf);
    return {options, inputs, 1000, {makeReferenceBackend(), makeCpuBackend(), cudaBackend()}, run};
}

std::string failureOf(const std::function<void()> &action) {
    try {
        action();
    } catch (const Error &error) {
        return error.what();
    }
    return "none";
}

/// A GPU that `auto` always takes. It is slow to start, so that groups are read ahead.
class EagerGpu final : public Backend {
public:
    [[nodiscard]] std::string name() const override { return "cuda"; }
    [[nodiscard]] BackendTraits traits() const override { return {.usesGpu = true, .startupSeconds = -1e9}; }
    [[nodiscard]] std::vector<Device> devices() const override {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        return {{.name = "mock", .isGpu = true}};
    }
    [[nodiscard]] MemoryEstimate estimate(const ScanShape & /*shape*/) const override { return {}; }
    [[nodiscard]] std::unique_ptr<Engine> open(int /*device*/, const ScanShape & /*shape*/) const override {
        return {};
    }
};

class UselessSolver final : public DeviceSolver {
public:
    explicit UselessSolver(bool fails) : fails(fails) {}
    std::vector<std::optional<Solution>> solve(std::span<const Group *const> groups, int /*roominess*/,
                                               const std::stop_token & /*stop*/) override {
        if (fails)
            throw Error("it fell off the bus");
        return std::vector<std::optional<Solution>>(groups.size());
    }

private:
    bool fails;
};

void addBandsAndModes() {
    QTest::addColumn<Band>("band");
    QTest::addColumn<bool>("local");
    for (const Band band : kBands) {
        for (const bool local : {false, true})
            QTest::addRow("%s, %s", std::array{"full", "static", "adaptive"}[size_t(band)], local ? "local" : "global")
                << band << local;
    }
}

#define REQUIRE_GPU()                                                                                                  \
    if (const std::optional<Message> problem = cudaBackend()->devices().front().problem)                               \
    QSKIP(problem->text().c_str())

} // namespace

class PoaTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheConsensus_data() {
        QTest::addColumn<Reads>("reads");
        QTest::addColumn<std::string>("expected");
        const auto row = [](const char *name, const Reads &reads, const std::string &expected) {
            QTest::newRow(name) << reads << expected;
        };
        Dice dice(1);
        const std::string a = dice.letters(150), b = dice.letters(150), c = dice.letters(90), ab = a + b;
        row("one read", {ab}, ab);
        row("one letter", {"g"}, "G");
        row("nine, then one with an extra base at each end", Reads(9, ab) + Reads{'G' + ab + 'C'}, ab);
        row("the one first", Reads{'G' + ab + 'C'} + Reads(9, ab), ab);
        row("the extra bases repeat the ends", Reads{ab[0] + ab + ab.back()} + Reads(9, ab), ab);
        row("one with long tails", Reads{c + ab + c} + Reads(9, ab), ab);
        row("one lacks the ends", Reads{ab.substr(1, 298)} + Reads(9, ab), ab);
        row("the last letter is outvoted", Reads(3, ab + 'A') + Reads(4, ab + 'C'), ab + 'C');
        row("the first letter is outvoted", Reads(3, 'A' + ab) + Reads(4, 'C' + ab), 'C' + ab);
        row("a minority's long insertion", Reads(4, a + c + b) + Reads(5, ab), ab);
        row("a majority's long insertion", Reads(4, ab) + Reads(5, a + c + b), a + c + b);
        row("fragments outnumber whole reads",
            Reads{ab.substr(20, 90), ab.substr(100, 120), ab.substr(170, 100), ab, ab}, ab);
        row("empty reads", {"", ab, "", ab}, ab);
        row("a stranger", {c, ab, ab}, ab);
        row("one sure read beats two unsure",
            {"GATTACAGGC IIII#IIIII", "GATTACAGGC IIII#IIIII", "GATTCCAGGC IIIIIIIIII"}, "GATTCCAGGC");
        row("without qualities it does not", {"GATTACAGGC", "GATTACAGGC", "GATTCCAGGC"}, "GATTACAGGC");
        row("all qualities are 0", {"GATTACA !!!!!!!", "GATCACA !!!!!!!", "GATCACA !!!!!!!"}, "GATCACA");
        row("case does not count", {"gattAcaggc", "GATTaCAGGC", "GATTCCAGGC"}, "GATTACAGGC");
        row("RNA stays RNA", {"GAUUACA", "gauuaca"}, "GAUUACA");
        row("U is T", {"GAUUACA", "GATTACA", "GACTACA"}, "GATTACA");
        row("N gives way to a base", {"GATTNCAGGC", "GATTNCAGGC", "GATTACAGGC"}, "GATTACAGGC");
        row("N and ambiguity letters stay", {"GATTNCARGC", "GATTNCARGC"}, "GATTNCARGC");
        row("protein", {"MKLVNFEQ*", "MKLVNFEQ*", "MKLVDFEQ*"}, "MKLVNFEQ*");
        row("a peptide of ambiguity letters", {"DYKDNDDK", "DYKDNDDK", "DYKDDDDK"}, "DYKDNDDK");
    }
    void findsTheConsensus() {
        QFETCH(Reads, reads);
        QFETCH(std::string, expected);
        for (const Band band : kBands) {
            for (const bool local : {false, true}) {
                const Consensus found = solve(reads, {{.local = local, .band = band}});
                QVERIFY2(found.record.residues == expected,
                         (found.record.residues + (local ? " in local mode" : " in global mode")).c_str());
                for (size_t i = 0; i < reads.size(); ++i)
                    QCOMPARE(withoutGaps(found.alignment.rows[i].letters), reads[i].substr(0, reads[i].find(' ')));
            }
        }
    }

    void joinsOverlappingReadsInLocalMode() {
        const std::string truth = Dice(2).letters(1500);
        Reads tiles;
        for (size_t start = 0; start <= 1100; start += 100)
            tiles.push_back(truth.substr(start, 400));
        for (const Band band : kBands)
            QCOMPARE(solve(tiles, {{.local = true, .band = band}}).record.residues, truth);
    }

    void alignsTwoReadsOptimally() {
        Dice dice(3);
        for (int i = 0; i < 10 * kCases; ++i) {
            const Settings settings = dice.settings(Band::Full, i % 2);
            const std::string a = dice.letters(dice.between(1, 70)), b = dice.misread(a, dice.between(0, 90));
            const auto rows = solve({a, b}, {settings}).alignment.rows;
            QCOMPARE(scoreOfRows(rows[0].letters, rows[1].letters, settings), bestScore(a, b, settings));
        }
    }

    void widensABandThatLosesThePath_data() { addBandsAndModes(); }
    void widensABandThatLosesThePath() {
        QFETCH(Band, band);
        QFETCH(bool, local);
        Dice dice(4);
        const Settings settings{.local = local, .band = band, .bandWidth = 8};
        for (const int gap : {12, 40, 150}) {
            const std::string a = dice.letters(300), b = dice.letters(700), c = dice.letters(300);
            const std::string first = dice.misread(joined({a, dice.letters(gap), b, c}), 3);
            for (const std::string &second : {joined({a, b, dice.letters(gap), c}), joined({a, b, c}), b}) {
                const auto rows = solve({first, second}, {settings}).alignment.rows;
                QCOMPARE(scoreOfRows(rows[0].letters, rows[1].letters, settings), bestScore(first, second, settings));
            }
        }
    }

    void correctsNoisyReads() {
        Dice dice(5);
        for (const auto &[count, length] : {std::pair{30, 5000}, {2000, 60}}) { // The first needs 32 bits.
            const std::string truth = dice.letters(length);
            Reads reads(count);
            std::ranges::generate(reads, [&] { return dice.misread(truth, 8); });
            QCOMPARE(solve(reads, {}).record.residues, truth);
        }
    }

    void orientsReadsToTheFirst() {
        Dice dice(6);
        for (const auto &[length, errorPercent] : {std::pair{24, 3}, {600, 12}}) {
            const std::string truth = dice.letters(length);
            Reads plus, mixed;
            std::vector<Strand> strands;
            for (int i = 0; i < 12; ++i) {
                const std::string read = dice.misread(truth, errorPercent),
                                  sure = dice.letters(int(read.size()), "+5I");
                strands.push_back(i % 3 ? Strand::Minus : Strand::Plus);
                plus.push_back(joined({read, " ", sure}));
                mixed.push_back(i % 3 ? reverseComplement(read) + ' ' + std::string(sure.rbegin(), sure.rend())
                                      : plus.back());
            }
            const Consensus found = solve(mixed, {.orient = true});
            QVERIFY(found.strands == strands);
            QVERIFY(isSame(found, solve(plus, {})));
        }
    }

    void agreesWithTheReferenceAndItself_data() { addBandsAndModes(); }
    void agreesWithTheReferenceAndItself() {
        QFETCH(Band, band);
        QFETCH(bool, local);
        Dice dice(7);
        for (int i = 0; i < kCases; ++i) {
            const Reads reads = dice.unrulyGroup(250);
            const Settings settings = dice.settings(band, local);
            const Consensus expected = solve(reads, {settings}, std::nullopt);
            for (const SimdTarget target : simdTargets())
                QVERIFY(isSame(solve(reads, {.settings = settings, .bandStorage = 0.01}, target), expected));

            const auto &rows = expected.alignment.rows;
            QCOMPARE(withoutGaps(rows.back().letters), expected.record.residues);
            std::vector<int32_t> agreeing(rows.back().letters.size());
            for (size_t row = 0; row < reads.size(); ++row) {
                QCOMPARE(withoutGaps(rows[row].letters), reads[row].substr(0, reads[row].find(' ')));
                for (size_t column = 0; column < agreeing.size(); ++column)
                    agreeing[column] +=
                        rows[row].letters.at(column) == rows.back().letters[column] && rows[row].letters[column] != '-';
            }
            std::erase(agreeing, 0);
            QCOMPARE(expected.coverage, agreeing);
        }
    }

    void staysRightAtTheTopOf16Bits() {
        const Settings settings{.match = 100};
        const std::string truth = Dice(8).letters(330);
        int narrow = 0;
        for (size_t length = 235; length < truth.size(); ++length) {
            narrow += scoreBound(settings, int64_t(length) + 2, int32_t(length)) <= INT16_MAX;
            QCOMPARE(solve(Reads(2, truth.substr(0, length)), {settings}).coverage, std::vector<int32_t>(length, 2));
        }
        QVERIFY(narrow > 0 && narrow < 50);
    }

    void refuses() {
        const auto says = [](const Reads &reads, const Settings &settings, const char *words) {
            return failureOf([&] { (void)solve(reads, {settings}); }).find(words) != std::string::npos;
        };
        QVERIFY(says({}, {}, "holds no sequence"));
        QVERIFY(says({"", ""}, {}, "holds no sequence"));
        QVERIFY(says({std::string(kMaxReadLetters + 1, 'A')}, {}, "longer than the limit"));
        QVERIFY(says(Reads(2, std::string(40'000, 'A')), {.band = Band::Full}, "cells"));
        QVERIFY(says(Reads(2, std::string(800'000, 'A')), {.match = 1000, .gapExtend = 1000}, "overflow"));
    }

    void letsTheCpuTakeOverFromAGpu_data() {
        QTest::addColumn<bool>("fails");
        QTest::newRow("that fails") << true;
        QTest::newRow("that has no room") << false;
    }
    void letsTheCpuTakeOverFromAGpu() {
        QFETCH(bool, fails);
        std::vector<GroupInput> inputs(200, inputOf({"GATTACA"}));
        const auto onMock = [&](const char *backend) {
            Job job({}, inputs, 30'000, {makeCpuBackend(), std::make_shared<EagerGpu>()},
                    {.backend = backend, .threads = 2});
            job.openDevice = [&](int, int64_t) { return std::make_unique<UselessSolver>(fails); };
            return finish(std::move(job));
        };
        const Outcome outcome = onMock("auto");
        QCOMPARE(outcome.groups.size(), 200);
        QCOMPARE(outcome.groups.back().record.residues, "GATTACA");
        QCOMPARE(outcome.warnings.size(), fails ? 1 : 0);
        QCOMPARE(outcome.stats.retriesOnGpu, fails ? 0 : 400);
        QCOMPARE(
            failureOf([&] { (void)onMock("cuda"); }),
            fails ? "the cuda back end failed: it fell off the bus; try --backend auto, which would finish on the CPU"
                  : "none");
        inputs[3] = inputOf({""});
        QVERIFY(failureOf([&] { (void)onMock("auto"); }).starts_with("the group holds no sequence"));
    }

    void cudaAgreesWithTheCpu_data() { addBandsAndModes(); }
    void cudaAgreesWithTheCpu() {
        REQUIRE_GPU();
        QFETCH(Band, band);
        QFETCH(bool, local);
        Dice dice(9);
        for (int round = 0; round < 4; ++round) {
            std::vector<Reads> groups(2 * kCases);
            std::ranges::generate(groups, [&] { return dice.unrulyGroup(dice.between(0, 30) ? 300 : 3000); });
            const Options options{.settings =
                                      round ? dice.settings(band, local) : Settings{.local = local, .band = band},
                                  .needsAlignment = round != 1,
                                  .bandStorage = round == 2 ? 0.1 : 2};
            const Outcome expected = finish(jobFor(groups, options, {.backend = "cpu"}));
            const Outcome found = finish(
                jobFor(groups, options,
                       {.backend = "cuda", .threads = 2, .gpuMemoryBytes = round == 3 ? 16 * kMiB : 4096 * kMiB}));
            QVERIFY(std::ranges::equal(found.groups, expected.groups, isSame));
            QVERIFY(found.stats.groupsOnGpu > kCases);
        }
    }

    void stopsInsideAGroup_data() {
        QTest::addColumn<QString>("backend");
        QTest::newRow("cpu") << "cpu";
        QTest::newRow("cuda") << "cuda";
    }
    void stopsInsideAGroup() {
        QFETCH(QString, backend);
        if (backend == "cuda") {
            REQUIRE_GPU();
        }
        // Minutes of work.
        Job job =
            jobFor({Reads(10'000, Dice(10).letters(3000))}, {{.band = Band::Full}}, {.backend = backend.toStdString()});
        std::stop_source source;
        const std::jthread stopper([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(500));
            source.request_stop();
        });
        QCOMPARE(failureOf([&] { (void)finish(std::move(job), source.get_token()); }), "cancelled");
    }
};

QTEST_GUILESS_MAIN(PoaTest)
#include "poa_test.moc"
