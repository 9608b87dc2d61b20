#include "core/assign/winners.h"

#include "core/assign/settings.h"
#include "core/packed_traces.h"

#include <map>

namespace seqtrawl {
namespace {

/// One step for many winners: on a device in packs, and on the host for those that the device leaves.
struct WinnerStep {
    bool (PackedTraces::*pack)(const TraceRequest &);
    bool (Engine::*run)(PackedTraces &, const std::stop_token &);
    std::function<void(Winner &, const PackedTraces &, size_t job)> unpack;
    std::function<void(Winner &)> runHere;

    /// Returns the number that the device did.
    int64_t apply(std::span<Winner> winners, const Scoring &scoring, EnginePool &engines,
                  const std::stop_token &stop) const {
        PackedTraces packed(scoring);
        int64_t onDevice = 0;
        for (auto next = winners.begin(); next != winners.end(); packed.clear()) {
            std::vector<Winner *> waiting;
            for (; next != winners.end() && packed.hasRoomFor(next->request); ++next) {
                if (engines.traces() && (packed.*pack)(next->request))
                    waiting.push_back(&*next);
                else
                    runHere(*next);
            }
            bool done = false;
            if (!waiting.empty())
                engines.use(stop, [&](Engine &engine) { done = (engine.*run)(packed, stop); });
            for (size_t job = 0; job < waiting.size(); ++job)
                done ? unpack(*waiting[job], packed, job) : runHere(*waiting[job]);
            onDevice += done ? std::ssize(waiting) : 0;
        }
        return onDevice;
    }
};

/// Records the ends, and cuts the request down to them.
void narrowWinner(Winner &winner, const Ends &ends) {
    TraceRequest &request = winner.request;
    const int64_t length = std::ssize(request.pattern);
    winner.path->range = ends.target;
    winner.path->readRange =
        winner.strand == Strand::Plus ? ends.pattern : Interval{length - ends.pattern.end, length - ends.pattern.begin};
    request.pattern = request.pattern.subspan(ends.pattern.begin, ends.pattern.length());
    request.target = request.target.subspan(ends.target.begin, ends.target.length());
}

void keepRuns(const Winner &winner, const Alignment &alignment) {
    winner.path->runs.assign(alignment.runs.begin(), alignment.runs.end());
}

} // namespace

void traceWinners(std::vector<Winner> winners, const Scoring &scoring, EnginePool &engines, AssignStats &stats,
                  const std::stop_token &stop) {
    stats.winners += std::ssize(winners);
    std::map<const Code *, std::vector<Code>> turned;
    for (Winner &winner : winners) {
        if (winner.strand == Strand::Plus)
            continue;
        std::vector<Code> &codes = turned[winner.request.pattern.data()];
        if (codes.empty())
            codes = reverseComplementCodes(winner.request.pattern);
        winner.request.pattern = codes;
    }
    {
        const StageTimer timer(stats, Stage::Resolve);
        const WinnerStep locate{
            &PackedTraces::addForEnds, &Engine::locate,
            [](Winner &winner, const PackedTraces &packed, size_t job) { narrowWinner(winner, packed.ends(job)); },
            [&](Winner &winner) { narrowWinner(winner, findEnds(scoring, winner.request, stop)); }};
        stats.locatedOnDevice += locate.apply(winners, scoring, engines, stop);
    }

    const StageTimer timer(stats, Stage::Trace);
    std::erase_if(winners, [&](const Winner &winner) {
        const std::optional<Alignment> path = traceUngapped(scoring, winner.request);
        if (path)
            keepRuns(winner, *path);
        return path.has_value();
    });
    const WinnerStep trace{
        &PackedTraces::add, &Engine::trace,
        [](Winner &winner, const PackedTraces &packed, size_t job) { keepRuns(winner, packed.alignment(job)); },
        [&](Winner &winner) { keepRuns(winner, backtrace(scoring, winner.request, stop)); }};
    stats.tracedOnDevice += trace.apply(winners, scoring, engines, stop);
}

} // namespace seqtrawl
