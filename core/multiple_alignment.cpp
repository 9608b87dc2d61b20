#include "core/multiple_alignment.h"

#include "core/error.h"
#include "core/genetic_code.h"

#include <fmt/format.h>

#include <algorithm>

namespace seqtrawl {

AlignedPair alignedPair(const SearchInfo &info, const Hit &hit) {
    if (hit.alignment.runs.empty())
        throw Error("the hits have no alignments to show; search again without --no-alignment");
    const std::string target = info.geneticCode ? GeneticCode::byId(*info.geneticCode).translate(hit.site) : hit.site;
    const std::string &pattern = info.patterns[size_t(hit.pattern)].residues;
    AlignedPair pair;
    size_t i = size_t(hit.patternRange.begin), j = 0;
    for (const auto [operation, length] : hit.alignment.runs) {
        for (int32_t k = 0; k < length; ++k) {
            pair.pattern += operation == 'D' ? '-' : pattern.at(i++);
            pair.target += operation == 'I' ? '-' : target.at(j++);
            pair.operations += operation;
        }
    }
    pair.pattern = upperCase(pair.pattern);
    return pair;
}

std::string placeName(const Record &record, Interval range, Strand strand) {
    return fmt::format("{}:{}-{}({})", record.name, range.begin + 1, range.end, strand == Strand::Plus ? '+' : '-');
}

MultipleAlignment stackHits(const SearchInfo &info, int32_t pattern, std::span<const RecordHits> found) {
    const auto forEachHit = [&](const auto &visit) {
        for (const RecordHits &some : found) {
            for (const Hit &hit : some.hits) {
                if (hit.pattern == pattern)
                    visit(*some.record, hit);
            }
        }
    };
    const Pattern &top = info.patterns[size_t(pattern)];
    const size_t length = top.residues.size();

    // extra[i] columns stand before the pattern's letter i, and start at firstExtra[i].
    std::vector<size_t> extra(length + 1), firstExtra(length + 1);
    forEachHit([&](const Record &, const Hit &hit) {
        auto i = size_t(hit.patternRange.begin);
        for (const auto [operation, count] : hit.alignment.runs) {
            if (operation == 'D')
                extra[i] = std::max(extra[i], size_t(count));
            else
                i += size_t(count);
        }
    });
    std::string letters;
    for (size_t i = 0; i <= length; ++i) {
        firstExtra[i] = letters.size();
        letters.append(extra[i], '-').append(top.residues, i, 1);
    }

    MultipleAlignment stack{info.patternAlphabet, {{top.name, upperCase(letters)}}};
    forEachHit([&](const Record &record, const Hit &hit) {
        const AlignedPair pair = alignedPair(info, hit);
        std::string row(letters.size(), '-');
        size_t i = size_t(hit.patternRange.begin), inserted = 0;
        for (size_t column = 0; column < pair.target.size(); ++column) {
            if (pair.operations[column] == 'D') {
                row[firstExtra[i] + inserted++] = pair.target[column];
            } else {
                row[firstExtra[i] + extra[i]] = pair.target[column];
                ++i;
                inserted = 0;
            }
        }
        stack.rows.push_back({placeName(record, hit.range, hit.strand), std::move(row)});
    });
    return stack;
}

} // namespace seqtrawl
