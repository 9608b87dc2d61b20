#pragma once
#include "chain/align/chain_aligner.h"
#include "chain/ranking.h"

namespace seqtrawl {

/// What a mapping comes with, beside its place.
struct MappingDetail {
    bool alignments = false;
    bool seeds = false;
};

/// Turns a read's chains into its mappings.
class Placer {
public:
    Placer(const Genome &genome, const Preset &preset, MappingDetail detail)
        : preset(preset), detail(detail), aligner(genome, preset) {}

    /// The primary one first, and then by merit.
    [[nodiscard]] std::vector<Mapping> place(std::string_view read, std::span<const Chain> chains,
                                             int64_t repetitiveBases, const std::stop_token &stop);

private:
    [[nodiscard]] std::vector<Candidate> aligned(std::string_view read, std::span<const Chain> chains,
                                                 std::span<const Candidate> ranked, const std::stop_token &stop);

    const Preset &preset;
    MappingDetail detail;
    ChainAligner aligner;
};

} // namespace seqtrawl
