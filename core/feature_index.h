#pragma once
#include "core/sequence.h"

namespace seqtrawl {

/// Finds the features of a record by position. The record must outlive it, unchanged.
class FeatureIndex {
public:
    explicit FeatureIndex(const Record &record);

    /// The places in Record::features, ascending, of those with a part that shares a position with `range`.
    /// On a circular record, both may run past the end.
    [[nodiscard]] std::vector<size_t> overlapping(Interval range) const;
    /// The labels of those features, each once. A gene speaks for its transcripts and exons.
    [[nodiscard]] std::vector<std::string> namesAt(Interval range) const;

private:
    struct Entry {
        Interval range;
        size_t feature;
        int64_t reach; ///< The greatest end in the subtree.
    };

    int64_t build(size_t begin, size_t end);
    void collect(size_t begin, size_t end, Interval range, std::vector<size_t> &found) const;

    const Record *record;
    /// Sorted, and read as a binary tree in which the middle of each stretch is its root.
    std::vector<Entry> entries;
};

/// `range` as stretches within the record: one, or more where it runs past the end of a circular record.
[[nodiscard]] std::vector<Interval> wrapped(Interval range, const Record &record);
/// The letters there. On a circular record, `range` may also start before the origin.
[[nodiscard]] std::string lettersAt(const Record &record, Interval range);

} // namespace seqtrawl
