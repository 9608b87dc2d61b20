#pragma once
#include "core/backtrace.h"
#include "core/search/engine_pool.h"

namespace seqtrawl {

/// Adds alignments to hits: on the device where they are many, and otherwise here. Workers share it.
class HitTracer {
public:
    HitTracer(const Panel &panel, EnginePool &engines, SearchStats &stats)
        : panel(panel), engines(engines), stats(stats) {}

    /// Does nothing if the search wants no alignments.
    void trace(std::span<Hit *const> hits, const std::stop_token &stop);

private:
    [[nodiscard]] TraceRequest requestFor(const Hit &hit, std::vector<Code> &target) const;
    void traceHere(Hit &hit, const TraceRequest &request, const std::stop_token &stop);
    void traceOnDevice(PackedTraces &packed, std::vector<Hit *> &hits, const std::stop_token &stop);

    const Panel &panel;
    EnginePool &engines;
    SearchStats &stats;
    std::mutex largeTrace; ///< They take turns, so that the memory plan need hold only one.
};

/// Appends the address of each hit.
inline void listHits(std::vector<Hit> &hits, std::vector<Hit *> &list) {
    for (Hit &hit : hits)
        list.push_back(&hit);
}

} // namespace seqtrawl
