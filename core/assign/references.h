#pragma once
#include "core/assign/settings.h"
#include "core/backend.h"
#include "core/mapping.h"
#include "core/sequence_source.h"

namespace seqtrawl {

/// Sequences as Engine::scorePairs() takes them. They must be added longest first.
struct PairText {
    std::vector<Code> codes;
    std::vector<Interval> parts;

    void add(std::span<const Code> sequence);
    [[nodiscard]] ScanText text() const { return {codes, parts}; }
};

/// The references of an assignment, with each distinct sequence once.
class References {
public:
    struct Sequence {
        std::vector<Code> codes;
        std::vector<int32_t> targets; ///< The records that have it.
    };
    struct Entry {
        const Sequence *sequence;
        Strand strand;
    };
    /// As many as one call of an engine takes, with a part for each entry.
    struct Chunk : PairText {
        std::vector<Entry> entries;
    };

    References(SequenceSource &source, const AssignSettings &settings);
    References(const References &) = delete;

    std::shared_ptr<const MappingInfo> info;
    std::vector<Sequence> sequences; ///< Longest first.
    std::vector<Chunk> chunks;
    int64_t letters = 0; ///< In all chunks: the cells that each letter of a read takes.
};

/// The next record, whole. One that is too long is refused without being read to its end. `buffer` is scratch space.
[[nodiscard]] std::optional<Record> nextShortRecord(SequenceSource &source, const AssignSettings &settings,
                                                    std::string &buffer);

} // namespace seqtrawl
