#include "core/search/tracer.h"

#include "core/genetic_code.h"
#include "core/packed_traces.h"

namespace seqtrawl {
namespace {

/// A trip to the device takes about a millisecond however few it carries, in which the host fills this many cells.
constexpr int64_t kLeastDeviceCells = 400'000;
/// One thread of a device is some hundred times slower than the host.
constexpr size_t kLeastDeviceJobs = 256;

} // namespace

TraceRequest HitTracer::requestFor(const Hit &hit, std::vector<Code> &target) const {
    const std::optional<int> code = panel.settings().geneticCode;
    target.resize(hit.site.size() / panel.basesPerResidue());
    encode(panel.scoring().alphabet, code ? GeneticCode::byId(*code).translate(hit.site) : std::string_view(hit.site),
           target.data());
    return {panel.query(hit.pattern).letters.subspan(hit.patternRange.begin, hit.patternRange.length()), target,
            hit.score};
}

void HitTracer::trace(std::span<Hit *const> hits, const std::stop_token &stop) {
    if (!panel.settings().alignment || hits.empty())
        return;
    const StageTimer timer(stats, Stage::Trace);
    const bool many = hits.size() >= kLeastDeviceJobs && engines.traces();
    PackedTraces packed(panel.scoring());
    std::vector<Hit *> waiting;
    std::vector<Code> target;
    for (Hit *const hit : hits) {
        const TraceRequest request = requestFor(*hit, target);
        if (std::optional<Alignment> path = traceUngapped(panel.scoring(), request)) {
            hit->alignment = std::move(*path);
            continue;
        }
        if (many && !packed.hasRoomFor(request))
            traceOnDevice(packed, waiting, stop);
        if (many && packed.add(request))
            waiting.push_back(hit);
        else
            traceHere(*hit, request, stop);
    }
    traceOnDevice(packed, waiting, stop);
}

void HitTracer::traceHere(Hit &hit, const TraceRequest &request, const std::stop_token &stop) {
    std::unique_lock turn(largeTrace, std::defer_lock);
    if (request.pattern.size() > 256 &&
        std::ssize(request.pattern) * Band(panel.scoring(), request).width() > kSmallTraceBytes)
        turn.lock();
    hit.alignment = backtrace(panel.scoring(), request, stop);
}

void HitTracer::traceOnDevice(PackedTraces &packed, std::vector<Hit *> &hits, const std::stop_token &stop) {
    int64_t cells = 0;
    for (const PackedTraces::Job &job : packed.jobs)
        cells += int64_t(job.rows) * job.bandWidth;
    bool done = false;
    if (hits.size() >= kLeastDeviceJobs && cells >= kLeastDeviceCells) {
        engines.use(stop, [&](Engine &engine) { done = engine.trace(packed, stop); });
    }
    stats.tracedOnDevice += done ? std::ssize(hits) : 0;
    std::vector<Code> target;
    for (size_t job = 0; job < hits.size(); ++job) {
        if (done)
            hits[job]->alignment = packed.alignment(job);
        else
            traceHere(*hits[job], requestFor(*hits[job], target), stop);
    }
    packed.clear();
    hits.clear();
}

} // namespace seqtrawl
