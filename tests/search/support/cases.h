#pragma once
#include "core/backend.h"
#include "core/search/settings.h"

#include <random>

namespace seqtrawl::test {

struct Case {
    SearchSettings settings;
    std::vector<Pattern> patterns;
    std::vector<RecordPtr> records;

    void addPattern(std::string residues);
    void addRecord(std::string residues, Alphabet alphabet = Alphabet::Dna, bool circular = false);
};

class Dice {
public:
    explicit Dice(uint32_t seed) : engine(seed) {}

    int between(int low, int high) { return low + int(engine() % uint32_t(high - low + 1)); }
    bool oneIn(int n) { return between(1, n) == 1; }
    template <class T>
    T among(std::initializer_list<T> values) {
        return values.begin()[between(0, int(values.size()) - 1)];
    }
    std::string letters(int64_t count, std::string_view from = "ACGT");
    /// With this many substitutions, insertions and deletions.
    std::string mutated(std::string text, int edits, std::string_view from = "ACGT");
    Matrix matrix(std::string_view letters);

private:
    std::mt19937 engine;
};

constexpr std::string_view kAminoAcids = "ACDEFGHIKLMNPQRSTVWY";

/// Any kind of search, with copies of its patterns planted in its records.
Case randomCase(uint32_t seed);

/// A line for each hit, with all that is known of it.
std::string describe(int64_t recordIndex, const Hit &hit);
std::vector<std::string> search(const Case &job, const BackendList &backends, const RunSettings &run,
                                std::vector<std::string> *warnings = nullptr);
/// The same on one back end.
std::vector<std::string> search(const Case &job, const std::shared_ptr<const Backend> &backend, RunSettings run = {});
/// Empty if they are equal.
std::string firstDifference(const std::vector<std::string> &got, const std::vector<std::string> &want);

/// "reference", "cuda", "opencl", or "cpu " and an instruction set.
std::vector<std::string> backendNames();
std::shared_ptr<const Backend> backendNamed(const std::string &name);
/// Why it cannot run here, if it cannot.
std::optional<std::string> problemOf(const Backend &backend);

} // namespace seqtrawl::test
