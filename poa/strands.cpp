#include "poa/strands.h"

#include <algorithm>
#include <bit>

namespace seqtrawl::poa {
namespace {

/// Calls `visit(word, its reverse complement)` for each word of k plain bases.
void forEachWord(std::span<const Code> codes, int k, const auto &visit) {
    uint32_t word = 0, opposite = 0;
    int run = 0;
    for (const Code code : codes) {
        run = code < 4 ? run + 1 : 0;
        word = (word << 2 | (code & 3)) & ((1U << 2 * k) - 1);
        opposite = opposite >> 2 | (3U - (code & 3)) << 2 * (k - 1);
        if (run >= k)
            visit(word, opposite);
    }
}

} // namespace

std::vector<Strand> findStrands(std::span<const std::string_view> reads) {
    // Words as short as noisy reads need, yet so long that a read holds few of all there are.
    const size_t longest = std::ranges::max(reads, {}, &std::string_view::size).size();
    const int k = std::min(int(std::bit_width(longest) + 1) / 2 + 2, 10);
    std::vector<int32_t> counts(size_t(1) << 2 * k);
    std::vector<Strand> strands(reads.size(), Strand::Plus);
    // The second round mends the reads that overlap none before them.
    for (const bool counted : {false, true}) {
        for (size_t i = 0; i < reads.size(); ++i) {
            const std::vector<Code> codes = encode(Alphabet::Dna, reads[i]);
            const auto tally = [&](int32_t amount) {
                forEachWord(codes, k, [&, plus = strands[i] == Strand::Plus](uint32_t word, uint32_t opposite) {
                    counts[plus ? word : opposite] += amount;
                });
            };
            if (counted)
                tally(-1);
            int64_t lead = 0;
            forEachWord(codes, k, [&](uint32_t word, uint32_t opposite) { lead += counts[word] - counts[opposite]; });
            strands[i] = lead >= 0 ? Strand::Plus : Strand::Minus;
            tally(1);
        }
    }
    return strands;
}

} // namespace seqtrawl::poa
