#include "core/products.h"
#include "core/search/search.h"
#include "core/summary.h"
#include "tests/search/support/qt.h"

using namespace seqtrawl;
using namespace seqtrawl::test;

namespace {

const MessageSink kQuiet = [](const Message &) {};
/// What pays depends on the speed of the scan.
const RunSettings kSameEverywhere{.threads = 1, .measuredCellsPerSecond = {{"cpu", 25e9}}};

SearchSettings randomScores(Dice &dice, std::string_view letters) {
    SearchSettings settings;
    if (dice.oneIn(3)) {
        settings.matrix = dice.matrix(letters);
    } else {
        settings.match = dice.between(1, 5);
        settings.mismatch = dice.between(1, 9);
    }
    settings.gapOpen = dice.between(0, 12);
    settings.gapExtend = dice.between(1, 4);
    settings.mode = dice.oneIn(4) ? Mode::Whole : Mode::Local;
    return settings;
}

/// Damage spread so as to spoil as many pieces as it can: evenly, as one run of inserted letters, or from the ends.
std::string spoilt(std::string site, Dice &dice, std::string_view letters) {
    const int length = int(site.size()), errors = dice.between(1, 1 + length / 12), kind = dice.between(0, 5);
    if (kind == 0)
        return site.erase(dice.between(1, length - 4), dice.between(2, 3));
    for (int error = errors; error-- > 0;) {
        const int place = length * error / errors + dice.between(0, length / errors - 1), what = dice.between(0, 5);
        site.replace(place, what != 0, dice.letters(what != 1, letters));
    }
    const int head = kind == 1 || kind == 2 ? dice.between(1, 3) : 0,
              tail = kind == 2 || kind == 3 ? dice.between(1, 3) : 0;
    return site.substr(head, site.size() - head - tail);
}

} // namespace

class PruneTest : public QObject {
    Q_OBJECT

private slots:
    /// The threshold is the planted hit's own score, so a bound that is weaker by one loses hits.
    void losesNoHitThatScoresExactlyTheThreshold() {
        std::map<Method, int> used;
        for (int seed = 0; seed < 2500; ++seed) {
            Dice dice(seed);
            const Alphabet alphabet = dice.oneIn(4) ? Alphabet::Protein : Alphabet::Dna;
            const std::string_view letters = alphabet == Alphabet::Dna ? "ACGT" : kAminoAcids;
            Case job;
            job.settings = randomScores(dice, letters);
            const std::string plain =
                dice.letters(dice.oneIn(3) ? dice.between(40, 200) : dice.between(12, 40), letters);
            std::string pattern = plain;
            for (int odd = dice.among({0, 0, 0, 1, 8}); odd > 0; --odd)
                pattern[dice.between(0, int(pattern.size()) - 1)] =
                    dice.letters(1, alphabet == Alphabet::Dna ? "NRYW" : "XB")[0];
            job.addPattern(pattern);
            const std::string site = spoilt(plain, dice, letters);
            const auto flank = [&] { return dice.letters(dice.oneIn(5) ? 0 : dice.between(1, 60), letters); };
            job.addRecord(flank() + (alphabet == Alphabet::Dna && dice.oneIn(2) ? reverseComplement(site) : site) +
                              flank(),
                          alphabet);
            const int counted = dice.between(0, 7);
            if (counted < 2)
                job.settings = {};

            // The best hit's score, found without pruning, becomes the threshold.
            job.settings.top = 1;
            if (counted < 2)
                (counted ? job.settings.maxEdits : job.settings.maxMismatches) = int(pattern.size()) / 2;
            const std::vector<std::string> best = search(job, cpu, {.threads = 1, .prune = false});
            if (best.empty())
                continue;
            const int score = std::stoi(best[0].substr(best[0].find("score ") + 6));
            job.settings.top.reset();
            (counted >= 2 ? job.settings.minScore
             : counted    ? job.settings.maxEdits
                          : job.settings.maxMismatches) = counted >= 2 ? score : -score;
            job.settings.filter = Filter::None;

            // A slow back end makes every kind of pruning pay.
            const auto backend = seed % 2 ? cpu : reference;
            const RunSettings run{.backend = backend->name(), .threads = 1};
            ++used[planSearch(Panel(job.settings, job.patterns, alphabet, kQuiet), 1000, {backend, cpu}, run)
                       .strategy->choices[0]
                       .method];
            const std::vector<std::string> full = search(job, cpu, {.threads = 1, .prune = false});
            QVERIFY(!full.empty());
            COMPARE_HITS(search(job, backend, run), full, "seed " + std::to_string(seed));
        }
        QVERIFY(used[Method::Pieces] > 800 && used[Method::Block] > 50 && used[Method::Count] > 20);
    }

