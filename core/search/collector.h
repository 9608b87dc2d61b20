#pragma once
#include "core/search/batch_resolver.h"

#include "core/search/top_hits.h"
#include "core/search/tracer.h"

namespace seqtrawl {

/// Takes parts in input order, settles the candidates that they left open, and gives out hits in output order.
class Collector {
public:
    /// With `top`, hits go there untraced, and only finish() gives any out.
    Collector(const Panel &panel, RecordDetail detail, TopHits *top, HitTracer &tracer, SearchStats &stats,
              std::stop_token stop);

    /// The hits that are final after these parts.
    [[nodiscard]] std::vector<RecordHits> add(std::span<const Part> parts, std::vector<PartFindings> findings);
    [[nodiscard]] std::vector<RecordHits> finish();

private:
    void settle(const Part &part);
    void keep(std::vector<Hit> hits, const Part &part);
    void release(const Part &part, std::vector<RecordHits> &ready);

    const Panel &panel;
    const RecordDetail detail;
    TopHits *const top;
    HitTracer &tracer;
    SearchStats &stats;
    const std::stop_token stop;

    // Of the current target.
    std::vector<OpenCandidate> open;
    size_t openWhenSettled = 0;
    int64_t firstOpen = kEverywhere.end;
    std::vector<Hit> held; ///< In output order.

    std::vector<RecordHits> finishedRecords; ///< With `top`, for a listener that wants every record.
};

} // namespace seqtrawl
