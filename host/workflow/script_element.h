#pragma once
#include "host/workflow/element.h"

namespace seqtrawl::flow {

/// The type of a `Script-` element that no file declares. Its slots are those that its script mentions as `in_SLOT`
/// and `out_SLOT`, and its other attributes are variables.
[[nodiscard]] ElementType inlineScriptType(const Element &element);
/// The script element that an included .usa file declares. Throws for any other file.
[[nodiscard]] ElementType includedType(const Include &include, const Workflow &workflow);
/// "sequence" for "seq", and so on: a .usa file has its own words for slots.
[[nodiscard]] std::string_view usualSlotName(std::string_view name);

} // namespace seqtrawl::flow
