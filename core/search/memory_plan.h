#pragma once
#include "core/search/plan.h"

namespace seqtrawl {

/// Sets the plan's sizes and its estimate: the fastest that fit the budgets. Throws if even the least do not.
void fitMemory(SearchPlan &plan, const Panel &panel, const RunSettings &run);

} // namespace seqtrawl