    void findsEverySiteOfAPanelByShortPieces_data() {
        QTest::addColumn<SearchSettings>("settings");
        QTest::addColumn<int>("changes");
        QTest::newRow("2 mismatches") << SearchSettings{.maxMismatches = 2} << 2;
        QTest::newRow("3 mismatches") << SearchSettings{.maxMismatches = 3} << 3;
        QTest::newRow("local, where clipping is cheaper than a mismatch")
            << SearchSettings{.match = 1, .mismatch = 5, .gapOpen = 20, .minPercentMillionths = 85'000'000} << 0;
    }
    void findsEverySiteOfAPanelByShortPieces() {
        QFETCH(SearchSettings, settings);
        QFETCH(int, changes);
        Dice dice(4);
        Case job;
        job.settings = settings;
        std::string text;
        for (int i = 0; i < 300; ++i) {
            std::string site = dice.letters(dice.between(18, 40)), pattern = site;
            pattern[dice.between(0, 17)] = dice.oneIn(4) ? 'R' : 'A';
            job.addPattern(changes ? pattern : site);
            for (int change = 1; change < changes; ++change)
                site[dice.between(0, 17)] = dice.letters(1, "ACGTN")[0];
            text += (changes ? site : site.substr(2)) + dice.letters(dice.between(0, 30));
        }
        job.addRecord(text);
        Search pruned(job.settings, job.patterns, sourceOf(job.records), {cpu}, kSameEverywhere, kQuiet);
        QVERIFY(std::ranges::count(pruned.plan().strategy->choices, Method::Pieces, &Choice::method) > 400);
        const std::vector<std::string> full = search(job, cpu, {.prune = false});
        QVERIFY(full.size() >= 300);
        COMPARE_HITS(search(job, cpu), full, "");
    }

    void cutsThePiecesThatTheDefaultsAllow_data() {
        QTest::addColumn<int>("length");
        QTest::addColumn<int>("pieceLength");
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("loss");
        QTest::newRow("a 25-mer: a mismatch and a clipped letter") << 25 << 12 << 2 << 14;
        QTest::newRow("a 1,000-mer") << 1000 << 17 << 58 << 522;
    }
    void cutsThePiecesThatTheDefaultsAllow() {
        QFETCH(int, length);
        QFETCH(int, pieceLength);
        QFETCH(int, count);
        QFETCH(int, loss);
        const Panel panel({}, {{"p", Dice(1).letters(length)}}, Alphabet::Dna, kQuiet);
        const Pieces pieces = cutPieces(panel.query(0)).value_or(Pieces());
        QCOMPARE(pieces.length, pieceLength);
        QCOMPARE(std::ssize(pieces.firstRows), count);
        QCOMPARE(leastLossToSpoil(panel.query(0), pieces), loss);
    }

