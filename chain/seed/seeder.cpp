#include "chain/seed/seeder.h"

#include "chain/radix_sort.h"
#include "core/error.h"

#include <bit>

namespace seqtrawl {

Seeder::Tally Seeder::chooseSeeds(std::span<const Code> read, const std::stop_token &stop) {
    lookUp(read, stop);
    dropRepeatsOfRead();
    const auto isKept = [](const Seed &seed) { return seed.kept; };
    for (auto begin = seeds.begin(); (begin = std::find_if_not(begin, seeds.end(), isKept)) != seeds.end();) {
        const auto end = std::find_if(begin, seeds.end(), isKept);
        keepRarest({begin, end},
                   (end == seeds.end() ? readBases : end->last) - (begin == seeds.begin() ? 0 : begin[-1].last));
        begin = end;
    }

    Tally tally;
    int32_t covered = -1;
    for (const Seed &seed : seeds) {
        if (seed.kept)
            tally.anchors += std::ssize(seed.places);
        else
            tally.repetitiveBases += std::min<int32_t>(seed.span, seed.last - std::exchange(covered, seed.last));
    }
    return tally;
}

void Seeder::lookUp(std::span<const Code> read, const std::stop_token &stop) {
    constexpr int64_t kPieceBases = 1 << 14;
    readBases = std::ssize(read);
    readMinimizers = 0;
    seeds.clear();
    std::array<std::span<const SeedIndex::Entry>, 64> places;
    for (int64_t begin = 0; begin < readBases; begin += kPieceBases) {
        throwIfCancelled(stop);
        minimizers.clear();
        sketcher.sketch(read, {begin, std::min(begin + kPieceBases, readBases)}, minimizers);
        readMinimizers += std::ssize(minimizers);
        size_t size = seeds.size();
        seeds.resize(size + minimizers.size());
        for (size_t first = 0; first < minimizers.size(); first += places.size()) {
            const std::span group(&minimizers[first], std::min(places.size(), minimizers.size() - first));
            index.find(group, places.data());
            for (size_t i = 0; i < group.size(); ++i) {
                seeds[size] = {places[i], group[i].last, group[i].span, group[i].reverse, std::ssize(places[i]) <= cap};
                size += !places[i].empty();
            }
        }
        seeds.resize(size);
    }
}

// A seed of a microsatellite may be rare in the genome and yet give anchors without end, by coming often in the read.
void Seeder::dropRepeatsOfRead() {
    const int64_t most = std::max(cap, readMinimizers / 100);
    std::array<uint32_t, 1024> counts{}; // Seeds share counters, so these only tell the suspects.
    const auto countOf = [&](const Seed &seed) -> uint32_t & {
        return counts[uintptr_t(seed.places.data()) * 0x9e3779b97f4a7c15 >> 54];
    };
    for (const Seed &seed : seeds)
        ++countOf(seed);
    std::vector<Seed *> suspects;
    for (Seed &seed : seeds) {
        if (countOf(seed) > most)
            suspects.push_back(&seed);
    }
    const auto byKmer = [](const Seed *a, const Seed *b) { return a->places.data() < b->places.data(); };
    std::sort(suspects.begin(), suspects.end(), byKmer);
    for (auto begin = suspects.begin(), end = begin; begin != suspects.end(); begin = end) {
        end = std::upper_bound(begin, suspects.end(), *begin, byKmer);
        if (end - begin > most)
            std::for_each(begin, end, [](Seed *seed) { seed->kept = false, seed->fillsRead = true; });
    }
}

// A long stretch of repetitive seeds keeps a few, so that a chain can cross it or lie within it.
void Seeder::keepRarest(std::span<Seed> streak, int64_t bases) {
    constexpr int64_t kBasesPerSeed = 500, kMostSeeds = 128, kMostPlaces = 4095;
    const auto wanted = size_t(std::min((bases + kBasesPerSeed / 2) / kBasesPerSeed, kMostSeeds));
    if (wanted == 0)
        return;
    std::vector<std::pair<size_t, Seed *>> byPlaces;
    for (Seed &seed : streak) {
        if (!seed.fillsRead && std::ssize(seed.places) <= kMostPlaces)
            byPlaces.emplace_back(seed.places.size(), &seed);
    }
    const auto end = byPlaces.begin() + int64_t(std::min(wanted, byPlaces.size()));
    std::nth_element(byPlaces.begin(), end, byPlaces.end());
    std::for_each(byPlaces.begin(), end, [](const auto &rare) { rare.second->kept = true; });
}

void Seeder::placeSeeds(std::span<Anchor> anchors) {
    const auto length = uint64_t(genome.length());
    Match *next = matches.room(anchors.size());
    for (size_t i = 0; i < seeds.size(); ++i) {
        __builtin_prefetch(seeds[std::min(i + 16, seeds.size() - 1)].places.data());
        const Seed &seed = seeds[i];
        if (!seed.kept)
            continue;
        const std::array readPositions{seed.last, int32_t(readBases - (seed.last + 1 - seed.span) - 1)};
        for (const SeedIndex::Entry entry : seed.places) {
            const uint64_t place = SeedIndex::placeOf(entry), reverse = (place & 1) ^ seed.reverse;
            *next++ = {(place >> 1) + reverse * length, readPositions[reverse], seed.span};
        }
    }
    const auto sorted = radixSort(std::span(matches.data(), next), spare, int(std::bit_width(2 * length)),
                                  [](const Match &match) { return match.place; });

    // Each strand's matches now go record by record. Anchors go by record first, so the two lists are merged.
    const auto middle = std::partition_point(sorted.begin(), sorted.end(), [&](auto &m) { return m.place < length; });
    std::array<std::span<Match>, 2> strands{{{sorted.begin(), middle}, {middle, sorted.end()}}};
    const auto firstPosition = [&](uint32_t reverse) {
        return int64_t(strands[reverse].empty() ? length : strands[reverse].front().place - reverse * length);
    };
    for (auto anchor = anchors.begin(); anchor != anchors.end();) {
        const size_t record = genome.recordAt(std::min(firstPosition(0), firstPosition(1)));
        const Interval place = genome.placeOf(record);
        for (const uint32_t reverse : {0, 1}) {
            for (auto &left = strands[reverse]; firstPosition(reverse) < place.end; left = left.subspan(1))
                *anchor++ = {uint32_t(firstPosition(reverse) - place.begin), uint32_t(2 * record + reverse),
                             left.front().readPosition, left.front().span};
        }
    }
}

void Seeder::shrink() {
    seeds = std::vector<Seed>();
    matches = {};
    spare = {};
}

} // namespace seqtrawl
