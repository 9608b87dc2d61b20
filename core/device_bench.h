#pragma once
#include "core/backend.h"

namespace seqtrawl {

/// Times a device on random DNA with planted hits. Each figure counts only if the device found what `host` finds.
class DeviceBench {
public:
    /// Throws, as the measurements do, when the device fails or gives a wrong result.
    DeviceBench(const Backend &backend, int device, const Backend &host, int64_t residues, std::stop_token token);

    /// Of the scan alone, for patterns of 25.
    [[nodiscard]] double cellsPerSecond();
    /// Of the copy alone.
    [[nodiscard]] double copyBytesPerSecond(Transfer way);
    /// Of the copy and the scan of one pattern together, with this many streams side by side.
    [[nodiscard]] double streamBytesPerSecond(Transfer way, int streams);

private:
    [[nodiscard]] std::unique_ptr<Engine> open(Transfer way) const;
    [[nodiscard]] std::vector<int64_t> hitEnds(std::vector<Stretch> flagged) const;
    void verify(std::vector<Stretch> flagged) const;

    const Backend &backend;
    const int device;
    const std::stop_token stop;
    const Scoring scoring = Scoring::byLetter(Alphabet::Dna, 5, 4);
    std::vector<Code> codes;
    std::vector<Code> pattern;
    Interval part;
    ScanText text;
    std::vector<Query> queries;
    std::vector<int64_t> expected;
};

} // namespace seqtrawl
