// The parts of the mapper against plain versions of them, and what of a job cannot be seen from the command line.
#include "chain/map_job.h"
#include "chain/seed/seeder.h"
#include "sw_cpu/cpu_backend.h"
#include "tests/search/support/cases.h"

#include <QTest>

#include <set>

using namespace seqtrawl;
using test::Dice;

namespace {

RecordPtr recordOf(const std::string &letters) {
    return std::make_shared<Record>(Record{.name = "r", .length = std::ssize(letters), .residues = letters});
}

std::vector<Minimizer> sketchOf(const std::string &letters, SketchShape shape, SimdTarget simd = simdTargets()[0]) {
    std::vector<Minimizer> found;
    Sketcher(shape, simd).sketch(encode(Alphabet::Dna, letters), {0, std::ssize(letters)}, found);
    return found;
}

/// With runs of one base, a microsatellite, ambiguous letters and lower case.
std::string unevenSequence(Dice &dice, int parts) {
    std::string letters;
    for (int part = 0; part < parts; ++part)
        letters += dice.letters(dice.between(1, 900), dice.among({"ACGT", "acgt", "AAAACGT"})) +
                   dice.among<std::string>({"N", "R", std::string(70, 'N'), std::string(60, 'T'),
                                            "CACACACACACACACACACACACACACACACACACACACACACACACACACA", ""});
    return letters;
}

/// The best score of a path within the band that ends in the last cell, or anywhere. Gaps are tried at every length.
int64_t plainScore(std::span<const Code> a, std::span<const Code> b, const AlignScoring &scoring, Interval band,
                   bool endsAnywhere) {
    std::vector h(a.size() + 1, std::vector<int64_t>(b.size() + 1, INT32_MIN));
    int64_t best = h[0][0] = 0;
    for (int64_t i = 0; i <= std::ssize(a); ++i) {
        for (int64_t j = std::max<int64_t>(i + band.begin, 0); j <= std::ssize(b) && j - i < band.end; ++j) {
            int64_t &cell = h[i][j];
            if (i > 0 && j > 0)
                cell = h[i - 1][j - 1] + scoring.pair(a[i - 1], b[j - 1]);
            for (int64_t gap = 1; gap <= std::min(i, band.length()); ++gap)
                cell = std::max(cell, h[i - gap][j] - scoring.gapCost(gap));
            for (int64_t gap = 1; gap <= std::min(j, band.length()); ++gap)
                cell = std::max(cell, h[i][j - gap] - scoring.gapCost(gap));
            best = std::max(best, cell);
        }
    }
    return endsAnywhere ? best : h.back().back();
}

class StandInGpu final : public Backend {
    [[nodiscard]] std::string name() const override { return "cuda"; }
    [[nodiscard]] BackendTraits traits() const override { return {.usesGpu = true, .startupSeconds = -1}; }
    [[nodiscard]] std::vector<Device> devices() const override { return {{"stand-in", {}, true}}; }
    [[nodiscard]] MemoryEstimate estimate(const ScanShape &) const override { return {}; }
    [[nodiscard]] std::unique_ptr<Engine> open(int, const ScanShape &) const override { return {}; }
};

/// Works once, and then spoils the links and fails.
class FailingChainer final : public Chainer {
    void chain(std::span<const ReadAnchors> reads, const ChainScoring &scoring, const std::stop_token &stop) override {
        if (!used.exchange(true))
            return makeCpuChainer()->chain(reads, scoring, stop);
        for (const ReadAnchors &read : reads)
            std::fill(read.links.begin(), read.links.end(), Link{999, 0});
        throw Error("it fell off the bus");
    }
    [[nodiscard]] MemoryEstimate estimate(int) const override { return {}; }
    [[nodiscard]] ChainStatistics statistics() const override { return {}; }

