#pragma once
#include "core/sequence.h"

namespace seqtrawl::flow {

struct ExtractSettings {
    bool complement = false; ///< Read a minus-strand feature along its own strand.
    bool split = false;      ///< A sequence for each part of a joined feature.
    int64_t extendLeft = 0;
    int64_t extendRight = 0;
    int64_t gapLength = 0; ///< Of the N or X between joined parts.
};

/// The letters under a feature, named by their place. Nothing for a feature that has no place.
[[nodiscard]] std::vector<RecordPtr> extract(const Record &record, const Feature &feature, const ExtractSettings &how);

} // namespace seqtrawl::flow
