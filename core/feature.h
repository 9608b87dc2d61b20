#pragma once
#include "core/interval.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seqtrawl {

struct LocationPart {
    /// Within the record, unless a file of annotations says otherwise. Empty for a site between two bases.
    Interval range;
    Strand strand = Strand::Plus;
    bool openBegin = false; ///< `<`: it starts before range.begin.
    bool openEnd = false;   ///< `>`: it ends after range.end.

    bool operator==(const LocationPart &) const = default;
};

struct Location {
    /// In the order of transcription. A location across the origin has a part on each side.
    std::vector<LocationPart> parts;
    /// The INSDC text, where `parts` cannot say all of it. Without parts, the location cannot be placed.
    std::string written;

    bool operator==(const Location &) const = default;
};

struct Qualifier {
    std::string name;
    std::optional<std::string> value; ///< Absent for a flag such as /pseudo.

    bool operator==(const Qualifier &) const = default;
};

struct Feature {
    std::string type;
    Location location;
    std::vector<Qualifier> qualifiers;
    bool directed = true; ///< False where the file gives it no strand; its parts are then on Plus.

    /// The first value of the qualifier `name`, or else empty.
    [[nodiscard]] std::string_view value(std::string_view name) const;
    bool operator==(const Feature &) const = default;
};

/// What a person would call the feature: its label, gene or other name, and failing those its type.
[[nodiscard]] std::string labelOf(const Feature &feature);
/// Whether it stands for the record as a whole, as `source` does, and so says nothing of any one place.
[[nodiscard]] bool describesRecord(const Feature &feature);

} // namespace seqtrawl
