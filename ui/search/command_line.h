#pragma once
#include "ui/model/project.h"

namespace seqtrawl::ui {

/// The `seqtrawl search` line that finds the same hits, quoted for a POSIX shell. `patternFile` holds the patterns, if
/// it is given. Absent where the command line cannot single out the record: a circular one among others in its file.
[[nodiscard]] std::optional<QString> commandLineOf(const SearchRequest &request, const QString &patternFile,
                                                   const Project &project);

} // namespace seqtrawl::ui
