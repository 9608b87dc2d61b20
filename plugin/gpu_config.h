#pragma once
#include "chain/dp/gpu/sizes.h"

namespace seqtrawl {

/// Reads the file of `--gpu-config`, and throws a usage error for anything in it that docs/chaining.md does not allow.
[[nodiscard]] GpuChainConfig readGpuConfig(const std::string &path);

} // namespace seqtrawl
