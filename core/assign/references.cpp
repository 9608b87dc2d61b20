#include "core/assign/references.h"

#include "core/windows.h"

#include <algorithm>
#include <map>
#include <set>

namespace seqtrawl {
namespace {

constexpr size_t kChunkEntries = 1024;
constexpr size_t kChunkCodes = kMiB / 8;

} // namespace

void PairText::add(std::span<const Code> sequence) {
    codes.resize(divideUp(std::ssize(codes), 4) * 4);
    parts.push_back({std::ssize(codes), std::ssize(codes) + std::ssize(sequence)});
    codes.insert(codes.end(), sequence.begin(), sequence.end());
}

References::References(SequenceSource &source, const AssignSettings &settings) {
    MappingInfo all;
    std::set<std::string_view> names;
    std::map<std::string, size_t> byCodes;
    std::string buffer;
    while (std::optional<Record> read = nextShortRecord(source, settings, buffer)) {
        const Record &record = *all.targets.emplace_back(std::make_shared<Record>(std::move(*read)));
        if (!names.insert(record.name).second)
            throw Error("two references are called '%1', so their reads could not be told apart; rename one",
                        record.name)
                .about("references");
        if (record.residues.empty())
            continue;
        std::vector<Code> codes(record.residues.size());
        encodeBases(record.residues, kOtherInReference, codes.data());
        const auto [place, isNew] = byCodes.try_emplace({codes.begin(), codes.end()}, sequences.size());
        if (isNew)
            sequences.push_back({std::move(codes)});
        sequences[place->second].targets.push_back(int32_t(all.targets.size() - 1));
    }
    if (sequences.empty())
        throw Error("the references hold no letters; check that their file is whole").about("references");
    info = std::make_shared<MappingInfo>(std::move(all));

    std::stable_sort(sequences.begin(), sequences.end(),
                     [](const Sequence &a, const Sequence &b) { return a.codes.size() > b.codes.size(); });
    for (const Sequence &sequence : sequences) {
        for (const Strand strand : settings.strands) {
            if (chunks.empty() || chunks.back().entries.size() == kChunkEntries ||
                chunks.back().codes.size() > kChunkCodes)
                chunks.emplace_back();
            chunks.back().add(strand == Strand::Plus ? sequence.codes : reverseComplementCodes(sequence.codes));
            chunks.back().entries.push_back({&sequence, strand});
            letters += std::ssize(sequence.codes);
        }
    }
}

std::optional<Record> nextShortRecord(SequenceSource &source, const AssignSettings &settings, std::string &buffer) {
    std::optional<Record> record = source.nextRecord();
    if (!record)
        return {};
    buffer.resize(1 << 16);
    record->length = int64_t(source.read(buffer));
    settings.requireShort(record->name, record->length);
    record->residues.assign(buffer, 0, record->length);
    if (const std::string_view qualities = source.qualities(); std::ssize(qualities) == record->length)
        record->qualities = qualities;
    return record;
}

} // namespace seqtrawl
