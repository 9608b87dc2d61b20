#pragma once
#include "core/buffer.h"
#include "core/memory.h"

#include <sys/mman.h>

#include <cstdlib>

namespace seqtrawl {

struct FreeAligned {
    void operator()(void *memory) const { std::free(memory); }
};

template <class T>
[[nodiscard]] std::unique_ptr<T[], FreeAligned> allocateOnLargePages(size_t count) {
    const size_t bytes = count * sizeof(T), page = bytes < 4 * kMiB ? 64 : 2 * kMiB;
    void *const memory = std::aligned_alloc(page, (bytes + page) / page * page);
    if (!memory)
        throw std::bad_alloc();
    if (page > 64)
        madvise(memory, bytes / page * page, MADV_HUGEPAGE);
    return std::unique_ptr<T[], FreeAligned>(static_cast<T *>(memory));
}

/// For memory that is used all over. Large pages save most of its page faults and TLB misses.
template <class T>
using LargePageBuffer = Buffer<T, allocateOnLargePages<T>>;

} // namespace seqtrawl
