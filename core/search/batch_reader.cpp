#include "core/search/batch_reader.h"

#include <algorithm>
#include <utility>

namespace seqtrawl {

// A periodic target of length L is read as L + 2 × overlap letters, of which the middle L are owned.
BatchReader::BatchReader(SequenceSource &source, const SearchSettings &settings, BatchLimits limits, bool keepResidues)
    : limits(limits), stream(source, settings, 2 * limits.overlapBases, keepResidues) {}

bool BatchReader::fill(Batch &batch, int64_t bases) {
    bases = std::min(bases, limits.batchBases);
    batch.letters.room(limits.mostLetters());
    batch.letterCount = 0;
    batch.parts.clear();
    while (batch.letterCount + std::ssize(batch.parts) * BatchLimits::kLettersPerPart < bases) {
        if (!target) {
            if (!(target = stream.next()))
                break;
            startsTarget = true;
            readEnd = target->begin;
            ownedEnd = readEnd + (target->periodic ? limits.overlapBases : 0);
            carried.clear();
        }
        addPart(batch, std::min(limits.partBases, bases - batch.letterCount));
    }
    return !batch.parts.empty();
}

void BatchReader::addPart(Batch &batch, int64_t ownedBases) {
    char *const letters = batch.letters.data() + batch.letterCount;
    const int64_t wanted = ownedEnd + ownedBases + limits.overlapBases - readEnd;
    const int64_t count = stream.read({std::copy(carried.begin(), carried.end(), letters), size_t(wanted)});

    Part part{*target, {readEnd - std::ssize(carried), readEnd + count}};
    part.offset = batch.letterCount;
    part.first = std::exchange(startsTarget, false);
    part.last = count < wanted;
    part.owned = {ownedEnd, part.range.end - (part.last && !target->periodic ? 0 : limits.overlapBases)};
    readEnd = part.range.end;
    ownedEnd = part.owned.end;
    batch.letterCount += part.range.length();
    if (part.last) {
        target.reset();
    } else {
        const int64_t kept = std::min(part.range.length(), 2 * limits.overlapBases);
        carried.assign(letters + part.range.length() - kept, kept);
    }
    batch.parts.push_back(std::move(part));
}

} // namespace seqtrawl
