// The chaining stage alone, from anchors in RAM to links in RAM, on all cores and then with CUDA:
//     chain_bench PRESET REFERENCE READS [STREAMS,MICRO-BATCH,BATCH,SHORT,MIDDLE...]
#include "chain/dp/chain_tally.h"
#include "chain/dp/gpu/gpu_chainer.h"
#include "chain/preset.h"
#include "chain/seed/seeder.h"
#include "core/machine.h"
#include "core/pipeline.h"
#include "io/targets.h"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <sstream>
#include <thread>

using namespace seqtrawl;

namespace {

struct SeededRead {
    std::vector<Anchor> anchors;
    std::vector<Link> links;
};

std::vector<SeededRead> seedReads(const Preset &preset, const char *referencePath, const char *readsPath) {
    const MessageSink warn = [](const Message &) {};
    const Genome genome(*openReadFiles({referencePath}, warn), [](int64_t) {});
    const SeedIndex index(genome, preset.sketch, usableCores(), {}, [](int64_t) {});
    const int64_t cap = std::clamp(index.placesOfAllBut(2e-4) + 1, preset.seedCap.begin, preset.seedCap.end);
    const auto source = openReadFiles({readsPath}, warn);
    std::vector<SeededRead> reads;
    Pipeline(usableCores(), {})
        .run([&](int) { return source->nextWholeRecord(); },
             [&](int, const Record &record) {
                 Seeder seeder(genome, index, preset.sketch, cap);
                 const int64_t count = seeder.chooseSeeds(encode(Alphabet::Dna, record.residues), {}).anchors;
                 SeededRead read{std::vector<Anchor>(count), std::vector<Link>(count)};
                 seeder.placeSeeds(read.anchors);
                 return read;
             },
             [&](SeededRead read) { reads.push_back(std::move(read)); });
    return reads;
}

/// The median of five runs.
double timeChainer(Chainer &chainer, std::vector<SeededRead> &reads, const ChainScoring &scoring) {
    std::vector<std::vector<ReadAnchors>> calls(1);
    for (int64_t anchors = 0; SeededRead & read : reads) {
        if ((anchors += std::ssize(read.anchors)) > chainer.preferredAnchors()) {
            calls.emplace_back();
            anchors = std::ssize(read.anchors);
        }
        std::ranges::fill(read.links, Link{});
        calls.back().push_back({read.anchors, read.links});
    }
    chainer.chain({}, scoring, {}); // Starts the device, and throws here if there is none.
    std::array<double, 5> seconds{};
    for (double &taken : seconds)
        taken = secondsOf([&] {
            std::atomic<size_t> next = 0;
            std::vector<std::jthread> threads(usableCores());
            for (std::jthread &thread : threads)
                thread = std::jthread([&] {
                    for (size_t call = next++; call < calls.size(); call = next++)
                        chainer.chain(calls[call], scoring, {});
                });
        });
    std::ranges::sort(seconds);
    return seconds[2];
}

uint64_t digestOf(const std::vector<SeededRead> &reads) {
    uint64_t digest = 0;
    for (const SeededRead &read : reads)
        for (const Link link : read.links)
            digest = digest * 0x9e3779b97f4a7c15 + (uint64_t(link.score) << 32 | uint32_t(link.stepsBack));
    return digest;
}

GpuChainConfig parseConfig(const std::string &text) {
    GpuChainConfig config;
    std::istringstream fields(text);
    std::string field;
    for (auto *size : {&config.streams, &config.microBatchAnchors, &config.batchAnchors, &config.shortSegmentAnchors,
                       &config.middleSegmentAnchors})
        if (std::getline(fields, field, ',') && !field.empty())
            *size = std::stoll(field);
    return config;
}

} // namespace

int main(int count, char **words) try {
    if (count < 4)
        throw Error("usage: chain_bench PRESET REFERENCE READS [STREAMS,MICRO-BATCH,BATCH,SHORT,MIDDLE...]");
    const Preset &preset = presetNamed(words[1]);
    std::vector<SeededRead> reads = seedReads(preset, words[2], words[3]);
    const auto cpu = makeCpuChainer();
    const double cpuSeconds = timeChainer(*cpu, reads, preset.chaining);
    const uint64_t digest = digestOf(reads);
    fmt::print(
        "{} reads, {} anchors, {} threads\n| Chaining | s | Times as fast |\n|---|--:|--:|\n| cpu | {:.3f} | 1 |\n",
        reads.size(), cpu->statistics().anchors / 5, usableCores(), cpuSeconds);

    std::vector<std::string> configs{""};
    configs.insert(configs.end(), words + 4, words + count);
    for (const std::string &config : configs) {
        const GpuChainSizes sizes = chooseSizes(parseConfig(config), usableCores(), {INT64_MAX, INT64_MAX});
        const double seconds =
            timeChainer(*makeGpuChainer(openCudaChainStream, {0}, sizes, false), reads, preset.chaining);
        fmt::print("| cuda {} | {:.3f} | {:.2f} |\n", config, seconds, cpuSeconds / seconds);
        if (digestOf(reads) != digest)
            throw Error("the links differ from the CPU's");
    }
} catch (const std::exception &error) {
    fmt::print(stderr, "chain_bench: {}\n", error.what());
    return 1;
}
