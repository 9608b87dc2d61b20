#pragma once
#include "host/registry.h"

namespace seqtrawl {

/// Adds the commands `run`, `find-sw`, `script` and `test`, with our workflow elements and test tags.
void addTools(Registry &registry);

} // namespace seqtrawl
