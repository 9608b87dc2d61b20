#pragma once
#include "core/search/panel.h"
#include "core/search/resolve.h"

namespace seqtrawl {

/// Some letters of a target's plus strand.
struct Excerpt {
    int64_t begin = 0;
    std::string_view letters;
};

/// The hit with its site, and without an alignment.
[[nodiscard]] Hit makeHit(int32_t pattern, Strand strand, const Candidate &candidate, Excerpt excerpt);

/// Output order within one record.
[[nodiscard]] inline bool comesBefore(const Hit &a, const Hit &b) {
    return std::tie(a.range.begin, a.range.end, a.strand, a.pattern) <
           std::tie(b.range.begin, b.range.end, b.strand, b.pattern);
}

} // namespace seqtrawl