    std::atomic<bool> used = false;
};

/// Noisy reads of both strands of a genome with a repeat.
struct Sample {
    Sample() {
        Dice dice(5);
        const std::string repeat = dice.letters(1500);
        for (int copy = 0; copy < 12; ++copy)
            genome += dice.letters(5000) + dice.mutated(repeat, 15);
        for (int i = 0; i < 40; ++i) {
            const std::string read = dice.mutated(genome.substr(dice.between(0, 70'000), dice.between(500, 6000)), 40);
            reads.push_back(recordOf(i % 2 ? reverseComplement(read) : read));
        }
    }

    std::vector<std::vector<Mapping>> map(const RunSettings &run, int64_t batchBases = 0, bool withGpu = false) {
        const auto makeChainer = [](const JobPlan &plan) {
            return plan.onGpu() ? std::make_unique<FailingChainer>() : makeCpuChainer();
        };
        BackendList backends{makeCpuBackend()};
        if (withGpu)
            backends.push_back(std::make_shared<StandInGpu>());
        MapJob job({presets()[0], {true, true}, sourceOf({recordOf(genome)}), sourceOf(reads), makeChainer, batchBases},
                   backends, run);
        std::vector<std::vector<Mapping>> found;
        const auto keep = [&](const MappingBatch &batch) {
            for (const MappedRead &read : batch.reads)
                found.push_back(read.mappings);
            batchReads.push_back(batch.reads.size());
            if (cancels)
                stop.request_stop();
        };
        job.run({keep, [](double) {}, [&](const Message &) { ++warnings; }, stop.get_token()});
        return found;
    }

    std::string genome;
    std::vector<RecordPtr> reads;
    std::vector<size_t> batchReads;
    int warnings = 0;
    bool cancels = false;
    std::stop_source stop;
};

} // namespace

class MapTest : public QObject {
    Q_OBJECT

    static void addPresetRows() {
        QTest::addColumn<int>("index");
        for (int i = 0; i < std::ssize(presets()); ++i)
            QTest::newRow(std::string(presets()[i].name).c_str()) << i;
    }
    static const Preset &rowPreset() {
        QFETCH(int, index);
        return presets()[index];
    }

private slots:
    void sketchesBothStrandsAlike_data() { addPresetRows(); }
    void sketchesBothStrandsAlike() {
        const SketchShape shape = rowPreset().sketch;
        Dice dice(1);
        const std::string letters = unevenSequence(dice, 60);
        const std::vector<Minimizer> forward = sketchOf(letters, shape);
        std::vector<Minimizer> mirrored = sketchOf(reverseComplement(letters), shape);
        std::reverse(mirrored.begin(), mirrored.end());
        for (Minimizer &m : mirrored)
            m = {m.kmer, int32_t(letters.size()) - 1 - (m.last + 1 - m.span), m.span, !m.reverse};
        QVERIFY(forward.size() > 1000);
        QVERIFY(forward == mirrored);
        for (const SimdTarget simd : simdTargets())
            QVERIFY(sketchOf(letters, shape, simd) == forward);

        for (const Minimizer &minimizer : forward) {
            std::string kmer = upperCase(letters.substr(minimizer.last + 1 - minimizer.span, minimizer.span));
            if (shape.compressed)
                kmer.erase(std::unique(kmer.begin(), kmer.end()), kmer.end());
            std::string spelled;
            for (int i = shape.k - 1; i >= 0; --i)
                spelled += "ACGT"[minimizer.kmer >> 2 * i & 3];
            QCOMPARE(minimizer.reverse ? reverseComplement(spelled) : spelled, kmer);
        }
    }

    void leavesNoWindowWithoutSeed() {
        const SketchShape shape{15, 10};
        const std::vector<Minimizer> found = sketchOf(Dice(2).letters(100'000), shape);
        QVERIFY(std::abs(double(found.size()) / 100'000 / shape.density() - 1) < 0.03);
        for (size_t i = 1; i < found.size(); ++i)
            QVERIFY(found[i].last - found[i - 1].last <= shape.window);
    }

    void anchorsEverySharedSeed_data() { addPresetRows(); }
    void anchorsEverySharedSeed() {
        const SketchShape shape = rowPreset().sketch;
        Dice dice(3);
        const std::string read = dice.letters(3000);
        // The long record crosses the genome's blocks, and the pieces that threads index.
        const std::vector records{recordOf(read.substr(0, 500)), recordOf("ACG"),
                                  recordOf(unevenSequence(dice, 1200) + reverseComplement(read) + read),
                                  recordOf(reverseComplement(read.substr(700, 900)))};
        std::multimap<uint64_t, Minimizer> ofRead;
        for (const Minimizer &minimizer : sketchOf(read, shape))
            ofRead.emplace(minimizer.kmer, minimizer);
        using Key = std::tuple<uint64_t, int32_t, int32_t>;
        std::multiset<Key> expected;
        int64_t minimizers = 0;
        for (uint64_t record = 0; record < records.size(); ++record) {
            for (const Minimizer &place : sketchOf(records[record]->residues, shape)) {
                ++minimizers;
                for (auto [seed, end] = ofRead.equal_range(place.kmer); seed != end; ++seed) {
                    const Minimizer &m = seed->second;
                    const bool reverse = m.reverse != place.reverse;
                    expected.emplace((2 * record + reverse) << 32 | uint32_t(place.last),
                                     reverse ? 2998 - m.last + m.span : m.last, m.span);
                }
            }
        }
        const Genome genome(*sourceOf(records), [](int64_t) {});
        const SeedIndex index(genome, shape, 3, {}, [](int64_t) {});
        QCOMPARE(index.size(), minimizers);
        Seeder seeder(genome, index, shape, 1000);
        std::vector<Anchor> anchors(seeder.chooseSeeds(encode(Alphabet::Dna, read), {}).anchors);
        seeder.placeSeeds(anchors);
        QVERIFY(std::is_sorted(anchors.begin(), anchors.end(), [](auto &a, auto &b) { return a.key() < b.key(); }));
        std::multiset<Key> found;
        for (const Anchor &anchor : anchors)
            found.emplace(anchor.key(), anchor.readPosition, anchor.span);
        QVERIFY(found.size() > 500);
        QVERIFY(found == expected);
    }

    void keepsFewOfTheRepetitiveSeeds() {
        Dice dice(4);
        const std::string repeat = dice.letters(2000);
        std::string letters;
        for (int copy = 0; copy < 30; ++copy)
            letters += repeat + "N";
        const Genome genome(*sourceOf({recordOf(letters)}), [](int64_t) {});
        const SeedIndex index(genome, {}, 1, {}, [](int64_t) {});
        QCOMPARE(index.placesOfAllBut(2e-4), 30);
        const Seeder::Tally tally = Seeder(genome, index, {}, 29).chooseSeeds(encode(Alphabet::Dna, repeat), {});
        QCOMPARE(tally.anchors, 4 * 30);
        QVERIFY(tally.repetitiveBases > 1900);
    }

    void alignsBestWithinBand_data() { addPresetRows(); }
    void alignsBestWithinBand() {
        const AlignScoring &scoring = rowPreset().aligning;
        Dice dice(6);
        for (int round = 0; round < 120; ++round) {
            // The first is long enough for 32-bit scores under asm5.
            const std::string letters = dice.letters(round ? dice.between(1, 120) : 1700, "ACGTACGTACGTAAAN");
            std::string other = dice.mutated(letters + "AC", dice.between(0, int(letters.size()) / 5));
            other.insert(dice.between(0, int(other.size())), dice.letters(dice.oneIn(3) ? 45 : 0));
            auto a = encode(Alphabet::Dna, letters), b = encode(Alphabet::Dna, other);
            if (dice.oneIn(2))
                std::swap(a, b);
            const int64_t margin = dice.between(1, 40), shift = std::ssize(b) - std::ssize(a);
            const Interval band{std::min<int64_t>(shift, 0) - margin, std::max<int64_t>(shift, 0) + margin + 1};
            const int64_t whole = plainScore(a, b, scoring, band, false);
            const int64_t prefix = plainScore(a, b, scoring, {-margin, margin + 1}, true);
            for (const SimdTarget simd : simdTargets()) {
                BandAligner aligner(scoring, simd);
                const Alignment path = aligner.connect(a, b, margin);
                QCOMPARE(path.count('M') + path.count('I'), std::ssize(a));
                QCOMPARE(path.count('M') + path.count('D'), std::ssize(b));
                QCOMPARE(finishPath(path, a.data(), b.data(), scoring).score, whole);
                QCOMPARE(finishPath(aligner.extend(a, b, margin, 20'000), a.data(), b.data(), scoring).score, prefix);
            }
        }
    }

    void movesGapsLeft() {
        const auto read = encode(Alphabet::Dna, "GTCACATT"), target = encode(Alphabet::Dna, "GTCACACATA");
        QCOMPARE(finishPath({{{'M', 6}, {'D', 2}, {'M', 2}}}, read.data(), target.data(), {}).alignment.cigar(),
                 "2=2D5=1X");
    }

    void givesSameMappingsHoweverItRuns() {
        Sample sample;
        const auto expected = sample.map({.threads = 1});
        QVERIFY(std::none_of(expected.begin(), expected.end(), [](const auto &places) { return places.empty(); }));
        QVERIFY(sample.map({.threads = 3}, 1) == expected);
        QVERIFY(sample.map({.threads = 2}, 10'000) == expected);
        std::reverse(sample.reads.begin(), sample.reads.end());
        QVERIFY(sample.map({.threads = 1}) == decltype(expected)(expected.rbegin(), expected.rend()));
    }

    void shrinksLargeBatchesTowardsTheEnd() {
        Sample sample;
        sample.reads.assign(100, recordOf(std::string(100'000, 'N')));
        QCOMPARE(sample.map({.threads = 2}, 2'000'000).size(), 100U);
        QCOMPARE(sample.batchReads.front(), 20U);
        QVERIFY(std::ranges::is_sorted(sample.batchReads, std::greater()));
        QVERIFY(sample.batchReads.back() <= 3);
    }

    void givesSeedsOnMatchingBases() {
        Sample sample;
        const auto found = sample.map({.threads = 1});
        for (size_t i = 0; i < found.size(); ++i) {
            const Mapping &mapping = found[i].front();
            QCOMPARE(std::ssize(mapping.chain->points), mapping.chain->anchors);
            for (const SeedChain::Point point : mapping.chain->points) {
                const char base = sample.reads[i]->residues.at(point.read);
                QCOMPARE(mapping.strand == Strand::Minus ? complement(base) : base,
                         sample.genome.at(mapping.range.begin + point.target));
            }
        }
    }

    void finishesOnCpuOnlyIfNobodyAskedForGpu() {
        Sample sample;
        QVERIFY(sample.map({.threads = 2}, 1, true) == sample.map({.threads = 1}));
        QCOMPARE(sample.warnings, 1);
        QVERIFY_THROWS_EXCEPTION(Error, sample.map({.backend = "cuda", .threads = 2}, 1, true));
    }

    void stopsWhenCancelled() {
        Sample sample;
        sample.cancels = true;
        try {
            sample.map({.threads = 2}, 1);
            QFAIL("it ran to the end");
        } catch (const Error &error) {
            QCOMPARE(error.kind, Error::Kind::Cancelled);
        }
    }
};

QTEST_APPLESS_MAIN(MapTest)
#include "map_test.moc"
