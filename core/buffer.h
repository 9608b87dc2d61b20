#pragma once
#include <memory>
#include <span>

namespace seqtrawl {

template <class T>
[[nodiscard]] std::unique_ptr<T[]> allocateOnHeap(size_t count) {
    return std::make_unique_for_overwrite<T[]>(count);
}

/// Scratch memory that is reused and never cleared, so that pages which are not needed are never touched.
template <class T, auto allocate = allocateOnHeap<T>>
class Buffer {
public:
    /// At least `count` elements. Growing loses the contents.
    T *room(size_t count) {
        if (count > capacity) {
            *this = {};
            elements = allocate(count);
            capacity = count;
        }
        return elements.get();
    }
    [[nodiscard]] T *data() const { return elements.get(); }
    [[nodiscard]] T &operator[](size_t index) const { return elements[index]; }

private:
    decltype(allocate(0)) elements;
    size_t capacity = 0;
};

} // namespace seqtrawl