    void goesBackToTheFullScanInRepeats() {
        Dice dice(3);
        Case job;
        const std::string pattern = "ACACACACACACAGATTCGGATCCT";
        job.addPattern(pattern);
        std::string text;
        for (int unit = 0; unit < 20'000; ++unit)
            text += unit % 1000 ? "ACACACACACACACACACACAC" + dice.letters(3) : pattern;
        job.addRecord(text);
        Search pruned(job.settings, job.patterns, sourceOf(job.records), {cpu}, kSameEverywhere, kQuiet);
        QCOMPARE(pruned.plan().strategy->choices[0].method, Method::Pieces);
        pruned.run({[](const HitBatch &, double) {}});
        QCOMPARE(pruned.stats().unprunedAgain.load(), 1);
        QCOMPARE(pruned.stats().hits.load(), 20);
    }

    void goesBackToCountingWhereAllStencilsAreTried() {
        Dice dice(5);
        Case job;
        job.settings.maxMismatches = 3;
        for (int i = 0; i < 40; ++i)
            job.addPattern("TTTTT" + dice.letters(10, "CG") + "AAAAA");
        job.addRecord(std::string(200'000, 'A') + job.patterns[7].residues);
        Search pruned(job.settings, job.patterns, sourceOf(job.records), {cpu}, kSameEverywhere, kQuiet);
        QCOMPARE(pruned.plan().strategy->choices[0].method, Method::Pieces);
        pruned.run({[](const HitBatch &, double) {}});
        QCOMPARE(pruned.stats().unprunedAgain.load(), 80);
        QCOMPARE(size_t(pruned.stats().hits.load()), search(job, cpu, {.prune = false}).size());
        QVERIFY(pruned.stats().hits.load() > 0);
    }

    void keepsOnlyHitsWithExactEnds() {
        Case job;
        job.settings = {.maxMismatches = 1, .exactThreePrime = 3, .filter = Filter::None};
        job.addPattern("GATTACACNGG");
        job.addRecord("tGATTACACTGAtCATTACACAGGt" + reverseComplement("GATTACACTCGtGATTACTCCGG"));
        QCOMPARE(search(job, cpu),
                 (std::vector<std::string>{"r0 p0 + 13-24 score -1 pattern 0-11 1X10= CATTACACAGG",
                                           "r0 p0 - 25-36 score -1 pattern 0-11 6=1X4= GATTACTCCGG"}));
        job.settings.exactFivePrime = 1;
        QCOMPARE(search(job, cpu).size(), 1U);
    }

    void summarisesSitesAndListsProducts() {
        Case job;
        job.settings = {.maxMismatches = 1, .filter = Filter::None};
        for (const char *pattern : {"GATTACAGGCTC", "TTGCCGATAGCA", "CCGGAATTCCGG", "GGGGGGGGGGGG"})
            job.addPattern(pattern);
        // The reverse primer comes first, so the product crosses the origin.
        job.addRecord("aaaa" + reverseComplement("TTGCCGTTAGCA") + "aaCCGGAATTCCGGaaGATTACAGGCTCaaaaaa", Alphabet::Dna,
                      true);
        Search run(job.settings, job.patterns, sourceOf(job.records), {cpu}, {.detail = RecordDetail::Length}, kQuiet);
        HitBatch all;
        run.run({[&all](HitBatch batch, double) { all = batch.records.empty() ? all : std::move(batch); }});

        Summary summary(all.info);
        summary.add(all.records.at(0));
        QCOMPARE(std::string(summary.table().rows.tabSeparated()),
                 std::string("p0\t12\t0\t1\t1\t0\np1\t12\t-1\t1\t0\t1\np2\t12\t0\t1\t1\t0\np3\t12\t.\t0\t0\t0\n"));
        Table products = emptyProductTable();
        addProducts(products, findProducts(all.records[0], 34), *all.records[0].record, *all.info);
        QCOMPARE(std::string(products.rows.tabSeparated()), std::string("p0\tp1\tr0\t33\t66\t34\t0\t1\n"));
        QVERIFY(findProducts(all.records[0], 33).empty());
    }

private:
    const std::shared_ptr<const Backend> cpu = backendNamed("cpu"), reference = backendNamed("reference");
};

QTEST_APPLESS_MAIN(PruneTest)
#include "prune_test.moc"
