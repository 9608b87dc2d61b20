#pragma once
#include "core/memory.h"

#include <sys/mman.h>

#include <cstdlib>
#include <memory>

namespace seqtrawl {

/// A Buffer that is used all over. Large pages save most of its page faults and TLB misses.
template <class T>
class LargePageBuffer {
public:
    /// At least `count` elements. Growing loses the contents.
    T *room(size_t count) {
        if (count > capacity) {
            *this = {};
            const size_t bytes = count * sizeof(T), page = bytes < 4 * kMiB ? 64 : 2 * kMiB;
            elements.reset(static_cast<T *>(std::aligned_alloc(page, (bytes + page) / page * page)));
            if (!elements)
                throw std::bad_alloc();
            if (page > 64)
                madvise(elements.get(), bytes / page * page, MADV_HUGEPAGE);
            capacity = count;
        }
        return elements.get();
    }
    [[nodiscard]] T &operator[](size_t index) const { return elements[index]; }

private:
    struct Free {
        void operator()(void *memory) const { std::free(memory); }
    };

    std::unique_ptr<T[], Free> elements;
    size_t capacity = 0;
};

} // namespace seqtrawl
