#pragma once
#include "core/search/batch_text.h"
#include "core/search/filter.h"
#include "core/search/hits.h"

namespace seqtrawl {

/// A candidate whose verdict hangs on a neighbouring part.
struct OpenCandidate {
    Candidate candidate;
    int32_t pattern = 0;
    Strand strand = Strand::Plus;
    int64_t lettersBegin = 0;
    std::shared_ptr<const std::string> letters; ///< Of its part.
};

struct PartFindings {
    int32_t part = 0;
    std::vector<Hit> hits; ///< In output order.
    std::vector<OpenCandidate> open;
    int64_t dropped = 0;
};

/// The positions that no candidate of another part touches.
[[nodiscard]] Interval settledRange(const Part &part, int64_t overlapBases);

/// Finds the candidates in the flagged stretches, whose `query` indexes `probes` and which hold their hits whole, and
/// filters them as far as each part alone allows. Parts with no candidate are left out.
[[nodiscard]] std::vector<PartFindings> resolveBatch(const Panel &panel, const Batch &batch, const BatchText &text,
                                                     std::span<const Probe> probes, std::span<const Stretch> stretches,
                                                     const std::stop_token &stop);

} // namespace seqtrawl
