#include "core/search/target_stream.h"

#include "core/error.h"

#include <algorithm>
#include <limits>

namespace seqtrawl {
namespace {
constexpr int64_t kNoLimit = std::numeric_limits<int64_t>::max();
constexpr int kNamesShown = 3;
} // namespace

TargetStream::TargetStream(SequenceSource &source, const SearchSettings &settings, int64_t lapBases, bool keepResidues)
    : source(source), settings(settings), lapBases(lapBases), keepResidues(keepResidues) {}

std::optional<TargetStream::Target> TargetStream::next() {
    const std::optional<Region> &region = settings.region;
    if (region && record)
        return {};
    std::optional<Record> found = source.nextRecord();
    for (; found && region && found->name != region->name; found = source.nextRecord()) {
        if (recordsSeen++ <= kNamesShown)
            namesSeen += (recordsSeen > 1 ? ", " : "") + (recordsSeen > kNamesShown ? "..." : found->name);
    }
    if (!found && region)
        throw Error("--region names the record '%1', but the targets have %2; check the spelling", region->name,
                    namesSeen)
            .about("region");
    if (!found)
        return {};

    record = std::make_shared<Record>(std::move(*found));
    record->circular = settings.circular.value_or(record->circular);
    position = lapPosition = 0;
    limit = kNoLimit;
    recordEnded = false;
    head.clear();
    lapLength = record->circular && !region ? lapBases : 0;
    if (region && region->end > region->begin)
        limit = region->end;
    else if (region && record->circular)
        lapLength = region->end;
    else if (region)
        throw Error("--region starts after its end, but '%1' is linear; swap the positions, or add --circular",
                    region->name)
            .usage("region");
    if (region)
        skipTo(region->begin);
    return Target{record, recordsSeen++, position, record->circular && !region};
}

int64_t TargetStream::read(std::span<char> letters) {
    const int64_t wanted = std::ssize(letters);
    int64_t count = 0;
    if (!recordEnded) {
        count = readRecord(letters.first(std::min(wanted, limit - position)));
        if (count < wanted)
            skipTo(kNoLimit);
    }
    for (; count < wanted && lapPosition < lapLength && !head.empty(); ++lapPosition)
        letters[count++] = head[lapPosition % std::ssize(head)];
    return count;
}

int64_t TargetStream::readRecord(std::span<char> letters) {
    const auto count = int64_t(source.read(letters));
    if (position < lapLength)
        head.append(letters.data(), std::min(count, lapLength - position));
    if (keepResidues)
        record->residues.append(letters.data(), count);
    position += count;
    if (count < std::ssize(letters))
        finishRecord();
    return count;
}

void TargetStream::skipTo(int64_t end) {
    char skipped[1 << 16];
    while (!recordEnded && position < end)
        readRecord({skipped, size_t(std::min(std::ssize(skipped), end - position))});
}

void TargetStream::finishRecord() {
    recordEnded = true;
    record->length = position;
    if (const auto &region = settings.region; region && std::max(region->begin + 1, region->end) > position)
        throw Error("--region reaches beyond '%1', which ends at %2; give positions within it", region->name, position)
            .about("region");
}

} // namespace seqtrawl
