#pragma once
// Work on a path of `M`, `I` and `D` that starts at the first letters of `read` and `target`.
#include "chain/align/align_scoring.h"
#include "core/hit.h"

namespace seqtrawl {

void appendRun(Alignment &path, Alignment::Run run);

/// The most by which the score falls along the path, beyond what a change of diagonal costs at the short gaps' rate.
/// So unrelated sequence counts, and one long gap does not.
[[nodiscard]] int64_t deepestDrop(const Alignment &path, const Code *read, const Code *target,
                                  const AlignScoring &scoring);

struct FinishedPath {
    Alignment alignment;
    int64_t score = 0;
    int64_t merit = 0; ///< The score with gaps priced by the logarithm of their length: one event, however long.
};

/// Moves gaps as far left as they go for nothing, where variant callers expect them, and spells `M` as `=` and `X`.
[[nodiscard]] FinishedPath finishPath(const Alignment &path, const Code *read, const Code *target,
                                      const AlignScoring &scoring);

} // namespace seqtrawl
