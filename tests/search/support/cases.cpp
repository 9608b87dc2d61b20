#include "tests/search/support/cases.h"

#include "core/genetic_code.h"
#include "core/reference_backend.h"
#include "core/search/search.h"
#include "sw_cpu/cpu_backend.h"
#include "sw_gpu/gpu_backend.h"

#include <fmt/core.h>

namespace seqtrawl::test {
namespace {

std::string codingFor(std::string_view protein, const GeneticCode &code, Dice &dice) {
    std::string bases;
    for (const char residue : protein) {
        std::string codon = dice.letters(3);
        for (int tries = 0; tries < 500 && code.translate(codon)[0] != residue; ++tries)
            codon = dice.letters(3);
        bases += codon;
    }
    return bases;
}

void chooseScoring(SearchSettings &settings, Dice &dice, bool protein, int shortest) {
    const int scale = dice.among({1, 1, 1, 1, 1, 30, 5000});
    if (dice.oneIn(4)) {
        settings.matrix = dice.matrix(protein ? kAminoAcids : dice.oneIn(2) ? "ACGT" : "ACGTNRY");
    } else if (!dice.oneIn(3)) {
        settings.match = dice.between(1, 6) * scale;
        settings.mismatch = dice.between(1, 9) * scale;
        settings.gapOpen = dice.between(0, 12) * scale;
        settings.gapExtend = dice.between(1, 3) * scale;
    }
    settings.minPercentMillionths = dice.between(40, 100) * 1'000'000;
    if (dice.oneIn(4)) {
        settings = {};
        (dice.oneIn(2) ? settings.maxEdits : settings.maxMismatches) = dice.between(0, shortest / 3);
    } else if (dice.oneIn(4)) {
        settings.mode = Mode::Whole;
    }
    if (dice.oneIn(6)) {
        settings.top = dice.between(1, 6);
        if (dice.oneIn(2))
            settings.minPercentMillionths.reset();
    }
}

} // namespace

void Case::addPattern(std::string residues) {
    patterns.push_back({"p" + std::to_string(patterns.size()), std::move(residues)});
}

void Case::addRecord(std::string residues, Alphabet alphabet, bool circular) {
    const int64_t length = std::ssize(residues);
    records.push_back(std::make_shared<Record>(
        Record{"r" + std::to_string(records.size()), "", alphabet, circular, {}, length, std::move(residues)}));
}

std::string Dice::letters(int64_t count, std::string_view from) {
    std::string text(count, 0);
    for (char &letter : text)
        letter = from[between(0, int(from.size()) - 1)];
    return text;
}

std::string Dice::mutated(std::string text, int edits, std::string_view from) {
    for (; edits > 0 && text.size() > 3; --edits) {
        const int kind = between(0, 3), length = kind < 2 ? 1 : between(1, 3);
        text.replace(between(0, int(text.size()) - 1), kind == 2 ? 0 : length, letters(kind == 3 ? 0 : length, from));
    }
    return text;
}

Matrix Dice::matrix(std::string_view letters) {
    Matrix result{"random", "", std::string(letters), std::string(letters)};
    for (const char row : letters) {
        for (const char column : letters)
            result.scores.push_back(row == column ? between(2, 9) : between(-8, 1));
    }
    return result;
}

Case randomCase(uint32_t seed) {
    Dice dice(seed);
    Case job;
    const int kind = dice.between(0, 5);
    const bool translated = kind == 0, protein = kind <= 1;
    const std::string_view letters = protein ? kAminoAcids : dice.oneIn(5) ? "AC" : "ACGT";
    const std::string_view odd = protein ? "ACDXBU*" : "ACGTNRYWBacgu";
    int shortest = 1000;
    for (int p = dice.between(1, 3); p > 0; --p) {
        const std::string plain = dice.letters(dice.oneIn(4) ? dice.between(30, 90) : dice.between(3, 30), letters);
        job.addPattern(letters[0] + dice.mutated(plain, dice.oneIn(3), odd));
        shortest = std::min(shortest, int(job.patterns.back().residues.size()));
    }
    SearchSettings &settings = job.settings;
    chooseScoring(settings, dice, protein, shortest);
    settings.filter = dice.among({Filter::Intersections, Filter::Intersections, Filter::Starts, Filter::None});
    settings.alignment = !dice.oneIn(10);
    if (kind != 1 && dice.oneIn(3))
        (dice.oneIn(2) ? settings.plus : settings.minus) = false;
    if (translated)
        settings.geneticCode = dice.among({1, 2, 11, 33});

    for (int r = dice.between(1, 4); r > 0; --r) {
        const std::string_view background = translated ? "ACGT" : letters;
        std::string text = dice.letters(dice.between(1, 20), background);
        for (int copies = dice.between(0, 6); copies > 0; --copies) {
            const std::string &pattern = job.patterns[dice.between(0, int(job.patterns.size()) - 1)].residues;
            std::string copy =
                dice.mutated(pattern, dice.between(0, 1 + int(pattern.size()) / 10), dice.oneIn(4) ? odd : letters);
            if (settings.geneticCode)
                copy = codingFor(copy, GeneticCode::byId(*settings.geneticCode), dice);
            text += kind != 1 && dice.oneIn(2) ? reverseComplement(copy) : copy;
            text += dice.letters(dice.oneIn(2) ? dice.between(0, 3) : dice.between(0, 300), background);
        }
        std::rotate(text.begin(), text.begin() + dice.between(0, std::min(int(text.size()) - 1, 30)), text.end());
        job.addRecord(text, kind == 1 ? Alphabet::Protein : Alphabet::Dna, dice.oneIn(3));
    }
    if (const Record &record = *job.records.back(); dice.oneIn(6)) {
        const int a = dice.between(0, int(record.length) - 1), b = dice.between(0, int(record.length) - 1);
        settings.region =
            record.circular ? Region{record.name, a, b + 1} : Region{record.name, std::min(a, b), std::max(a, b) + 1};
    }
    return job;
}

std::string describe(int64_t recordIndex, const Hit &hit) {
    return fmt::format("r{} p{} {} {}-{} score {} pattern {}-{} {} {}", recordIndex, hit.pattern,
                       hit.strand == Strand::Plus ? '+' : '-', hit.range.begin, hit.range.end, hit.score,
                       hit.patternRange.begin, hit.patternRange.end, hit.alignment.cigar(), hit.site);
}

std::vector<std::string> search(const Case &job, const BackendList &backends, const RunSettings &run,
                                std::vector<std::string> *warnings) {
    std::vector<std::string> lines;
    const auto warn = [warnings](const Message &message) {
        if (warnings)
            warnings->push_back(message.text());
    };
    const auto publish = [&lines](const HitBatch &batch, double /*progress*/) {
        for (const RecordHits &record : batch.records) {
            for (const Hit &hit : record.hits)
                lines.push_back(describe(record.recordIndex, hit));
        }
    };
    Search(job.settings, job.patterns, sourceOf(job.records), backends, run, warn).run({publish, warn});
    return lines;
}

std::vector<std::string> search(const Case &job, const std::shared_ptr<const Backend> &backend, RunSettings run) {
    run.backend = backend->name();
    return search(job, BackendList{backend, makeCpuBackend()}, run);
}

std::string firstDifference(const std::vector<std::string> &got, const std::vector<std::string> &want) {
    const auto [a, b] = std::mismatch(got.begin(), got.end(), want.begin(), want.end());
    if (a == got.end() && b == want.end())
        return {};
    return fmt::format("hit {}: got '{}', want '{}'", a - got.begin(), a == got.end() ? "" : *a,
                       b == want.end() ? "" : *b);
}

std::vector<std::string> backendNames() {
    std::vector<std::string> names{"reference", "cuda", "opencl"};
    for (const SimdTarget target : simdTargets())
        names.push_back("cpu " + std::string(nameOf(target)));
    return names;
}

std::shared_ptr<const Backend> backendNamed(const std::string &name) {
    static const auto cuda = makeCudaBackend(), openCl = makeOpenClBackend();
    for (const SimdTarget target : simdTargets()) {
        if (name == "cpu" || name == "cpu " + std::string(nameOf(target)))
            return makeCpuBackend(target);
    }
    return name == "cuda" ? cuda : name == "opencl" ? openCl : makeReferenceBackend();
}

std::optional<std::string> problemOf(const Backend &backend) {
    const std::optional<Message> problem = backend.devices().front().problem;
    return problem ? std::optional(problem->text()) : std::nullopt;
}

} // namespace seqtrawl::test
