#pragma once
#include "core/backend.h"

namespace seqtrawl {

[[nodiscard]] std::shared_ptr<const Backend> makeCudaBackend();
[[nodiscard]] std::shared_ptr<const Backend> makeOpenClBackend();

} // namespace seqtrawl
