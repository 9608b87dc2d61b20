#pragma once
#include "core/backend.h"
#include "core/search/settings.h"
#include "host/settings.h"

namespace seqtrawl {

[[nodiscard]] std::vector<Option> searchOptions(const BackendList &backends);

/// Throws for options in conflict. It reads no file, so it leaves the matrix out.
/// The value of `--region`.
[[nodiscard]] Region parseRegion(const std::string &text);
[[nodiscard]] SearchSettings toSearchSettings(const Settings &settings);

/// The built-in matrix of this name, or else the file.
[[nodiscard]] Matrix loadMatrix(const std::string &nameOrPath);

} // namespace seqtrawl
