#pragma once
#include "core/search/settings.h"
#include "core/sequence_source.h"

namespace seqtrawl {

/// The letters that a search looks at, as linear runs. A region is cut out. A circular record, or a region across its
/// origin, goes on past its end with letters from its start, and positions there count on beyond its length.
class TargetStream {
public:
    struct Target {
        RecordPtr record; ///< Its length, and its letters if wanted, are set once read() has come to the end.
        int64_t index = 0;
        int64_t begin = 0;     ///< The position of the first letter.
        bool periodic = false; ///< Whether it has no ends.
    };

    /// A periodic target goes on for `lapBases` past its end.
    TargetStream(SequenceSource &source, const SearchSettings &settings, int64_t lapBases, bool keepResidues);

    /// Call it only when the previous target has been read to its end.
    [[nodiscard]] std::optional<Target> next();
    /// Fills `letters` and returns their number, which is smaller only at the target's end.
    [[nodiscard]] int64_t read(std::span<char> letters);

private:
    int64_t readRecord(std::span<char> letters);
    void skipTo(int64_t end);
    void finishRecord();

    SequenceSource &source;
    const SearchSettings &settings;
    const int64_t lapBases;
    const bool keepResidues;

    std::shared_ptr<Record> record;
    int64_t recordsSeen = 0;
    std::string namesSeen; ///< The first few, to help with a misspelt region.
    int64_t position = 0;
    int64_t limit = 0;
    bool recordEnded = false;
    std::string head; ///< The record's first letters, which follow its last.
    int64_t lapLength = 0;
    int64_t lapPosition = 0;
};

} // namespace seqtrawl
