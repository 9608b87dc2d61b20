#include "core/device_bench.h"

#include "core/search/resolve.h"
#include "core/stopwatch.h"
#include "core/windows.h"

#include <algorithm>
#include <future>
#include <random>

namespace seqtrawl {
namespace {

constexpr int kBenchRows = 25;
constexpr int kBenchQueries = 8;

} // namespace

DeviceBench::DeviceBench(const Backend &backend, int device, const Backend &host, int64_t residues,
                         std::stop_token token)
    : backend(backend), device(device), stop(std::move(token)),
      codes(residues), part{0, residues}, text{codes, {&part, 1}} {
    std::mt19937_64 random(1);
    for (uint64_t i = 0, bits = 0; i < codes.size(); ++i, bits >>= 2) {
        bits = i % 32 ? bits : random();
        codes[i] = bits & 3;
    }
    pattern.assign(codes.begin(), codes.begin() + kBenchRows);
    for (int copy = 0; copy < 100; ++copy)
        std::copy(pattern.begin(), pattern.end(), codes.begin() + int64_t(random() % (residues - kBenchRows)));
    queries.assign(kBenchQueries, {&scoring, pattern, 113, 125});
    const std::unique_ptr<Engine> engine = host.open(0, {});
    engine->load(text);
    expected = hitEnds(engine->scan({queries.data(), 1}, stop));
}

std::unique_ptr<Engine> DeviceBench::open(Transfer way) const {
    return backend.open(
        device, {.queries = kBenchQueries, .longestQuery = kBenchRows, .textResidues = part.length(), .transfer = way});
}

std::vector<int64_t> DeviceBench::hitEnds(std::vector<Stretch> flagged) const {
    std::erase_if(flagged, [](const Stretch &stretch) { return stretch.query > 0; });
    for (Stretch &stretch : flagged)
        stretch.range = widened(stretch.range, queries[0].span());
    std::vector<int64_t> ends;
    for (const auto &[query, range] : mergeStretches(std::move(flagged), text.parts)) {
        std::vector<Candidate> found;
        resolve(queries[query], text.codes.subspan(range.begin, range.length()), found, stop);
        for (const Candidate &candidate : found)
            ends.push_back(range.begin + candidate.range.end);
    }
    return ends;
}

void DeviceBench::verify(std::vector<Stretch> flagged) const {
    if (hitEnds(std::move(flagged)) != expected)
        throw Error("its hits differ from those of the CPU");
}

double DeviceBench::cellsPerSecond() {
    const std::unique_ptr<Engine> engine = open(Transfer::Staged);
    engine->load(text);
    std::vector<Stretch> flagged;
    const double seconds = medianSeconds(3, [&] { flagged = engine->scan(queries, stop); });
    verify(std::move(flagged));
    return double(part.length()) * kBenchRows * kBenchQueries / seconds;
}

double DeviceBench::copyBytesPerSecond(Transfer way) {
    const std::unique_ptr<Engine> engine = open(way);
    const double seconds = medianSeconds(3, [&] { engine->load(text); });
    verify(engine->scan({queries.data(), 1}, stop));
    return double(part.length()) / seconds;
}

double DeviceBench::streamBytesPerSecond(Transfer way, int streams) {
    constexpr int kRounds = 3;
    std::vector<std::unique_ptr<Engine>> engines(streams);
    std::generate(engines.begin(), engines.end(), [&] { return open(way); });
    std::vector<std::vector<Stretch>> flagged(streams);
    const auto stream = [&](int index) {
        for (int round = 0; round < kRounds; ++round) {
            engines[index]->load(text);
            flagged[index] = engines[index]->scan({queries.data(), 1}, stop);
        }
    };
    for (const auto &engine : engines)
        engine->load(text); // One at a time, since the first pins the text.
    const double seconds = medianSeconds(3, [&] {
        std::vector<std::future<void>> running(streams);
        for (int index = 0; index < streams; ++index)
            running[index] = std::async(std::launch::async, stream, index);
        for (std::future<void> &done : running)
            done.get();
    });
    for (std::vector<Stretch> &found : flagged)
        verify(std::move(found));
    return double(part.length()) * kRounds * streams / seconds;
}

} // namespace seqtrawl
