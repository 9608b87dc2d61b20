// Times a back end's scan or backtrace alone, on a text that is already loaded. bench/search.py and bench/gpu.py run
// it.
//   scan_bench dna BACKEND RESIDUES M...              one pattern of each length, at 90%
//   scan_bench protein BACKEND RECORDS M...           BLOSUM62 against random records of 512
//   scan_bench mixed BACKEND RESIDUES M... <PROTEINS  the same against these, one a line, repeated
//   scan_bench trace BACKEND HITS PERCENT...          alignments of 100-mers that score about this much
// It prints a line for each figure: the argument, then GCUPS or seconds.
#include "core/machine.h"
#include "core/search/resolve.h"
#include "core/search/tracer.h"
#include "core/stopwatch.h"
#include "core/windows.h"
#include "sw_cpu/cpu_backend.h"
#include "sw_gpu/gpu_backend.h"

#include <fmt/core.h>
#ifdef WITH_PARASAIL
#include <parasail.h>
#endif

#include <iostream>
#include <random>
#include <thread>

using namespace seqtrawl;

namespace {

std::mt19937_64 generator(1);

std::string randomLetters(int64_t count, std::string_view from) {
    std::string letters(count, 0);
    for (uint64_t i = 0, bits = 0; i < letters.size(); ++i, bits >>= 16) {
        bits = i % 4 ? bits : generator();
        letters[i] = from[(bits & 0xffff) * from.size() >> 16];
    }
    return letters;
}

void timeScans(const Backend &backend, const Scoring &scoring, std::string_view from, const std::string &text,
               const std::vector<Interval> &parts, const std::vector<int> &lengths) {
    std::vector<Code> codes = encode(scoring.alphabet, text);
    for (const int m : lengths) {
        const std::vector<Code> pattern = encode(scoring.alphabet, randomLetters(m, from));
        const auto maxScore = int32_t(scoring.maxScore(pattern));
        // A planted copy, or as much of it as fits a record, shows that the kernel really looks.
        const Interval home = parts[parts.size() / 2];
        const auto planted = std::span(pattern).last(std::min<int64_t>(m, home.length()));
        const Interval copy{home.end - std::ssize(planted), home.end};
        std::copy(planted.begin(), planted.end(), codes.begin() + copy.begin);
        const Query query{&scoring, pattern, int32_t(divideUp(9 * scoring.maxScore(planted), 10)), maxScore};
        const auto engine =
            backend.open(0, {scoring.alphabet, 1, m, m, query.span(), std::ssize(codes), std::ssize(parts)});
        engine->load({codes, parts});
        std::vector<Stretch> flagged;
        const double seconds = medianSeconds(5, [&] { flagged = engine->scan({&query, 1}, {}); });
        if (std::none_of(flagged.begin(), flagged.end(), [&](const Stretch &s) { return s.range.overlaps(copy); }))
            throw Error("the planted hit was missed");
        fmt::print("{} {:.1f}\n", m, double(codes.size()) * m / seconds / 1e9);
    }
}

#ifdef WITH_PARASAIL
void timeParasail(const std::string &text, const std::vector<int> &lengths) {
    parasail_matrix_t *matrix = parasail_matrix_create("ACGT", 5, -4);
    for (const int m : lengths) {
        const std::string pattern = randomLetters(m, "ACGT");
        double best = 0;
        for (const char *name :
             {"sw_striped_8", "sw_striped_16", "sw_scan_8", "sw_scan_16", "sw_diag_8", "sw_diag_16"}) {
            bool saturated = false;
            const double seconds = medianSeconds(5, [&] {
                parasail_result_t *result =
                    parasail_lookup_function(name)(pattern.data(), m, text.data(), int(text.size()), 11, 1, matrix);
                saturated = parasail_result_is_saturated(result);
                parasail_result_free(result);
            });
            best = saturated ? best : std::max(best, double(text.size()) * m / seconds / 1e9);
        }
        fmt::print("{} {:.1f}\n", m, best);
    }
    parasail_matrix_free(matrix);
}
#endif

/// Every core traces its share through the search's own tracer, packing and copies included.
void timeTraces(const std::shared_ptr<const Backend> &backend, int64_t count, int percent) {
    const std::string pattern = randomLetters(100, "ACGT");
    const Panel panel({.minPercentMillionths = (percent - 8) * 1'000'000}, {{"p", pattern}}, Alphabet::Dna, {});
    std::vector<Hit> hits;
    while (hits.size() < 2000) {
        std::string site = pattern;
        for (int loss = 0; loss < 5 * (100 - percent); loss += 10) {
            const size_t kind = generator() % 6;
            site.replace(5 + generator() % 85, kind != 0, randomLetters(kind != 1, "ACGT"));
        }
        std::vector<Candidate> found;
        resolve(panel.query(0), encode(Alphabet::Dna, site), found, {});
        if (!found.empty()) {
            const Candidate best =
                *std::max_element(found.begin(), found.end(), [](auto &a, auto &b) { return a.score < b.score; });
            hits.push_back({0,
                            best.score,
                            Strand::Plus,
                            best.range,
                            {best.patternBegin, best.patternEnd},
                            site.substr(best.range.begin, best.range.length())});
        }
    }
    for (size_t i = 0; std::ssize(hits) < count; ++i)
        hits.push_back(hits[i]);
    std::vector<Hit *> list;
    listHits(hits, list);

    const SearchPlan plan = planSearch(panel, {}, {backend}, {.backend = backend->name(), .prune = false});
    SearchStats stats;
    EnginePool engines(plan, stats, {});
    HitTracer tracer(panel, engines, stats);
    const double seconds = medianSeconds(5, [&] {
        std::vector<std::jthread> workers;
        const size_t share = divideUp(std::ssize(list), usableCores());
        for (size_t first = 0; first < list.size(); first += share)
            workers.emplace_back(
                [&, first] { tracer.trace(std::span(list).subspan(first, std::min(share, list.size() - first)), {}); });
    });
    fmt::print("{} {:.4f}\n", percent, seconds);
}

void run(const std::string &kind, const std::string &name, int64_t size, const std::vector<int> &values) {
    const auto backend = name == "cuda" ? makeCudaBackend() : name == "opencl" ? makeOpenClBackend() : makeCpuBackend();
#ifdef WITH_PARASAIL
    if (name == "parasail")
        return timeParasail(randomLetters(size, "ACGT"), values);
#endif
    if (name != backend->name())
        throw Error("this build has no %1", name);
    if (kind == "dna")
        return timeScans(*backend, Scoring::byLetter(Alphabet::Dna, 5, 4), "ACGT", randomLetters(size, "ACGT"),
                         {{0, size}}, values);
    if (kind == "trace") {
        for (const int percent : values)
            timeTraces(backend, size, percent);
        return;
    }
    // In about their natural shares.
    constexpr std::string_view kResidues = "AAAACDDDEEEFFGGGHIIIKKKLLLLLMNNPPQQRRRSSSTTTVVVWY";
    std::vector<std::string> proteins;
    for (std::string line; kind == "mixed" && std::getline(std::cin, line);)
        proteins.push_back(line);
    std::string text;
    std::vector<Interval> parts;
    while (kind == "mixed" ? std::ssize(text) < size : std::ssize(parts) < size) {
        const int64_t begin = std::ssize(text);
        text += proteins.empty() ? randomLetters(512, kResidues) : proteins[parts.size() % proteins.size()];
        parts.push_back({begin, std::ssize(text)});
    }
    timeScans(*backend, Scoring::byMatrix(Alphabet::Protein, Matrix::builtIn("blosum62").value_or(Matrix())), kResidues,
              text, parts, values);
}

} // namespace

int main(int argc, char **argv) {
    try {
        if (argc < 5)
            throw Error("the top of bench/scan_bench.cpp says how to call it");
        std::vector<int> values;
        std::transform(argv + 4, argv + argc, std::back_inserter(values),
                       [](const char *word) { return std::stoi(word); });
        run(argv[1], argv[2], int64_t(std::stod(argv[3])), values);
    } catch (const std::exception &error) {
        fmt::print(stderr, "scan_bench: {}\n", error.what());
        return 1;
    }
}
