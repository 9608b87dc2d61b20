#include "core/read_path.h"

#include <algorithm>
#include <cmath>

namespace seqtrawl {
namespace {

/// An insertion goes with the base after it. Between seeds, the answer is an estimate.
int64_t readPositionAt(const std::vector<PathPoint> &path, int64_t position) {
    const auto after =
        std::partition_point(path.begin(), path.end(), [=](PathPoint point) { return point.target < position; });
    if (after == path.begin() || after == path.end())
        return (after == path.end() ? path.back() : path.front()).read;
    const PathPoint before = *(after - 1);
    return before.read + std::llround(double(after->read - before.read) * double(position - before.target) /
                                      double(after->target - before.target));
}

} // namespace

std::optional<double> identityOf(const Mapping &mapping) {
    if (mapping.alignment.runs.empty() || mapping.columns == 0)
        return {};
    return 100.0 * double(mapping.matches) / double(mapping.columns);
}

std::vector<PathPoint> pathOf(const Mapping &mapping) {
    const bool plus = mapping.strand == Strand::Plus;
    PathPoint point{mapping.range.begin, plus ? mapping.readRange.begin : mapping.readRange.end};
    std::vector<PathPoint> path{point};
    for (const auto [operation, length] : mapping.alignment.runs) {
        point.target += operation == 'I' ? 0 : length;
        point.read += operation == 'D' || operation == 'N' ? 0 : plus ? length : -length;
        path.push_back(point);
    }
    if (path.size() > 1)
        return path;
    if (mapping.chain)
        for (const SeedChain::Point seed : mapping.chain->points)
            path.push_back({mapping.range.begin + seed.target, seed.read});
    path.push_back({mapping.range.end, plus ? mapping.readRange.end : mapping.readRange.begin});
    return path;
}

Record pieceOf(const Record &read, const Mapping &mapping, Interval range) {
    const std::vector<PathPoint> path = pathOf(mapping);
    const auto within = [&](int64_t position) {
        return std::clamp<int64_t>(readPositionAt(path, position), 0, std::ssize(read.residues));
    };
    const int64_t left = within(range.begin), right = within(range.end), begin = std::min(left, right);
    Record piece{.name = read.name, .length = std::abs(right - left)};
    piece.residues = read.residues.substr(begin, piece.length);
    if (!read.qualities.empty())
        piece.qualities = read.qualities.substr(begin, piece.length);
    if (mapping.strand == Strand::Minus) {
        piece.residues = reverseComplement(piece.residues);
        std::reverse(piece.qualities.begin(), piece.qualities.end());
    }
    return piece;
}

char letterAt(const Record &read, const Mapping &mapping, int64_t offset) {
    const bool plus = mapping.strand == Strand::Plus;
    const int64_t position = plus ? mapping.readRange.begin + offset : mapping.readRange.end - 1 - offset;
    if (position < 0 || position >= std::ssize(read.residues))
        return 0;
    return plus ? read.residues[position] : complement(read.residues[position]);
}

void findMismatches(const Record &read, Mapping &mapping, const Record &target) {
    if (read.residues.empty() || mapping.alignment.count('M') == 0 || mapping.range.end > target.length)
        return;
    Alignment exact;
    int64_t offset = 0, position = mapping.range.begin;
    for (const auto [operation, length] : mapping.alignment.runs) {
        if (operation != 'M')
            exact.runs.push_back({operation, length});
        for (int32_t i = 0; operation == 'M' && i < length; ++i) {
            const Code base = codeOf(Alphabet::Dna, letterAt(read, mapping, offset + i));
            const char found =
                base < kCodeOfN && base == codeOf(Alphabet::Dna, target.residues[position + i]) ? '=' : 'X';
            if (exact.runs.empty() || exact.runs.back().operation != found)
                exact.runs.push_back({found, 0});
            ++exact.runs.back().length;
        }
        offset += operation == 'D' || operation == 'N' ? 0 : length;
        position += operation == 'I' ? 0 : length;
    }
    mapping.matches = exact.count('=');
    mapping.columns = mapping.readRange.length() + exact.count('D');
    mapping.alignment = std::move(exact);
}

} // namespace seqtrawl
