#pragma once
#include <cstdint>
#include <string>

namespace seqtrawl {

/// The cores that this process may run on.
[[nodiscard]] int usableCores();
/// The RAM that this process can still take, within the limits of its control groups.
[[nodiscard]] int64_t freeRamBytes();
[[nodiscard]] int64_t residentBytes();
[[nodiscard]] int64_t peakResidentBytes();
/// `lib/seqtrawl`, found from the program's place or else from this library's.
[[nodiscard]] std::string pluginFolder();

} // namespace seqtrawl
