#include "io/duplicate_names.h"

#include "io/text.h"

#include <array>
#include <memory>
#include <sys/mman.h>
#include <utility>

namespace seqtrawl {
namespace {

constexpr size_t kMaxNameSlots = 1 << 22;
constexpr size_t kNamesInBatch = 128;
constexpr int64_t kDuplicatesShown = 3;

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

uint64_t &DuplicateNames::slotOf(uint64_t hash) {
    size_t index = hash & (hashes.size() - 1);
    while (hashes[index] != 0 && hashes[index] != hash)
        index = (index + 1) & (hashes.size() - 1);
    return hashes[index];
}

void DuplicateNames::add(const std::string &name, const std::string &file) {
    if (pendingEnds.size() == kNamesInBatch || pendingFile != &file)
        settlePending();
    pendingFile = &file;
    pendingEnds.push_back(pendingText.append(name).size());
}

void DuplicateNames::settlePending() {
    const auto nameAt = [this](size_t i) {
        const size_t begin = i == 0 ? 0 : pendingEnds[i - 1];
        return std::string_view(pendingText.data() + begin, pendingEnds[i] - begin);
    };
    std::array<uint64_t, kNamesInBatch> hashes{};
    for (size_t i = 0; i < pendingEnds.size(); ++i) {
        hashes[i] = std::hash<std::string_view>()(nameAt(i)) | uint64_t(1) << 63; // 0 marks a free slot.
        __builtin_prefetch(&hashes[hashes[i] & (hashes.size() - 1)]);
    }
    for (size_t i = 0; i < pendingEnds.size(); ++i)
        settle(hashes[i], nameAt(i));
    pendingText.clear();
    pendingEnds.clear();
}

void DuplicateNames::settle(uint64_t hash, std::string_view name) {
    if (uint64_t &slot = slotOf(hash); slot == hash) {
        if (++repeats <= kDuplicatesShown && warn)
            warn(Message("%1: the name '%2' is used by an earlier record too; rename one to tell them apart",
                         *pendingFile, excerpt(name)));
    } else if (used < kMaxNameSlots / 2) {
        slot = hash;
        ++used;
    }
    if (used > hashes.size() / 2) { // In large steps, since moving the hashes costs as much as adding them.
        for (const uint64_t held : std::exchange(hashes, freeSlots(std::min(hashes.size() * 8, kMaxNameSlots)))) {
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
