#include "io/name_set.h"

#include <memory>
#include <sys/mman.h>
#include <utility>

namespace seqtrawl {
namespace {

std::vector<uint64_t> freeSlots(size_t count) {
    std::vector<uint64_t> hashes;
    hashes.reserve(count);
    // With small pages, nearly every look-up would miss the TLB. It is only advice, so it may fail.
    constexpr size_t kHugePage = 2 << 20;
    void *start = hashes.data();
    if (size_t bytes = count * sizeof(uint64_t); std::align(kHugePage, kHugePage, start, bytes))
        madvise(start, bytes, MADV_HUGEPAGE);
    hashes.resize(count);
    return hashes;
}

} // namespace

uint64_t NameSet::hashOf(std::string_view name) {
    return std::hash<std::string_view>()(name) | uint64_t(1) << 63;
}

size_t NameSet::placeOf(uint64_t hash) const {
    size_t place = hash & (hashes.size() - 1);
    while (hashes[place] != 0 && hashes[place] != hash)
        place = (place + 1) & (hashes.size() - 1);
    return place;
}

bool NameSet::insert(uint64_t hash) {
    if (std::exchange(hashes[placeOf(hash)], hash) == hash)
        return false;
    if (++used > hashes.size() / 2) {
        // In large steps while it is small, since moving the hashes costs as much as adding them.
        const size_t growth = hashes.size() < (1 << 20) ? 8 : 2;
        for (const uint64_t held : std::exchange(hashes, freeSlots(hashes.size() * growth))) {
            if (held != 0)
                hashes[placeOf(held)] = held;
        }
    }
    return true;
}

} // namespace seqtrawl
