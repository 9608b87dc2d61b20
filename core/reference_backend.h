#pragma once
#include "core/backend.h"

namespace seqtrawl {

/// The scalar scan, plain enough to check by eye. The other back ends are tested against it.
[[nodiscard]] std::shared_ptr<const Backend> makeReferenceBackend();

} // namespace seqtrawl
