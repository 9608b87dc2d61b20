#pragma once
#include "host/registry.h"
#include "host/workflow/element.h"

namespace seqtrawl::flow {

[[nodiscard]] ElementType readSequenceType();
[[nodiscard]] ElementType searchElementType(const Registry &registry);
[[nodiscard]] std::vector<ElementType> filterTypes();
[[nodiscard]] std::vector<ElementType> sequenceTypes();
[[nodiscard]] std::vector<ElementType> writerTypes();

/// All of the above.
[[nodiscard]] std::vector<ElementType> builtInElements(const Registry &registry);

} // namespace seqtrawl::flow
