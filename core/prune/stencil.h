#pragma once
#include "core/prune/pieces.h"

#include <cstring>

namespace seqtrawl {

/// A quick test of the text around a piece that was found, for a query that cannot afford a gap. It compares only the
/// two low bits of each code, so it may overlook a changed letter, but never sees one that is not there.
class Stencil {
public:
    static constexpr int kRows = 32;

    /// Longer pieces are too seldom found by chance to repay the memory.
    [[nodiscard]] static bool helps(const Pieces &pieces) { return !pieces.fixed.empty() && pieces.length < 12; }

    /// The low bits of kRows codes, in no useful order.
    [[nodiscard]] static uint64_t pack(const Code *codes) {
        uint64_t words[4], packed = 0;
        std::memcpy(words, codes, sizeof words);
        for (int i = 0; i < 4; ++i)
            packed |= (words[i] & 3 * kEachByte) << 2 * i;
        return packed;
    }

    /// For the rows from `firstRow` on, which may reach past both ends of the pattern.
    Stencil(const Pieces &pieces, int64_t firstRow) : mostChanges(pieces.mostChanges) {
        Code shown[kRows] = {}, counted[kRows] = {};
        for (int64_t row = std::max<int64_t>(firstRow, 0); row < std::min(firstRow + kRows, std::ssize(pieces.fixed));
             ++row) {
            shown[row - firstRow] = pieces.letters[row];
            counted[row - firstRow] = pieces.fixed[row];
        }
        letters = pack(shown);
        fixed = pack(counted);
    }

    [[nodiscard]] bool admits(uint64_t packedText) const {
        // std::popcount would be a call, since the build assumes no instruction for it.
        uint64_t changes = packedText ^ letters;
        changes = (changes | changes >> 1) & fixed;
        changes = (changes + (changes >> 2)) & 0x33 * kEachByte;
        changes = (changes + (changes >> 4)) & 0x0f * kEachByte;
        return int64_t(changes * kEachByte >> 56) <= mostChanges;
    }

private:
    static constexpr uint64_t kEachByte = 0x0101010101010101;

    uint64_t letters = 0;
    uint64_t fixed = 0;
    int64_t mostChanges;
};

} // namespace seqtrawl
