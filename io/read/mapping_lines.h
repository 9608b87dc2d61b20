#pragma once
#include "core/mapping.h"
#include "io/hts.h"
#include "io/read/scanner.h"

namespace seqtrawl {

/// What one line of PAF, SAM or BAM says.
struct MappingLine {
    Record read;                    ///< Its length counts the hard clips, which its letters lack.
    std::optional<Mapping> mapping; ///< Without its target.
    std::string target;
    int64_t targetLength = 0;  ///< 0 where the line does not say.
    int64_t lettersBefore = 0; ///< Hard-clipped from the start of the read as sequenced.
};

[[nodiscard]] bool isPafLine(std::string_view line);
/// `line` was the last to come from `in`, which is named in errors.
[[nodiscard]] MappingLine pafLineOf(std::string_view line, const Scanner &in);
[[nodiscard]] MappingLine samLineOf(const bam1_t *entry, std::string_view target);

} // namespace seqtrawl
