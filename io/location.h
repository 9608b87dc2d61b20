#pragma once
#include "core/feature.h"

namespace seqtrawl {

constexpr int kMaxLocationDepth = 64;

/// What is known of the record that a location lies on.
struct RecordShape {
    int64_t length = 0; ///< 0 when unknown.
    bool circular = false;
};

/// Reads an INSDC or UniProt location. What it cannot place on the record, it keeps as written.
/// Throws, without naming a file, only for operators nested deeper than kMaxLocationDepth.
[[nodiscard]] Location parseLocation(std::string_view text, RecordShape shape);
[[nodiscard]] std::string formatLocation(const Location &location, RecordShape shape);
/// The location of `range`, in several parts where it runs past the end of a circular record.
[[nodiscard]] Location locationOf(Interval range, Strand strand, RecordShape shape);

} // namespace seqtrawl
