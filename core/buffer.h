#pragma once
#include <memory>
#include <span>

namespace seqtrawl {

/// Scratch memory that is reused and never cleared, so that pages which are not needed are never touched.
template <class T>
class Buffer {
public:
    /// At least `count` elements. Growing loses the contents.
    T *room(size_t count) {
        if (count > capacity) {
            elements.reset();
            elements = std::make_unique_for_overwrite<T[]>(count);
            capacity = count;
        }
        return elements.get();
    }
    [[nodiscard]] T *data() const { return elements.get(); }

private:
    std::unique_ptr<T[]> elements;
    size_t capacity = 0;
};

} // namespace seqtrawl
