#include "core/assign/verdict_cache.h"

#include "core/assign/settings.h"
#include "core/error.h"

#include <algorithm>
#include <deque>
#include <unordered_map>

namespace seqtrawl {

struct VerdictCache::Generation {
    struct Entry {
        Entry(size_t owner, std::pmr::memory_resource *pool) : owner(owner), verdict(pool) {}

        size_t owner;
        ReadVerdict verdict;
    };
    using Map = std::pmr::unordered_map<std::pmr::string, Entry>;
    /// With the map's node and buckets.
    static constexpr int64_t kEntryBytes = sizeof(Map::value_type) + 40;

    std::pmr::monotonic_buffer_resource mapPool;
    Map &byCodes = *std::pmr::polymorphic_allocator<>(&mapPool).new_object<Map>(); ///< It goes with the pools.
    // For each claim.
    std::deque<std::pmr::monotonic_buffer_resource> pools;
    std::vector<bool> done;
    int64_t bytes = 0;
};

VerdictCache::Claim VerdictCache::claim(std::span<const MappedRead> reads) {
    Claim claim;
    claim.verdicts.reserve(reads.size());
    std::pmr::string key;
    const std::lock_guard lock(mutex);
    if (!current || current->bytes > budgetBytes)
        current = std::make_shared<Generation>();
    claim.generation = current;
    const size_t self = current->done.size();
    current->done.push_back(false);
    auto *const pool = &current->pools.emplace_back();
    claim.owners.push_back(self);
    current->bytes += sizeof *pool;
    for (const MappedRead &read : reads) {
        key.resize(read.read.residues.size());
        encodeBases(read.read.residues, kOtherInRead, reinterpret_cast<Code *>(key.data()));
        const auto [place, isNew] = current->byCodes.try_emplace(key, self, pool);
        auto &[codes, entry] = *place;
        claim.verdicts.push_back(&entry.verdict);
        if (isNew) {
            claim.fresh.push_back({{reinterpret_cast<const Code *>(codes.data()), codes.size()}, &entry.verdict});
            current->bytes += Generation::kEntryBytes + std::ssize(codes);
        } else if (!current->done[entry.owner] && !std::count(claim.owners.begin(), claim.owners.end(), entry.owner)) {
            claim.owners.push_back(entry.owner);
        }
    }
    return claim;
}

/// Every batch does its own part before it waits, so none waits for ever.
void VerdictCache::settle(const Claim &claim, int64_t bytes, const std::stop_token &stop) {
    std::unique_lock lock(mutex);
    std::vector<bool> &done = claim.generation->done;
    done[claim.owners.front()] = true;
    claim.generation->bytes += bytes;
    settled.notify_all();
    settled.wait(lock, stop, [&] {
        return std::all_of(claim.owners.begin(), claim.owners.end(), [&](size_t owner) { return bool(done[owner]); });
    });
    throwIfCancelled(stop);
}

} // namespace seqtrawl
