#include "chain/batch_mapper.h"

#include "chain/long_gaps.h"

#include <algorithm>
#include <utility>

namespace seqtrawl {

BatchMapper::BatchMapper(const Shared &shared)
    : shared(shared), seeder(shared.genome, shared.index, shared.preset.sketch, shared.seedCap),
      placer(shared.genome, shared.preset, shared.detail) {}

MapStats BatchMapper::map(std::span<MappedRead> reads, const std::stop_token &stop) {
    watch.lap();
    for (MappedRead &read : reads) {
        const std::string &letters = read.read.residues;
        ++stats.reads;
        stats.bases += std::ssize(letters);
        if (letters.empty())
            ++stats.empty;
        else if (letters.find_first_not_of("Nn") == std::string::npos)
            ++stats.onlyN;
        else
            seed(read, stop);
    }
    finishGroup(stop);
    return std::exchange(stats, {});
}

int64_t BatchMapper::bytesFor(int64_t bases, int64_t anchorCount) const {
    // A base has its letter, code and share of a seed. An anchor is sorted, linked, sorted by score and put in a chain.
    const auto seedBytes = int64_t(48 * shared.preset.sketch.density() * double(bases));
    return bases * (shared.detail.alignments ? 12 : 3) + seedBytes + anchorCount * 128;
}

void BatchMapper::seed(MappedRead &read, const std::stop_token &stop) {
    constexpr int64_t kLongestRead = 1'000'000'000; // Its scores fit 32 bits.
    const Record &record = read.read;
    const int64_t bases = std::ssize(record.residues);
    if (bases > kLongestRead)
        throw Error("the read '%1' has over %2 bases; split it", record.name, kLongestRead);
    shared.memory.requireRoom(bytesFor(bases, 0), record.name);

    const Seeder::Tally tally = seeder.chooseSeeds(encode(Alphabet::Dna, record.residues), stop);
    const int64_t bytes = bytesFor(bases, tally.anchors);
    const bool oversized = bytes > shared.memory.workerBytes;
    if (oversized || groupedAnchors + tally.anchors > shared.groupAnchors)
        finishGroup(stop);
    const SpareMemory::Loan loan = oversized ? shared.memory.borrow(bytes, record.name, stop) : nullptr;

    const auto count = size_t(tally.anchors), room = std::max(count, size_t(shared.groupAnchors));
    const std::span place(anchors.room(room) + groupedAnchors, count);
    seeder.placeSeeds(place);
    group.push_back({place, {links.room(room) + groupedAnchors, count}});
    seeded.push_back({&read, tally.repetitiveBases});
    groupedAnchors += tally.anchors;
    if (oversized) {
        seeder.shrink();
        finishGroup(stop);
        anchors = {};
        links = {};
    }
}

void BatchMapper::finishGroup(const std::stop_token &stop) {
    stats.seedingSeconds += watch.lap();
    if (groupedAnchors > 0)
        shared.chain(group, stop);
    stats.chainingSeconds += watch.lap();
    const Preset &preset = shared.preset;
    for (size_t i = 0; i < group.size(); ++i) {
        throwIfCancelled(stop);
        const std::vector<Chain> chains =
            joinChains(traceChains(group[i].anchors, group[i].links, preset.chaining.bandwidth), preset);
        stats.tracingSeconds += watch.lap();
        MappedRead &read = *seeded[i].read;
        read.mappings = placer.place(read.read.residues, chains, seeded[i].repetitiveBases, stop);
        stats.placeless += read.mappings.empty();
        stats.placingSeconds += watch.lap();
    }
    stats.anchors += std::exchange(groupedAnchors, 0);
    group.clear();
    seeded.clear();
}

} // namespace seqtrawl
