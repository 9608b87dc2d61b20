// Included once for each instruction set, so it has Highway's guard.
#if defined(SEQTRAWL_LANE_CODES_H) == defined(HWY_TARGET_TOGGLE)
#ifdef SEQTRAWL_LANE_CODES_H
#undef SEQTRAWL_LANE_CODES_H
#else
#define SEQTRAWL_LANE_CODES_H
#endif

#include "core/backend.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace seqtrawl::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr int kBlockColumns = 16;

/// A block of columns of some windows, so that each column is one vector.
template <int Lanes>
struct LaneCodes {
    static constexpr int kByteLanes = std::max(Lanes, 16);
    alignas(64) Code codes[kBlockColumns][kByteLanes];

    [[nodiscard]] const Code *column(int k) const { return codes[k]; }
};

/// Flags a block of a window's columns. False if the window had ended before it.
inline bool flagBlock(std::vector<Stretch> &flagged, int32_t query, Interval window, int64_t j) {
    if (j < window.length())
        flagged.push_back({query, {window.begin + j, std::min(window.begin + j + kBlockColumns, window.end)}});
    return j < window.length();
}

/// Reads windows side by side. A window that has ended reads on.
template <int Lanes>
class LaneReader {
    static constexpr int kByteLanes = LaneCodes<Lanes>::kByteLanes;

public:
    /// With fewer windows than lanes, the last is repeated.
    LaneReader(std::span<const Code> text, std::span<const Interval> windows) : text(text) {
        for (int lane = 0; lane < kByteLanes; ++lane) {
            begins[lane] = windows[std::min<size_t>(lane, windows.size() - 1)].begin;
            lastBegin = std::max(lastBegin, begins[lane]);
        }
    }

    /// Takes the block of columns from `j` on.
    void gather(int64_t j, LaneCodes<Lanes> &block) const {
#if HWY_TARGET != HWY_SCALAR
        if (lastBegin + j + kBlockColumns <= std::ssize(text)) {
            for (int lane = 0; lane < kByteLanes; lane += 16)
                transpose(lane, j, block);
            return;
        }
#endif
        for (int lane = 0; lane < Lanes; ++lane) {
            for (int k = 0; k < kBlockColumns; ++k)
                block.codes[k][lane] = text[std::min(begins[lane] + j + k, std::ssize(text) - 1)];
        }
    }

private:
#if HWY_TARGET != HWY_SCALAR
    /// Four perfect shuffles transpose 16 × 16 bytes.
    void transpose(int lane, int64_t j, LaneCodes<Lanes> &block) const {
        const hn::Full128<uint8_t> bytes;
        hn::Vec<decltype(bytes)> a[16], b[16];
        for (int k = 0; k < 16; ++k)
            a[k] = hn::LoadU(bytes, &text[begins[lane + k] + j]);
        for (int round = 0; round < 4; ++round) {
            for (int k = 0; k < 8; ++k) {
                b[2 * k] = hn::InterleaveLower(bytes, a[k], a[k + 8]);
                b[2 * k + 1] = hn::InterleaveUpper(bytes, a[k], a[k + 8]);
            }
            for (int k = 0; k < 16; ++k)
                a[k] = b[k];
        }
        for (int k = 0; k < 16; ++k)
            hn::Store(a[k], bytes, &block.codes[k][lane]);
    }
#endif
    std::span<const Code> text;
    int64_t begins[kByteLanes];
    int64_t lastBegin = 0;
};

/// For each letter code, a value of `T`, as byte shuffles want them.
template <class T>
struct CodeTable {
    alignas(32) uint8_t bytes[sizeof(T)][kMaxCodes];

    void set(int code, T value) {
        for (size_t byte = 0; byte < sizeof(T); ++byte)
            bytes[byte][code] = uint8_t(value >> 8 * byte);
    }
};

/// Looks a column's codes up in any number of tables. A byte shuffle takes 16 letters, so each byte of a value, and
/// each 16 letters of the alphabet, needs one.
template <class D, int Sixteens>
class CodeLookup {
    using T = hn::TFromD<D>;

public:
#if HWY_TARGET == HWY_SCALAR
    explicit CodeLookup(const Code *codes) : code(*codes) {}

    hn::Vec<D> operator()(const CodeTable<T> &table) const {
        uint32_t value = 0;
        for (size_t byte = 0; byte < sizeof(T); ++byte)
            value |= uint32_t(table.bytes[byte][code]) << 8 * byte;
        return hn::Set(D(), T(value));
    }

private:
    Code code;
#else
    HWY_INLINE explicit CodeLookup(const Code *codes) {
        using U = hwy::MakeUnsigned<T>;
        const hn::RebindToUnsigned<D> wide;
        hn::Vec<decltype(wide)> code;
        if constexpr (sizeof(T) == 1)
            code = hn::Load(wide, codes);
        else
            code = hn::PromoteTo(wide, hn::Load(hn::Rebind<uint8_t, D>(), codes));
        for (int sixteen = 0; sixteen < Sixteens; ++sixteen) {
            // An index with its top bit set gives zero.
            const auto mine = hn::Eq(hn::And(code, hn::Set(wide, 16)), hn::Set(wide, U(16 * sixteen)));
            auto index =
                Sixteens == 1 ? code : hn::IfThenElse(mine, hn::And(code, hn::Set(wide, 15)), hn::Set(wide, 0x80));
            for (size_t byte = 0; byte < sizeof(T); ++byte) {
                const U otherBytes = U(0x80808080 & ~(0xffU << 8 * byte));
                indices[sixteen][byte] = hn::BitCast(Bytes(), hn::Or(index, hn::Set(wide, otherBytes)));
                if constexpr (sizeof(T) > 1)
                    index = hn::ShiftLeft<8>(index);
            }
        }
    }

    HWY_INLINE hn::Vec<D> operator()(const CodeTable<T> &table) const {
        auto value = hn::Zero(Bytes());
        for (int sixteen = 0; sixteen < Sixteens; ++sixteen) {
            for (size_t byte = 0; byte < sizeof(T); ++byte) {
                const auto entries = hn::LoadDup128(Bytes(), &table.bytes[byte][16 * sixteen]);
                value = hn::Or(value, hn::TableLookupBytesOr0(entries, indices[sixteen][byte]));
            }
        }
        return hn::BitCast(D(), value);
    }

private:
    using Bytes = hn::Repartition<uint8_t, D>;
    hn::Vec<Bytes> indices[Sixteens][sizeof(T)];
#endif
};

} // namespace seqtrawl::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
