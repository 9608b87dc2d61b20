#pragma once
#include <string>

namespace seqtrawl {

/// What messages call the file at `path`.
[[nodiscard]] std::string displayName(const std::string &path);
/// Throws if `path` is missing, unreadable or a folder. It opens nothing, so that a pipe stays as it is.
void requireReadable(const std::string &path);

/// What the system said of the call that has just failed.
[[nodiscard]] std::string lastSystemError();

/// The name of what a file holds, if that has none: "maps/pUC19.dna.gz" gives "pUC19".
[[nodiscard]] std::string nameFromPath(std::string_view path);

} // namespace seqtrawl
