#include "host/workflow/extract.h"

#include "core/error.h"
#include "core/feature_index.h"
#include "host/workflow/values.h"
#include "io/text.h"

#include <algorithm>

namespace seqtrawl::flow {
namespace {

Interval extended(const Record &record, Interval range, int64_t left, int64_t right) {
    if (record.circular)
        return {range.begin - std::min(left, record.length), range.end + std::min(right, record.length)};
    return {std::max<int64_t>(range.begin - left, 0), std::min(range.end + right, record.length)};
}

RecordPtr joinParts(const Record &record, std::vector<LocationPart> parts, const ExtractSettings &how) {
    const Strand strand = parts[0].strand;
    if (strand == Strand::Minus)
        std::reverse(parts.begin(), parts.end());
    parts.front().range = extended(record, parts.front().range, how.extendLeft, 0);
    parts.back().range = extended(record, parts.back().range, 0, how.extendRight);
    const bool turn = how.complement && record.alphabet == Alphabet::Dna;
    std::string letters;
    for (size_t i = 0; i < parts.size(); ++i) {
        const bool acrossOrigin = i > 0 && parts[i - 1].range.end == record.length && parts[i].range.begin == 0;
        if (i > 0 && !acrossOrigin)
            letters.append(size_t(how.gapLength), record.alphabet == Alphabet::Dna ? 'N' : 'X');
        const std::string part = lettersAt(record, parts[i].range);
        letters += turn && parts[i].strand != strand ? reverseComplement(part) : part;
    }
    const bool turned = turn && strand == Strand::Minus;
    const int64_t begin = parts.front().range.begin, end = parts.back().range.end;
    const Interval place{begin < 0 ? begin + record.length : begin, end > record.length ? end - record.length : end};
    return makeRecord(placeName(record, place, turned ? Strand::Minus : Strand::Plus),
                      turned ? reverseComplement(letters) : letters, record.alphabet);
}

} // namespace

std::vector<RecordPtr> extract(const Record &record, const Feature &feature, const ExtractSettings &how) {
    const std::vector<LocationPart> &parts = feature.location.parts;
    for (const LocationPart &part : parts) {
        if (part.range.end > record.length || record.length == 0)
            throw Error("the annotation '%1' reaches beyond '%2'; check that both are of the same sequence",
                        excerpt(nameOf(feature)), excerpt(record.name));
    }
    if (!how.split && !parts.empty())
        return {joinParts(record, parts, how)};
    std::vector<RecordPtr> pieces;
    pieces.reserve(parts.size());
    for (const LocationPart &part : parts)
        pieces.push_back(joinParts(record, {part}, how));
    return pieces;
}

} // namespace seqtrawl::flow
