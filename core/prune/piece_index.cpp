#include "core/prune/piece_index.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

namespace seqtrawl {

uint32_t PieceIndex::Hasher::operator()(const Code *key) const {
    uint64_t low = 0, high = 0;
    std::memcpy(&low, key, 8);
    std::memcpy(&high, key + 8, 8);
    // A code has five bits, so the second eight letters fit almost between the first.
    return uint32_t(((low & lowMask) + 8 * (high & highMask)) * 0x9e3779b97f4a7c15 >> 32);
}

uint32_t PieceIndex::hashWithin(std::span<const Code> codes, int64_t position) const {
    Code key[Sampling::kMostKeyLength] = {};
    std::copy_n(codes.begin() + position, sampling.keyLength, key);
    return hasher(key);
}

PieceIndex::PieceIndex(std::vector<const Pieces *> given, Sampling sampling)
    : pieces(std::move(given)), sampling(sampling) {
    uint8_t mask[Sampling::kMostKeyLength] = {};
    std::fill_n(mask, sampling.keyLength, 0xff);
    std::memcpy(&hasher.lowMask, mask, 8);
    std::memcpy(&hasher.highMask, mask + 8, 8);
    for (int32_t q = 0; q < std::ssize(pieces); ++q) {
        for (const int32_t firstRow : pieces[q] ? std::span(pieces[q]->firstRows) : std::span<const int32_t>()) {
            for (int32_t offset = 0; offset < sampling.stride; ++offset)
                entries.push_back({hashWithin(pieces[q]->letters, firstRow + offset), q, firstRow, offset});
        }
    }
    std::sort(entries.begin(), entries.end(), [](const Entry &a, const Entry &b) { return a.hash < b.hash; });
    if (std::ranges::any_of(pieces, [](const Pieces *own) { return own && Stencil::helps(*own); })) {
        stencils.reserve(entries.size());
        for (const Entry &entry : entries)
            stencils.emplace_back(*pieces[entry.query], entry.firstRow + entry.offset - stencilLead());
    }
    const int bits = std::bit_width(entries.size()) + 1;
    bucketShift = 32 - std::min(bits, 24);
    filterShift = 32 - std::clamp(bits + 5, 14, 21);
    bucketStarts.resize((size_t(1) << (32 - bucketShift)) + 1);
    filter.resize(size_t(1) << (32 - filterShift));
    for (const Entry &entry : entries) {
        ++bucketStarts[(entry.hash >> bucketShift) + 1];
        filter[entry.hash >> filterShift] = 1;
    }
    std::partial_sum(bucketStarts.begin(), bucketStarts.end(), bucketStarts.begin());
}

std::vector<Stretch> PieceIndex::find(std::span<const Code> text, std::span<const Query> queries,
                                      std::span<int64_t> allowances, const std::stop_token &stop) const {
    std::vector<Stretch> found;
    std::vector<int32_t> latest(queries.size(), -1); // Each query's last stretch.
    const auto examine = [&](const Entry &entry, int64_t position) {
        const Pieces &own = *pieces[entry.query];
        // Where the key is the whole piece, equal hashes are taken for a match, which can only flag more.
        if (allowances[entry.query] < 0 || position < 0 || position + own.length > std::ssize(text) ||
            (own.length > sampling.keyLength &&
             std::memcmp(&text[position], &own.letters[entry.firstRow], own.length) != 0))
            return;
        const Query &query = queries[entry.query];
        const int64_t start = position - entry.firstRow, gaps = query.span() - query.rows();
        const Interval range{start - gaps, start + query.rows() + gaps};
        Interval *const last = latest[entry.query] < 0 ? nullptr : &found[latest[entry.query]].range;
        // Next to a stretch that is flagged already, growing it costs less than looking.
        if (last && last->begin <= range.begin && range.end <= last->end + query.rows() / 8) {
            last->end = std::max(last->end, range.end);
        } else if (--allowances[entry.query]; mayExtend(query, own, entry.firstRow, text, position)) {
            latest[entry.query] = int32_t(found.size());
            found.push_back({entry.query, range});
        }
    };
    constexpr int64_t kEntriesPerPiece = 64; // That are passed over in the time of checking one.
    int64_t entriesLeft = 0;
    for (const int64_t allowance : allowances)
        entriesLeft += kEntriesPerPiece * std::max<int64_t>(allowance, 0);
    const auto lookUp = [&](uint32_t hash, int64_t position) {
        const int64_t from = position - stencilLead();
        const bool tests = !stencils.empty() && from >= 0 && from + Stencil::kRows <= std::ssize(text);
        const uint64_t around = tests ? Stencil::pack(&text[from]) : 0;
        const uint32_t *const bucket = &bucketStarts[hash >> bucketShift];
        entriesLeft -= bucket[1] - bucket[0];
        for (size_t e = bucket[0], end = bucket[1]; e < end; ++e) {
            if ((!tests || stencils[e].admits(around)) && entries[e].hash == hash)
                examine(entries[e], position - entries[e].offset);
        }
    };

    // The filter's loop has no branch: it lists the positions that pass, and those are looked up afterwards.
    constexpr int kSamples = 1024;
    const Hasher hash = hasher;
    const uint8_t *const present = filter.data();
    const int64_t stride = sampling.stride, shift = filterShift,
                  safeEnd = std::ssize(text) - Sampling::kMostKeyLength + 1;
    int64_t position = 0;
    while (position < safeEnd) {
        throwIfCancelled(stop);
        const Code *passed[kSamples];
        size_t count = 0;
        const Code *key = text.data() + position;
        for (const Code *const end = text.data() + std::min(safeEnd, position + kSamples * stride); key < end;
             key += stride) {
            passed[count] = key;
            count += present[hash(key) >> shift];
        }
        position = key - text.data();
        for (const Code *const hit : std::span(passed, count))
            lookUp(hash(hit), hit - text.data());
        if (entriesLeft < 0) {
            std::ranges::fill(allowances, -1);
            return {};
        }
    }
    for (; position + sampling.keyLength <= std::ssize(text); position += stride)
        lookUp(hashWithin(text, position), position);
    return found;
}

} // namespace seqtrawl
