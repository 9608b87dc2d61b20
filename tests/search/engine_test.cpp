#include "core/packed_traces.h"
#include "core/search/resolve.h"
#include "core/windows.h"
#include "tests/search/support/qt.h"

using namespace seqtrawl;
using namespace seqtrawl::test;

namespace {

const std::stop_token kNever;

/// A text in parts of mixed lengths, loaded into an engine.
struct Loaded {
    std::vector<Code> codes;
    std::vector<Interval> parts;
    std::unique_ptr<Engine> engine;

    Loaded(const Backend &backend, Alphabet alphabet, const std::vector<std::string> &texts, int64_t longestQuery) {
        for (const std::string &text : texts) {
            const std::vector<Code> next = encode(alphabet, text);
            parts.push_back({std::ssize(codes), std::ssize(codes) + std::ssize(next)});
            codes.insert(codes.end(), next.begin(), next.end());
        }
        engine = backend.open(
            0, {alphabet, 8, 8 * longestQuery, longestQuery, longestQuery, std::ssize(codes), std::ssize(parts), true});
        engine->load({codes, parts});
    }
};

bool flags(const std::vector<Stretch> &stretches, int32_t query, Interval range) {
    return std::any_of(stretches.begin(), stretches.end(),
                       [&](const Stretch &s) { return s.query == query && s.range.overlaps(range); });
}

std::vector<Candidate> candidatesOf(const Query &query, std::span<const Code> codes) {
    std::vector<Candidate> found;
    resolve(query, codes, found, kNever);
    return found;
}

Scoring randomScoring(Dice &dice, Alphabet alphabet, int scale) {
    Scoring scoring = alphabet == Alphabet::Protein && scale == 1
                          ? Scoring::byMatrix(alphabet, dice.matrix(kAminoAcids))
                          : Scoring::byLetter(alphabet, dice.between(1, 5) * scale, dice.between(6, 9) * scale);
    scoring.gapOpen = dice.between(4, 12) * scale;
    scoring.gapExtend = dice.between(1, 2) * scale;
    return scoring;
}

} // namespace

class EngineTest : public QObject {
    Q_OBJECT

private slots:
    /// With the threshold at a planted hit's own score, one cell decides. A little above it, nothing may be flagged.
    void scoresAsTheReferenceAtEveryKernelBoundary_data() { addBackendRows(); }
    void scoresAsTheReferenceAtEveryKernelBoundary() {
        FETCH_BACKEND();
        std::vector<int> lengths;
        for (int m = 1; m <= 38; ++m)
            lengths.push_back(m);
        for (const int edge : {51, 64, 72, 100, 128, 144, 256, 288, 512, 576, 1024, 1152, 2304})
            lengths.insert(lengths.end(), {edge - 1, edge, edge + 1});
        Dice dice(1);
        for (const int m : lengths) {
            const Alphabet alphabet = dice.oneIn(3) ? Alphabet::Protein : Alphabet::Dna;
            const std::string_view letters = alphabet == Alphabet::Dna ? "ACGT" : kAminoAcids;
            const Scoring scoring = randomScoring(dice, alphabet, dice.among({1, 1, 1, 1, 20, 9000}));
            const std::string pattern = dice.letters(m, letters), planted = dice.mutated(pattern, m / 20, letters);
            // Beside a part's end, or anywhere among the windows and their drift.
            const auto flank = [&] { return dice.letters(dice.oneIn(4) ? 0 : dice.between(0, 1500), letters); };
            std::vector texts{flank() + letters[0], flank() + planted + flank(),
                              dice.letters(dice.between(1, 9), letters)};
            std::rotate(texts.begin(), texts.begin() + dice.between(0, 2), texts.end());
            const Loaded text(*backend, alphabet, texts, m);

            const std::vector<Code> codes = encode(alphabet, pattern);
            Query query{&scoring, codes, 1, int32_t(scoring.maxScore(codes))};
            query.threshold = m < 60 ? 1 : query.maxScore / 4;
            Candidate best;
            for (const Interval part : text.parts) {
                for (Candidate found : candidatesOf(query, std::span(text.codes).subspan(part.begin, part.length()))) {
                    found.range = {found.range.begin + part.begin, found.range.end + part.begin};
                    best = found.score > best.score ? found : best;
                }
            }
            QVERIFY(best.score > 0);
            std::vector queries{query, query, query};
            queries[1].threshold = best.score;
            // A window may start three letters early, and the packed GPU kernel overrates by three extensions.
            queries[2].threshold = best.score + 3 * scoring.gapExtend +
                                   6 * *std::max_element(scoring.best.begin(), scoring.best.end()) + 1;
            const std::vector<Stretch> flagged = text.engine->scan(queries, kNever);
            const QByteArray label = "m = " + QByteArray::number(m);
            QVERIFY2(flags(flagged, 0, best.range), label);
            QVERIFY2(flags(flagged, 1, best.range), label);
            QVERIFY2(!flags(flagged, 2, {0, std::ssize(text.codes)}), label);
        }
    }

    void flagsEveryCopyAcrossWindowEdges_data() { addBackendRows(); }
    void flagsEveryCopyAcrossWindowEdges() {
        FETCH_BACKEND();
        Dice dice(2);
        const Scoring scoring = Scoring::byLetter(Alphabet::Dna, 5, 4);
        for (const int m : {25, 100}) {
            // The longest gap that the threshold allows makes each copy as wide as the overlap.
            const std::string pattern = dice.letters(m, "ACG");
            const std::vector<Code> codes = encode(Alphabet::Dna, pattern);
            const Query query{&scoring, codes, 5 * m - 20, 5 * m};
            std::string letters;
            std::vector<Interval> copies;
            for (int copy = 0; copy < 600; ++copy) {
                letters += std::string(dice.between(70, 140), 'T');
                copies.push_back({std::ssize(letters), std::ssize(letters) + query.span()});
                letters += pattern.substr(0, m / 2) + std::string(query.span() - m, 'T') + pattern.substr(m / 2);
            }
            const Loaded text(*backend, Alphabet::Dna, {letters}, m);
            const std::vector<Stretch> flagged = text.engine->scan({&query, 1}, kNever);
            for (const Interval copy : copies)
                QVERIFY(flags(flagged, 0, copy));
        }
    }

