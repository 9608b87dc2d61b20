#include "chain/seed/seed_index.h"

#include "chain/radix_sort.h"
#include "core/memory.h"
#include "core/pipeline.h"

#include <bit>

namespace seqtrawl {
namespace {

constexpr int64_t kPieceBases = 1 << 16;
constexpr size_t kMostCountedPlaces = 4095;
/// A look-up compares this many entries at once, whatever the size of their bucket.
constexpr size_t kProbedEntries = 8;

/// Cuts 0 to `count` into one run for each of `shares` threads, and calls `work(share, run)` on each.
void shareOut(int64_t count, int shares, const std::function<void(int, Interval)> &work) {
    int next = 0;
    Pipeline(shares, {})
        .run([&](int) { return next < shares ? std::optional(next++) : std::nullopt; },
             [&](int, int share) {
                 work(share, {count * share / shares, count * (share + 1) / shares});
                 return true;
             },
             [](bool) {});
}

/// Calls `take(kmer, place)` for the minimizers of these pieces of the genome, in order.
template <class Take>
void sketchPieces(const Genome &genome, SketchShape shape, Interval pieces, const std::stop_token &stop, Take take) {
    Sketcher sketcher(shape);
    std::vector<Code> codes;
    std::vector<Minimizer> minimizers;
    for (int64_t begin = pieces.begin * kPieceBases; begin < pieces.end * kPieceBases; begin += kPieceBases) {
        throwIfCancelled(stop);
        const int64_t end = std::min(begin + kPieceBases, genome.length());
        const int64_t origin = std::max<int64_t>(begin - Sketcher::kContextBases, 0);
        genome.fetch({origin, std::min(end + Sketcher::kContextBases, genome.length())}, codes);
        minimizers.clear();
        sketcher.sketch(codes, {begin - origin, end - origin}, minimizers);
        for (const Minimizer &minimizer : minimizers)
            take(minimizer.kmer, uint64_t(origin + minimizer.last) << 1 | minimizer.reverse);
    }
}

} // namespace

SeedIndex::SeedIndex(const Genome &genome, SketchShape shape, int threads, const std::stop_token &stop,
                     const std::function<void(int64_t)> &onSized)
    : shape(shape), kmersByPlaces(kMostCountedPlaces + 1) {
    if (genome.length() > int64_t(kPlaceMask / 2))
        throw Error("the references have over %1 bases; split them", kPlaceMask / 2);
    threads = int(std::min<int64_t>(threads, genome.length() / (4 * kPieceBases) + 1));
    distribute(genome, threads, stop, onSized);
    sortShards(threads, stop);
}

int SeedIndex::bucketBitsFor(int64_t minimizers) {
    return std::max(int(std::bit_width(uint64_t(minimizers))) - 2 - kShardBits, 1); // 2 to 4 entries a bucket.
}

int64_t SeedIndex::bytesFor(int64_t minimizers, int threads) {
    const int64_t directoryBytes =
        int64_t(kShards * sizeof(uint32_t)) * ((int64_t(1) << bucketBitsFor(minimizers)) + 1);
    const int64_t entryBytes = minimizers * int64_t(sizeof(Entry));
    return entryBytes + directoryBytes + std::min<int64_t>(threads * (kMiB / 2 + entryBytes / 1024), entryBytes);
}

// Sketching twice, to count and then to fill, takes less time than growing the shards would, and no spare memory.
void SeedIndex::distribute(const Genome &genome, int threads, const std::stop_token &stop,
                           const std::function<void(int64_t)> &onSized) {
    const int64_t pieces = (genome.length() + kPieceBases - 1) / kPieceBases;
    std::vector cursors(threads, std::vector<int64_t>(kShards));
    shareOut(pieces, threads, [&](int share, Interval run) {
        sketchPieces(genome, shape, run, stop, [this, counts = cursors[share].data()](uint64_t kmer, uint64_t) {
            ++counts[keyOf(kmer) >> (64 - kShardBits)];
        });
    });
    int64_t total = 0;
    for (size_t shard = 0; shard < kShards; ++shard) {
        shardStarts.push_back(total);
        for (std::vector<int64_t> &cursor : cursors)
            total += std::exchange(cursor[shard], total);
    }
    shardStarts.push_back(total);

    onSized(bytesFor(total, threads));
    entries.room(total + kProbedEntries);
    std::fill_n(&entries[total], kProbedEntries, 0);
    shareOut(pieces, threads, [&](int share, Interval run) {
        sketchPieces(genome, shape, run, stop, [this, next = cursors[share].data()](uint64_t kmer, uint64_t place) {
            const uint64_t key = keyOf(kmer);
            entries[next[key >> (64 - kShardBits)]++] = key << kShardBits | place;
        });
    });
}

void SeedIndex::sortShards(int threads, const std::stop_token &stop) {
    const int restBits = 2 * shape.k - kShardBits;
    bucketBits = std::min(bucketBitsFor(size()), restBits);
    const size_t slots = (size_t(1) << bucketBits) + 1;
    directories.room(kShards * slots);
    std::vector tallies(threads, kmersByPlaces);
    shareOut(kShards, threads, [&](int share, Interval shards) {
        Buffer<Entry> spare;
        for (int64_t index = shards.begin; index < shards.end; ++index) {
            throwIfCancelled(stop);
            const std::span shard(&entries[shardStarts[index]], &entries[shardStarts[index + 1]]);
            const auto sorted =
                radixSort(shard, spare, restBits, [&](Entry entry) { return entry >> (64 - restBits); });
            if (sorted.data() != shard.data())
                std::copy(sorted.begin(), sorted.end(), shard.begin());

            uint32_t *const directory = &directories[index * slots];
            std::fill_n(directory, slots, 0);
            for (size_t i = 0, first = 0; i < shard.size(); ++i) {
                ++directory[(shard[i] >> (64 - bucketBits)) + 1];
                const bool lastOfKmer = i + 1 == shard.size() || (shard[i] ^ shard[i + 1]) > kPlaceMask;
                tallies[share][std::min(i + 1 - first, kMostCountedPlaces)] += lastOfKmer;
                first = lastOfKmer ? i + 1 : first;
            }
            std::partial_sum(directory, directory + slots, directory);
        }
    });
    for (const std::vector<int64_t> &tally : tallies)
        std::transform(tally.begin(), tally.end(), kmersByPlaces.begin(), kmersByPlaces.begin(), std::plus());
}

int64_t SeedIndex::placesOfAllBut(double fraction) const {
    auto excepted = int64_t(fraction * double(std::reduce(kmersByPlaces.begin(), kmersByPlaces.end())));
    int64_t places = kMostCountedPlaces;
    while (places > 0 && (excepted -= kmersByPlaces[places]) >= 0)
        --places;
    return places;
}

const uint32_t *SeedIndex::bucketOf(uint64_t key) const {
    // Each shard before this one has one slot more than it has buckets.
    return &directories[(key >> (64 - kShardBits - bucketBits)) + (key >> (64 - kShardBits))];
}

void SeedIndex::find(std::span<const Minimizer> minimizers, std::span<const Entry> *places) const {
    for (const Minimizer &minimizer : minimizers)
        __builtin_prefetch(bucketOf(keyOf(minimizer.kmer)));
    for (size_t i = 0; i < minimizers.size(); ++i) {
        const uint64_t key = keyOf(minimizers[i].kmer);
        const uint32_t *const bucket = bucketOf(key);
        places[i] = {&entries[shardStarts[key >> (64 - kShardBits)] + bucket[0]], bucket[1] - bucket[0]};
        __builtin_prefetch(places[i].data());
        __builtin_prefetch(places[i].data() + kProbedEntries - 1);
    }
    for (size_t i = 0; i < minimizers.size(); ++i) {
        const Entry least = keyOf(minimizers[i].kmer) << kShardBits, greatest = least | kPlaceMask;
        const Entry *const bucket = places[i].data();
        const size_t size = places[i].size();
        if (size > kProbedEntries) {
            const Entry *const first = std::lower_bound(bucket, bucket + size, least);
            places[i] = {first, std::upper_bound(first, bucket + size, greatest)};
            continue;
        }
        size_t before = 0, through = 0;
        for (size_t j = 0; j < kProbedEntries; ++j) {
            before += (j < size) & (bucket[j] < least);
            through += (j < size) & (bucket[j] <= greatest);
        }
        places[i] = {bucket + before, bucket + through};
    }
}

} // namespace seqtrawl
