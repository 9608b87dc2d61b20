#pragma once
#include "core/assign/stats.h"
#include "core/assign/verdict.h"
#include "core/backtrace.h"
#include "core/search/engine_pool.h"

namespace seqtrawl {

/// A read as sequenced and a whole reference that have its best score, and where their path goes.
struct Winner {
    TraceRequest request;
    Strand strand;
    ReadVerdict::Path *path;
};

/// Fills in the paths: first their ends, and then what lies between. Both steps run on a device if the engines can.
void traceWinners(std::vector<Winner> winners, const Scoring &scoring, EnginePool &engines, AssignStats &stats,
                  const std::stop_token &stop);

} // namespace seqtrawl
