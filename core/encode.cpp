#include "core/alphabet.h"
#include "core/simd.h"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/encode.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace seqtrawl::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// The low five bits tell the letters apart, whatever their case. `byLowBits` has `unknown` where they name none.
void encodeLetters(std::string_view letters, const Code *byLowBits, Code unknown, Code star, Code *codes) {
    const auto *const bytes = reinterpret_cast<const uint8_t *>(letters.data());
    size_t i = 0;
#if HWY_TARGET != HWY_SCALAR
    const hn::ScalableTag<uint8_t> d;
    const auto low = hn::LoadDup128(d, byLowBits), high = hn::LoadDup128(d, byLowBits + 16);
    for (; i + hn::Lanes(d) <= letters.size(); i += hn::Lanes(d)) {
        const auto byte = hn::LoadU(d, bytes + i), index = hn::And(byte, hn::Set(d, 15));
        const auto code = hn::IfThenElse(hn::TestBit(byte, hn::Set(d, 16)), hn::TableLookupBytes(high, index),
                                         hn::TableLookupBytes(low, index));
        const auto other = hn::IfThenElse(hn::Eq(byte, hn::Set(d, '*')), hn::Set(d, star), hn::Set(d, unknown));
        hn::StoreU(hn::IfThenElse(hn::Eq(hn::And(byte, hn::Set(d, 0xc0)), hn::Set(d, 0x40)), code, other), d,
                   codes + i);
    }
#endif
    for (; i < letters.size(); ++i)
        codes[i] = (bytes[i] & 0xc0) == 0x40 ? byLowBits[bytes[i] & 31] : bytes[i] == '*' ? star : unknown;
}

} // namespace seqtrawl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace seqtrawl {
namespace {

struct Encoding {
    explicit Encoding(Alphabet alphabet) : unknown(codeOf(alphabet, 'X')) {
        const auto orUnknown = [&](char letter) {
            return codeOf(alphabet, letter) == kNoCode ? unknown : codeOf(alphabet, letter);
        };
        for (size_t bits = 0; bits < byLowBits.size(); ++bits)
            byLowBits[bits] = orUnknown(char(0x40 + bits));
        star = orUnknown('*');
    }

    std::array<Code, 32> byLowBits{};
    Code unknown;
    Code star;
};

} // namespace

void encode(Alphabet alphabet, std::string_view letters, Code *codes) {
    static const std::array encodings{Encoding(Alphabet::Dna), Encoding(Alphabet::Protein)};
    static auto *const kernel = SEQTRAWL_SIMD_VERSION(simdTargets().front(), encodeLetters);
    const Encoding &encoding = encodings[size_t(alphabet)];
    kernel(letters, encoding.byLowBits.data(), encoding.unknown, encoding.star, codes);
}

} // namespace seqtrawl
#endif
