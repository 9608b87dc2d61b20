#include "core/genetic_code.h"
#include "core/search/search.h"
#include "tests/search/support/oracle.h"
#include "tests/search/support/qt.h"

using namespace seqtrawl;
using namespace seqtrawl::test;

namespace {

std::string repeated(std::string_view unit, int times) {
    std::string text;
    while (times-- > 0)
        text += unit;
    return text;
}

std::string errorOf(const std::function<void()> &step) {
    try {
        step();
    } catch (const Error &error) {
        return error.what();
    }
    return {};
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void equalsTheOracleOnRandomSearches_data() { addBackendRows(); }
    void equalsTheOracleOnRandomSearches() {
        FETCH_BACKEND();
        const int cases = qEnvironmentVariableIsSet("SEQTRAWL_TEST_CASES")
                              ? qEnvironmentVariableIntValue("SEQTRAWL_TEST_CASES")
                              : 250;
        int withHits = 0;
        for (int seed = 0; seed < cases; ++seed) {
            const Case job = randomCase(seed);
            if (!expected.contains(seed))
                expected[seed] = oracle(job);
            withHits += !expected[seed].empty();
            Dice dice(seed);
            RunSettings run;
            run.threads = dice.between(1, 3);
            run.prune = dice.oneIn(2);
            run.detail = dice.among({RecordDetail::Name, RecordDetail::Name, RecordDetail::Residues});
            if (dice.oneIn(2))
                run.partResidues = dice.between(5, 200);
            COMPARE_HITS(search(job, backend, run), expected[seed], "seed " + std::to_string(seed));
        }
        QVERIFY(withHits > cases / 2);
    }

    /// Chains of ties run from part to part, across batches and round the origin.
    void filtersRepeatsAcrossParts_data() {
        QTest::addColumn<int>("filter");
        QTest::addColumn<bool>("circular");
        QTest::addColumn<int>("top");
        QTest::newRow("intersections") << int(Filter::Intersections) << false << 0;
        QTest::newRow("intersections, circular") << int(Filter::Intersections) << true << 0;
        QTest::newRow("starts, circular") << int(Filter::Starts) << true << 0;
        QTest::newRow("top") << int(Filter::Intersections) << false << 700;
        QTest::newRow("top, circular") << int(Filter::Intersections) << true << 700;
    }
    void filtersRepeatsAcrossParts() {
        QFETCH(int, filter);
        QFETCH(bool, circular);
        QFETCH(int, top);
        Dice dice(7);
        Case job;
        job.settings.filter = Filter(filter);
        job.settings.minPercentMillionths = 70'000'000;
        job.settings.top = top ? std::optional(top) : std::nullopt;
        job.addPattern("ACGACGACGACGAC");
        job.addPattern("CGTCGTCG");
        job.addRecord(repeated("ACG", 3000) + dice.letters(9000) + dice.mutated(repeated("ACG", 4000), 300),
                      Alphabet::Dna, circular);
        const std::vector<std::string> want = oracle(job);
        QVERIFY(want.size() > 1000);
        for (const int part : {31, 1000, 100'000})
            COMPARE_HITS(search(job, backendNamed("cpu"), {.threads = 3, .partResidues = part}), want,
                         "part size " + std::to_string(part));
    }

    void givesEveryRecordOnceWhenAsked() {
        Case job;
        job.addPattern("GATTACAGGC");
        for (const char *text : {"CCCC", "ttGATTACAGGCtt", "", "GATTACAGGCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAGATTACAGGC"})
            job.addRecord(text);
        std::vector<std::string> seen;
        Search search(job.settings, job.patterns, sourceOf(job.records), {backendNamed("cpu")},
                      {.partResidues = 4, .detail = RecordDetail::Residues}, {});
        search.run({[&seen](const HitBatch &batch, double) {
            for (const RecordHits &r : batch.records)
                seen.push_back(r.record->residues.substr(0, 4) + " " + std::to_string(r.record->length) + " " +
                               std::to_string(r.hits.size()));
        }});
        QCOMPARE(seen, (std::vector<std::string>{"CCCC 4 0", "ttGA 14 1", " 0 0", "GATT 52 2"}));
    }

    void stopsWhenCancelled() {
        Case job;
        job.addPattern("GATTACAGGC");
        job.addRecord(Dice(1).letters(2'000'000));
        std::stop_source stop;
        Search search(job.settings, job.patterns, sourceOf(job.records), {backendNamed("cpu")}, {.threads = 2}, {});
        const auto publish = [&stop](const HitBatch &, double) { stop.request_stop(); };
        QCOMPARE(errorOf([&] { search.run({publish, {}, stop.get_token()}); }), std::string("cancelled"));
        QVERIFY(search.stats().targetBases < 2'000'000);
    }

    void roundsTheThresholdUpExactly_data() {
        QTest::addColumn<int>("length");
        QTest::addColumn<int>("millionths");
        QTest::addColumn<int>("threshold");
        QTest::newRow("55% of 100, which floating point rounds to 56") << 20 << 55'000'000 << 55;
        QTest::newRow("90% of 125") << 25 << 90'000'000 << 113;
        QTest::newRow("92.5% of 200") << 40 << 92'500'000 << 185;
    }
    void roundsTheThresholdUpExactly() {
        QFETCH(int, length);
        QFETCH(int, millionths);
        QFETCH(int, threshold);
        const Panel panel({.minPercentMillionths = millionths}, {{"p", std::string(length, 'A')}}, Alphabet::Dna, {});
        QCOMPARE(panel.query(0).threshold, threshold);
    }

    void readsMatricesByPatternRow() {
        const Matrix matrix = Matrix::parse("# note\r\n  a  U\r\n\r\nA +3 -1\ru -7  2 # last", "m");
        const Scoring scoring = Scoring::byMatrix(Alphabet::Dna, matrix);
        const auto score = [&](char p, char t) {
            return scoring.pair[codeOf(Alphabet::Dna, p)][codeOf(Alphabet::Dna, t)];
        };
        QCOMPARE(score('A', 'T'), -1);
        QCOMPARE(score('T', 'A'), -7);
        QCOMPARE(score('G', 'G'), -7);
        QCOMPARE(errorOf([] { (void)Matrix::parse("A C\nA 1 2\nC 1.5 2", "m"); }).substr(0, 16),
                 std::string("m, line 3: '1.5'"));
        QVERIFY(errorOf([] { (void)Matrix::parse("A C\nA 1 2\n", "m"); }).find("no row for 'C'") != std::string::npos);
    }

    void hasTheMatrixSeriesAndGeneticCodes() {
        for (const std::string &name : Matrix::builtInNames())
            QVERIFY(Matrix::builtIn(name).value_or(Matrix()).scores.size() >= 256);
        for (const char *name : {"dna", "rna", "NUC.4.4", "blosum30", "blosum100", "pam10", "pam500"})
            QVERIFY(Matrix::builtIn(name).has_value());
        QCOMPARE(GeneticCode::all().size(), 27U);
        QCOMPARE(GeneticCode::byId(1).translate("ATGugaAGANNNC"), std::string("M*RX"));
        QCOMPARE(GeneticCode::byId(2).translate("ATGugaAGANNNC"), std::string("MW*X"));
    }

private:
    std::map<int, std::vector<std::string>> expected;
};

QTEST_APPLESS_MAIN(SearchTest)
#include "search_test.moc"
