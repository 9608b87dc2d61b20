#pragma once
#include <map>
#include <string>

namespace seqtrawl {

/// Cells a second by back end, as `seqtrawl devices --bench` found them on this host. Empty if it has not run.
using MeasuredSpeeds = std::map<std::string, double>;

[[nodiscard]] MeasuredSpeeds loadMeasuredSpeeds();
/// Returns the file's name.
std::string saveMeasuredSpeeds(const MeasuredSpeeds &speeds);

} // namespace seqtrawl
