#include "chain/seed/sketch.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "chain/seed/sketch.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace seqtrawl::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Writes the letters of `range`, where each starts, and where the last ends. Returns how many there are.
size_t readLetters(const Code *codes, Interval range, bool compressed, Code *letters, int32_t *starts) {
    size_t count = 0;
    if (compressed) {
        Code previous = kNoCode;
        for (auto i = int32_t(range.begin); i < range.end; ++i) {
            const Code code = codes[i];
            letters[count] = code;
            starts[count] = i;
            count += code != std::exchange(previous, code);
        }
    } else {
        count = std::copy(codes + range.begin, codes + range.end, letters) - letters;
        std::iota(starts, starts + count, int32_t(range.begin));
    }
    starts[count] = int32_t(range.end);
    return count;
}

/// Gives each letter the k-mer that ends in it, with its strand as lowest bit, and that k-mer's rank.
void rankKmers(std::span<const Code> letters, int k, uint64_t *kmers, uint32_t *ranks) {
    const uint64_t mask = (uint64_t(1) << 2 * k) - 1;
    uint64_t forward = 0, reverse = 0;
    size_t firstWhole = k - 1;
    for (size_t i = 0; i < letters.size(); ++i) {
        const uint64_t base = letters[i] & 3;
        if (HWY_UNLIKELY(letters[i] > 3))
            firstWhole = i + k;
        forward = (forward << 2 | base) & mask;
        reverse = reverse >> 2 | (base ^ 3) << (2 * k - 2);
        kmers[i] = std::min(2 * forward, 2 * reverse + 1);
        const uint64_t mixed = ((kmers[i] >> 1) ^ 0x2d3b9a1c65) * 0xd6e8feb86659fd93;
        ranks[i] = i < firstWhole ? UINT32_MAX : uint32_t(mixed >> 33);
    }
}

/// Makes values[i] the least, or the greatest, of values[i] to values[i + window - 1], by doubling the width.
template <bool kLeast>
void slide(uint32_t *values, size_t count, int window) {
    const hn::ScalableTag<uint32_t> d;
    for (int width = 1; width < window; width *= 2) {
        const int step = std::min(width, window - width);
        for (size_t i = 0; i < count; i += hn::Lanes(d)) {
            const auto here = hn::LoadU(d, values + i), ahead = hn::LoadU(d, values + i + step);
            hn::StoreU(kLeast ? hn::Min(here, ahead) : hn::Max(here, ahead), d, values + i);
        }
    }
}

/// A k-mer is the least of some window just if it equals the greatest of the minima of the windows that hold it.
/// `bounds` is scratch, and all arrays have room to spare. Returns how many indexes were written to `chosen`.
size_t chooseMinima(const uint32_t *ranks, size_t count, int window, uint32_t *bounds, uint32_t *chosen) {
    std::fill_n(std::copy_n(ranks, count, std::fill_n(bounds, window - 1, UINT32_MAX)), window, UINT32_MAX);
    slide<true>(bounds, count + window, window);
    slide<false>(bounds, count + window, window);
    const hn::ScalableTag<uint32_t> d;
    size_t found = 0;
    for (size_t first = 0; first < count; first += 64) {
        uint64_t least = 0;
        for (size_t i = 0; i < 64; i += hn::Lanes(d)) {
            const auto rank = hn::LoadU(d, ranks + first + i);
            const auto whole = hn::Ne(rank, hn::Set(d, UINT32_MAX));
            uint8_t bits[8] = {};
            hn::StoreMaskBits(d, hn::And(hn::Eq(rank, hn::LoadU(d, bounds + first + i)), whole), bits);
            least |= uint64_t(bits[0] | bits[1] << 8) << i;
        }
        for (least &= UINT64_MAX >> (64 - std::min<size_t>(count - first, 64)); least; least &= least - 1)
            chosen[found++] = uint32_t(first + std::countr_zero(least));
    }
    return found;
}

} // namespace seqtrawl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace seqtrawl {

void Sketcher::sketch(std::span<const Code> codes, Interval range, std::vector<Minimizer> &found) {
    constexpr int64_t kBlockBases = 2048; // Its arrays stay near the first-level cache.
    const size_t room = kBlockBases + 2 * kContextBases + 4 * shape.window + 64;
    letters.resize(room), starts.resize(room), kmers.resize(room);
    ranks.resize(room), bounds.resize(room), chosen.resize(room);
    for (int64_t begin = range.begin; begin < range.end; begin += kBlockBases)
        sketchBlock(codes, {begin, std::min(begin + kBlockBases, range.end)}, found);
}

Interval Sketcher::withContext(std::span<const Code> codes, Interval block) const {
    const auto walk = [&](int64_t position, int step, int64_t limit) {
        for (int passed = 0; passed <= shape.k + shape.window && position != limit; position += step)
            passed += !shape.compressed || codes[position] != codes[position + step];
        return position;
    };
    return {walk(block.begin, -1, std::max<int64_t>(block.begin - kContextBases, 0)),
            walk(block.end - 1, 1, std::min<int64_t>(block.end + kContextBases, std::ssize(codes)) - 1) + 1};
}

void Sketcher::sketchBlock(std::span<const Code> codes, Interval block, std::vector<Minimizer> &found) {
    const size_t count = SEQTRAWL_SIMD_VERSION(simd, readLetters)(codes.data(), withContext(codes, block),
                                                                  shape.compressed, letters.data(), starts.data());
    SEQTRAWL_SIMD_VERSION(simd, rankKmers)({letters.data(), count}, shape.k, kmers.data(), ranks.data());
    const size_t minima =
        SEQTRAWL_SIMD_VERSION(simd, chooseMinima)(ranks.data(), count, shape.window, bounds.data(), chosen.data());
    size_t size = found.size();
    found.resize(size + minima);
    for (const uint32_t i : std::span(chosen.data(), minima)) {
        const int32_t last = starts[i + 1] - 1, span = last + 1 - starts[i + 1 - shape.k];
        found[size] = {kmers[i] >> 1, last, uint8_t(span), bool(kmers[i] & 1)};
        size += block.contains(last) && span <= UINT8_MAX;
    }
    found.resize(size);
}

} // namespace seqtrawl
#endif