    void countsDifferencesExactly_data() { addBackendRows(); }
    void countsDifferencesExactly() {
        FETCH_BACKEND();
        if (!backend->traits().counts)
            QSKIP("it has no bit-parallel kernels");
        Dice dice(3);
        for (int round = 0; round < 12; ++round) {
            const Alphabet alphabet = round % 3 ? Alphabet::Dna : Alphabet::Protein;
            const std::string_view letters = alphabet == Alphabet::Dna ? "ACGTACGTACGTACGTNR" : kAminoAcids;
            Scoring counting = Scoring::byLetter(alphabet, 0, 1);
            counting.mode = Mode::Whole;
            std::vector<std::vector<Code>> patterns;
            std::vector<CountQuery> queries;
            std::string planted = dice.letters(dice.between(0, 3), letters);
            for (int q = 0; q < 7; ++q) {
                const std::string pattern = dice.letters(dice.among({5, 15, 16, 17, 23, 31, 32}), letters);
                patterns.push_back(encode(alphabet, pattern));
                const Query query{&counting, patterns.back(), -dice.between(0, std::min(7, int(pattern.size()) / 4)),
                                  0};
                queries.push_back(CountQuery::of(query, {0, query.rows()}, dice.oneIn(2)));
                for (int copy = 0; copy < 12; ++copy)
                    planted += dice.mutated(pattern, dice.between(0, 4), letters) +
                               dice.letters(dice.between(0, 150), letters);
            }
            const Loaded text(*backend, alphabet, {planted}, 32);
            const std::vector<Stretch> flagged = text.engine->count(queries, kNever);
            int64_t found = 0;
            for (int32_t q = 0; q < std::ssize(queries); ++q) {

                counting.gapOpen = queries[q].gaps ? 0 : 1000;
                std::vector<Stretch> ends;
                for (const Candidate &hit :
                     candidatesOf({&counting, patterns[q], -queries[q].maxErrors, 0}, text.codes)) {
                    ends.push_back({q, {hit.range.end - 1, hit.range.end}});
                    QVERIFY(flags(flagged, q, ends.back().range));
                    ++found;
                }
                for (const Stretch &stretch : flagged)
                    QVERIFY(stretch.query != q || stretch.range.end + 16 > std::ssize(text.codes) ||
                            flags(ends, q, widened(stretch.range, 17)));
            }
            QVERIFY(found > 0);
        }
    }

    void tracesAsTheHostDoes_data() { addBackendRows(); }
    void tracesAsTheHostDoes() {
        FETCH_BACKEND();
        if (!backend->traits().traces)
            QSKIP("it leaves the backtrace to the host");
        Dice dice(4);
        const Loaded device(*backend, Alphabet::Dna, {"A"}, 1);
        for (int round = 0; round < 12; ++round) {
            Scoring scoring = Scoring::byLetter(Alphabet::Dna, dice.between(1, 5), dice.between(1, 6));
            scoring.gapOpen = dice.among({0, 1, 10});
            scoring.mode = round % 2 ? Mode::Whole : Mode::Local;
            const std::string_view letters = round % 3 ? "ACGT" : "AC";
            const std::string written = dice.letters(dice.between(8, 150), letters);
            const auto pattern = encode(Alphabet::Dna, written);
            const auto target = encode(Alphabet::Dna, dice.mutated(written + written, 25, letters));
            const auto maxScore = int32_t(scoring.maxScore(pattern));
            PackedTraces traces(scoring);
            std::vector<Alignment> expected;
            for (const Candidate &c : candidatesOf({&scoring, pattern, maxScore / 5 + 1, maxScore}, target)) {
                const TraceRequest request{std::span(pattern).subspan(c.patternBegin, c.patternEnd - c.patternBegin),
                                           std::span(target).subspan(c.range.begin, c.range.length()), c.score};
                QVERIFY(traces.add(request));
                expected.push_back(backtrace(scoring, request, kNever));
            }
            QVERIFY(!expected.empty());
            QVERIFY(device.engine->trace(traces, kNever));
            for (size_t job = 0; job < expected.size(); ++job)
                QCOMPARE(traces.alignment(job).cigar(), expected[job].cigar());
        }
    }

    void tracesInBlocksAsInOnePiece() {
        Dice dice(5);
        const Scoring scoring = Scoring::byLetter(Alphabet::Dna, 5, 4);
        const std::string written = dice.letters(1500);
        const auto pattern = encode(Alphabet::Dna, written), target = encode(Alphabet::Dna, dice.mutated(written, 90));
        const Candidate c = candidatesOf({&scoring, pattern, 5000, 7500}, target).back();
        const TraceRequest request{std::span(pattern).subspan(c.patternBegin, c.patternEnd - c.patternBegin),
                                   std::span(target).subspan(c.range.begin, c.range.length()), c.score};
        const Alignment whole = backtrace(scoring, request, kNever);
        QVERIFY(whole.count('I') > 0 && whole.count('D') > 0);
        QCOMPARE(backtrace(scoring, request, kNever, 1).cigar(), whole.cigar());
    }
};

QTEST_APPLESS_MAIN(EngineTest)
#include "engine_test.moc"
