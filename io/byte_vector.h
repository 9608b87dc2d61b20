#pragma once
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace seqtrawl {

/// Sixteen bytes need no instructions beyond any 64-bit processor's baseline, and so no dispatch at run time.
using ByteVector = uint8_t __attribute__((vector_size(16)));
constexpr size_t kVectorBytes = sizeof(ByteVector);

[[nodiscard]] inline ByteVector loadBytes(const char *from) {
    ByteVector bytes;
    std::memcpy(&bytes, from, kVectorBytes);
    return bytes;
}

/// The outcome of comparing ByteVectors.
class ByteMask {
public:
    explicit ByteMask(const auto &comparison) {
#ifdef __SSE2__
        bits = unsigned(_mm_movemask_epi8(__m128i(comparison)));
#else
        for (size_t i = 0; i < kVectorBytes; ++i)
            bits |= unsigned(comparison[i] & 1) << i;
#endif
    }

    /// How many of the first bytes it holds for.
    [[nodiscard]] size_t leading() const {
        return size_t(std::countr_one(bits));
    }
    [[nodiscard]] bool all() const {
        return bits == (1U << kVectorBytes) - 1;
    }

private:
    unsigned bits = 0;
};

/// The length of the run of bytes from `least` to `greatest` that `text` starts with.
[[nodiscard]] inline size_t countBetween(std::string_view text, uint8_t least, uint8_t greatest) {
    const auto span = uint8_t(greatest - least);
    size_t count = 0;
    for (; count + kVectorBytes <= text.size(); count += kVectorBytes) {
        if (const ByteMask inside(ByteVector(loadBytes(&text[count]) - least) <= span); !inside.all())
            return count + inside.leading();
    }
    while (count < text.size() && uint8_t(text[count] - least) <= span)
        ++count;
    return count;
}

} // namespace seqtrawl
