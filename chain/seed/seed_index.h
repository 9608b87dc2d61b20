#pragma once
#include "chain/large_pages.h"
#include "chain/seed/genome.h"
#include "chain/seed/sketch.h"

#include <stop_token>

namespace seqtrawl {

/// Where each minimizer of a genome lies.
///
/// A k-mer is scrambled, one to one, into a key. The key's first 12 bits pick a shard, and the rest lead an entry:
///     [ rest of the key: 26 bits | last base in the genome's text: 37 bits | reverse: 1 bit ]
/// A shard's entries are sorted, and its directory says where each value of their first bits begins.
class SeedIndex {
public:
    using Entry = uint64_t;

    /// `onSized` is told the bytes that the index will take, before it takes them, and may throw.
    SeedIndex(const Genome &genome, SketchShape shape, int threads, const std::stop_token &stop,
              const std::function<void(int64_t)> &onSized);

    /// About what the index of so many minimizers takes, also while it is built.
    [[nodiscard]] static int64_t bytesFor(int64_t minimizers, int threads);
    /// The position of an entry's last base, times two, plus one if its k-mer is the reverse complement.
    [[nodiscard]] static uint64_t placeOf(Entry entry) { return entry & kPlaceMask; }

    [[nodiscard]] int64_t size() const { return shardStarts.back(); }
    /// The most places that any k-mer has, but for the most frequent `fraction` of the distinct ones; at most 4,095.
    [[nodiscard]] int64_t placesOfAllBut(double fraction) const;
    /// Sets places[i] to the entries of minimizers[i]. Many are looked up together, to overlap their cache misses.
    void find(std::span<const Minimizer> minimizers, std::span<const Entry> *places) const;

private:
    static constexpr int kShardBits = 12, kPlaceBits = 38;
    static constexpr size_t kShards = 1 << kShardBits;
    static constexpr uint64_t kPlaceMask = (uint64_t(1) << kPlaceBits) - 1;

    [[nodiscard]] static int bucketBitsFor(int64_t minimizers);
    [[nodiscard]] uint64_t keyOf(uint64_t kmer) const { return kmer * 0x9e3779b97f4a7c15 << (64 - 2 * shape.k); }
    [[nodiscard]] const uint32_t *bucketOf(uint64_t key) const;
    void distribute(const Genome &genome, int threads, const std::stop_token &stop,
                    const std::function<void(int64_t)> &onSized);
    void sortShards(int threads, const std::stop_token &stop);

    SketchShape shape;
    int bucketBits = 1;
    std::vector<int64_t> shardStarts;
    LargePageBuffer<Entry> entries;
    LargePageBuffer<uint32_t> directories;
    std::vector<int64_t> kmersByPlaces;
};

} // namespace seqtrawl
