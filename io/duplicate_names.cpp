#include "io/duplicate_names.h"

#include "io/text.h"

#include <utility>

namespace seqtrawl {
namespace {

constexpr size_t kMaxNameSlots = 1 << 22;
constexpr int64_t kDuplicatesShown = 3;

} // namespace

uint64_t &DuplicateNames::slotOf(uint64_t hash) {
    size_t index = hash & (slots.size() - 1);
    while (slots[index] != 0 && slots[index] != hash)
        index = (index + 1) & (slots.size() - 1);
    return slots[index];
}

void DuplicateNames::add(const std::string &name, const std::string &file) {
    settlePending();
    pendingHash = std::hash<std::string>()(name) | uint64_t(1) << 63; // 0 marks a free slot.
    pendingName = name;
    pendingFile = &file;
    __builtin_prefetch(&slots[pendingHash & (slots.size() - 1)]);
}

void DuplicateNames::settlePending() {
    const uint64_t hash = std::exchange(pendingHash, 0);
    if (hash == 0)
        return;
    if (uint64_t &slot = slotOf(hash); slot == hash) {
        if (++repeats <= kDuplicatesShown && warn)
            warn(Message("%1: the name '%2' is used by an earlier record too; rename one to tell them apart",
                         *pendingFile, excerpt(pendingName)));
    } else if (used < kMaxNameSlots / 2) {
        slot = hash;
        ++used;
    }
    if (used > slots.size() / 2) {
        for (const uint64_t held : std::exchange(slots, std::vector<uint64_t>(slots.size() * 2))) {
            if (held != 0)
                slotOf(held) = held;
        }
    }
}

void DuplicateNames::finish() {
    settlePending();
    if (const int64_t count = std::exchange(repeats, 0); count > kDuplicatesShown && warn)
        warn(Message("%1 records in all repeat an earlier name", count));
}

} // namespace seqtrawl
