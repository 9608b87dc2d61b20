#pragma once
#include <cstdint>
#include <string_view>
#include <vector>

namespace seqtrawl {

/// Names, kept as 64-bit hashes in one array, so that millions cost little. Once in about 10^19 pairs, it takes a new
/// name for one that it holds.
class NameSet {
public:
    [[nodiscard]] static uint64_t hashOf(std::string_view name);

    /// Returns whether it was new.
    bool insert(uint64_t hash);
    [[nodiscard]] bool contains(uint64_t hash) const { return hashes[placeOf(hash)] == hash; }
    void prefetch(uint64_t hash) const { __builtin_prefetch(&hashes[hash & (hashes.size() - 1)]); }
    [[nodiscard]] size_t size() const { return used; }

private:
    [[nodiscard]] size_t placeOf(uint64_t hash) const;

    std::vector<uint64_t> hashes = std::vector<uint64_t>(64); ///< At most half are used, and the others are 0.
    size_t used = 0;
};

} // namespace seqtrawl
