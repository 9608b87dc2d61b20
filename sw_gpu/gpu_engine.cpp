#include "sw_gpu/gpu_engine.h"

#include "core/packed_traces.h"
#include "core/windows.h"
#include "sw_gpu/pair_launches.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <map>
#include <utility>

namespace seqtrawl::gpu {
namespace {

constexpr int64_t kMostLaunchQueries = 1024;

/// What a column of the counting kernel costs, in rows of the scan.
constexpr int64_t kRowsPerCount = 4;

static_assert(kTableCodes == kMaxCodes && sizeof(TraceJob) == sizeof(PackedTraces::Job));

template <class Range>
auto bytesOf(const Range &range) {
    return std::as_bytes(std::span(range));
}

} // namespace

GpuEngine::GpuEngine(std::unique_ptr<Queue> opened, const Arena &arena)
    : queue(std::move(opened)), limits(queue->limits()), arena(arena) {}

void GpuEngine::load(const ScanText &loaded) {
    text = loaded;
    flagWords = Arena::flagWordsFor(std::ssize(text.codes));
    windowsCutFor = {};
    queue->write(arena.text.at, bytesOf(text.codes));
    // Kernels read whole words, and what an earlier text left there may be no code of this alphabet.
    queue->write(arena.text.at + text.codes.size(), bytesOf(std::array<Code, Arena::kTextPadding>{}));
}

int64_t GpuEngine::queriesPerLaunch(int64_t rows) const {
    const int64_t byTime = limits.launchCells / (rows * (std::ssize(text.codes) + 1));
    return std::clamp<int64_t>(std::min(byTime, arena.flags.bytes / 4 / flagWords), 1, kMostLaunchQueries);
}

void GpuEngine::cutText(int64_t span, int64_t windowsPerBlock, int64_t queries, bool carries) {
    // Whole rounds of blocks keep every unit busy to the end. More rounds even out better, but overlap more.
    const int64_t round = int64_t(limits.computeUnits) * kBlocksPerUnit;
    const int64_t longWindows = std::ssize(text.codes) * queries / std::max<int64_t>(48 * span, 4096);
    // The carry must hold a whole round, and a text that takes several has room for their overlap too.
    const int64_t carried = carries ? 8 * std::ssize(text.codes) * queries / arena.carry.bytes : 0;
    const int64_t rounds = std::max(std::clamp<int64_t>(longWindows / (round * windowsPerBlock), 1, 8), 2 * carried);
    const int64_t room = arena.windows.bytes / int64_t(sizeof(Window)) - std::ssize(text.parts);
    const int64_t wanted =
        std::min(std::max<int64_t>(rounds * round / queries, 1) * windowsPerBlock, divideUp(room, 2));
    if (std::exchange(windowsCutFor, {span, wanted}) == std::pair(span, wanted))
        return;
    windows.clear();
    for (const Interval window : cutWindows(text.parts, span, wanted))
        windows.push_back({unsigned(window.begin / 4 * 4), int(window.end - window.begin / 4 * 4)});
    // Aligning added up to three columns to each, and the kernels rely on the order. A window that grows for this
    // reads on by at most three codes.
    for (size_t i = windows.size(); i-- > 1;)
        windows[i - 1].length = std::max(windows[i - 1].length, windows[i].length);
    queue->write(arena.windows.at, bytesOf(windows));
}

TextParams GpuEngine::textParams(int letterCount) const {
    return {arena.text.at, arena.windows.at, int(windows.size()), arena.flags.at, unsigned(flagWords), letterCount};
}

std::vector<Stretch> GpuEngine::scan(std::span<const Query> queries, const std::stop_token &stop) {
    std::vector<Stretch> flagged;
    if (text.parts.empty())
        return flagged;
    const int64_t partLength = std::ssize(text.codes) / std::ssize(text.parts);
    std::map<Tiling, std::vector<int32_t>> byTiling;
    for (int32_t q = 0; q < std::ssize(queries); ++q)
        byTiling[chooseTiling(queries[q], limits,
                              std::ssize(text.codes) *
                                  std::min(std::ssize(queries), queriesPerLaunch(queries[q].rows())),
                              std::max<int64_t>(partLength, 1))]
            .push_back(q);

    for (const auto &[tiling, members] : byTiling) {
        int64_t span = 1;
        for (const int32_t q : members)
            span = std::max(span, queries[q].span());
        int64_t most = queriesPerLaunch(tiling.passRows());
        if (tiling.passes > 1)
            most = std::clamp<int64_t>(arena.carry.bytes / 8 / (std::ssize(text.codes) + Arena::kTextPadding), 1, most);
        const int64_t each = divideUp(std::ssize(members), divideUp(std::ssize(members), most));
        cutText(span, limits.blockThreads / tiling.lanes * tiling.windowsPerGroup(), each, tiling.passes > 1);
        for (std::span left(members); !left.empty();) {
            const size_t sent = sendQueries(queries, left.first(std::min<size_t>(each, left.size())));
            launchScan(tiling, int64_t(sent), queries.front().scoring->letterCount(), stop);
            collect(left.first(sent), flagged);
            left = left.subspan(sent);
        }
    }
    return flagged;
}

size_t GpuEngine::sendQueries(std::span<const Query> queries, std::span<const int32_t> members) {
    std::vector<std::byte> packet(members.size() * sizeof(ScanQuery));
    const auto append = [&](std::span<const std::byte> bytes) {
        packet.resize(divideUp(std::ssize(packet), 4) * 4);
        packet.insert(packet.end(), bytes.begin(), bytes.end());
        return unsigned(arena.queries.at + packet.size() - bytes.size());
    };
    std::map<const Scoring *, unsigned> tables;
    size_t sent = 0;
    for (; sent < members.size(); ++sent) {
        const Query &query = queries[members[sent]];
        if (std::ssize(packet) + query.rows() + int64_t(sizeof(Scoring::pair)) + 8 > arena.queries.bytes)
            break;
        if (!tables.contains(query.scoring))
            tables[query.scoring] = append(bytesOf(query.scoring->pair));
        const ScanQuery entry{append(bytesOf(query.letters)), tables[query.scoring], int(query.rows()),
                              query.threshold};
        std::memcpy(&packet[sent * sizeof entry], &entry, sizeof entry);
    }
    if (sent == 0)
        throw Error("a pattern is longer than the GPU's memory was planned for");
    queue->write(arena.queries.at, packet);
    return sent;
}

void GpuEngine::launchScan(const Tiling &tiling, int64_t queries, int letterCount, const std::stop_token &stop) {
    ScanParams params{textParams(letterCount), arena.queries.at, tiling.lanes};
    params.carryAt = arena.carry.at;
    params.gapOpen = tiling.gapOpen;
    params.gapExtend = tiling.gapExtend;
    params.bias = tiling.bias();
    for (int64_t first = 0; first < std::ssize(windows); first += params.text.windowCount) {
        params.carryColumns = windows[first].length;
        int64_t groups = divideUp(std::ssize(windows) - first, tiling.windowsPerGroup());
        if (const int64_t fit = arena.carry.bytes / (8 * queries * params.carryColumns);
            tiling.passes > 1 && fit < groups) {
            const int64_t round =
                divideUp(limits.computeUnits * kBlocksPerUnit * limits.blockThreads / tiling.lanes, queries);
            groups = fit > round ? fit / round * round : fit;
        }
        params.text.windowsAt = arena.windows.at + first * sizeof(Window);
        params.text.windowCount = int(std::min(groups * tiling.windowsPerGroup(), std::ssize(windows) - first));
        const Grid grid{divideUp(groups * tiling.lanes, limits.blockThreads), queries,
                        tiling.profileBytes(letterCount)};
        for (int pass = 0; pass < tiling.passes; ++pass) {
            if (pass % 8 == 7) // Waiting now and then keeps the queue short enough to cancel.
                queue->finish();
            throwIfCancelled(stop);
            params.rowsLeft = (tiling.passes - pass) * tiling.passRows();
            params.carryIn = pass > 0;
            params.carryOut = pass + 1 < tiling.passes;
            queue->scan(tiling.kernel, params, grid);
        }
    }
}

std::vector<Stretch> GpuEngine::count(std::span<const CountQuery> queries, const std::stop_token &stop) {
    std::vector<Stretch> flagged;
    const int64_t most = std::max<int64_t>(queriesPerLaunch(kRowsPerCount) / kCountQueries, 1) * kCountQueries;
    for (const bool gaps : {false, true}) {
        std::vector<int32_t> members;
        for (int32_t q = 0; q < std::ssize(queries); ++q) {
            if (queries[q].gaps == gaps)
                members.push_back(q);
        }
        for (std::span<const int32_t> left(members); !left.empty() && !text.parts.empty();) {
            throwIfCancelled(stop);
            const auto next = left.first(std::min<size_t>(most, left.size()));
            const int64_t fours = divideUp(std::ssize(next), kCountQueries);
            // What pads the last four never matches.
            std::vector<CountRows> rows(fours * kCountQueries, {{}, CountQuery::kMaxRows, 0});
            for (size_t i = 0; i < next.size(); ++i) {
                const CountQuery &query = queries[next[i]];
                rows[i] = {{}, query.rows, query.maxErrors};
                std::copy(query.matchingRows.begin(), query.matchingRows.end(), rows[i].matchingRows);
            }
            cutText(CountQuery::longestSpan(queries), limits.blockThreads,
                    divideUp(std::min(most, std::ssize(members)), kCountQueries));
            queue->write(arena.queries.at, bytesOf(rows));
            queue->count(gaps, {textParams(0), arena.queries.at},
                         {divideUp(std::ssize(windows), limits.blockThreads), fours});
            collect(next, flagged);
            left = left.subspan(next.size());
        }
    }
    return flagged;
}

void GpuEngine::collect(std::span<const int32_t> members, std::vector<Stretch> &flagged) {
    const int64_t words = std::ssize(members) * flagWords;
    queue->write(arena.list.at, bytesOf(std::array<uint32_t, 1>{}));
    queue->gather({arena.flags.at, unsigned(words), arena.list.at}, {divideUp(words, limits.blockThreads)});
    // Most lists are short enough to come with their count.
    std::vector<std::array<uint32_t, 2>> list(std::min<int64_t>(words, 1024) + 1);
    queue->read(arena.list.at, std::as_writable_bytes(std::span(list)));
    const size_t had = list.size();
    list.resize(list[0][0] + 1);
    if (list.size() > had)
        queue->read(arena.list.at, std::as_writable_bytes(std::span(list)));
    for (auto [index, bits] : std::span(list).subspan(1)) {
        for (; bits; bits &= bits - 1) {
            const int64_t begin = (index % flagWords * 32 + std::countr_zero(bits)) * kFlagColumns;
            addStretch(flagged, {members[index / flagWords], {begin, begin + kFlagColumns}});
        }
    }
}

BestPairs GpuEngine::scorePairs(const Scoring &scoring, const ScanText &references, const std::stop_token &stop) {
    windowsCutFor = {};
    return scoreLoadedPairs(*queue, arena, scoring, text.parts, references, stop);
}

bool GpuEngine::trace(PackedTraces &traces, const std::stop_token &stop) {
    runJobs(traces, &Queue::trace, stop);
    return true;
}

bool GpuEngine::locate(PackedTraces &traces, const std::stop_token &stop) {
    runJobs(traces, &Queue::locate, stop);
    return true;
}

void GpuEngine::runJobs(PackedTraces &traces, void (Queue::*kernel)(const TraceParams &, Grid),
                        const std::stop_token &stop) {
    const Scoring &scoring = traces.scoring;
    std::array<uint32_t, kMaxCodes> matching{};
    for (int p = 0; p < scoring.letterCount(); ++p) {
        for (int t = 0; t < scoring.letterCount(); ++t)
            matching[p] |= uint32_t(matches(scoring.alphabet, p, t)) << t;
    }
    TraceParams params{.tableAt = arena.queries.at,
                       .matchesAt = unsigned(arena.queries.at + sizeof scoring.pair),
                       .codesAt = arena.traceLetters.at,
                       .pathsAt = arena.tracePaths.at,
                       .scratchAt = arena.traceScratch.at,
                       .gapOpen = scoring.gapOpen,
                       .gapExtend = scoring.gapExtend,
                       .isLocal = scoring.mode == Mode::Local,
                       .isSemiglobal = scoring.mode == Mode::Semiglobal};
    queue->write(params.tableAt, bytesOf(scoring.pair));
    queue->write(params.matchesAt, bytesOf(matching));
    queue->write(params.codesAt, bytesOf(traces.codes));
    queue->write(arena.traceJobs.at, bytesOf(traces.jobs));
    for (size_t first = 0; first < traces.jobs.size(); first += params.jobCount) {
        throwIfCancelled(stop);
        params.jobsAt = arena.traceJobs.at + first * sizeof(TraceJob);
        params.jobCount = 0;
        int64_t largest = 0;
        for (const PackedTraces::Job &job : std::span(traces.jobs).subspan(first)) {
            largest = std::max<int64_t>(largest, job.scratchWords);
            if (4 * largest * (params.jobCount + 1) > arena.traceScratch.bytes)
                break;
            ++params.jobCount;
        }
        ((*queue).*kernel)(params, {divideUp(params.jobCount, limits.blockThreads)});
    }
    queue->read(params.pathsAt, std::as_writable_bytes(std::span(traces.paths)));
}

} // namespace seqtrawl::gpu
