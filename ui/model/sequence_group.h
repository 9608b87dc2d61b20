#pragma once
#include "ui/model/navigator.h"

namespace seqtrawl::ui {

/// Sequences that a consensus can be built from.
struct SequenceGroup {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::SequenceGroup)
public:
    /// The record's letters under each hit, along the hit's strand.
    [[nodiscard]] static SequenceGroup ofHits(const SearchPtr &search, std::vector<HitRef> hits);
    /// The placed part of each read along the plus strand, or all of a read that has no place.
    [[nodiscard]] static SequenceGroup ofReads(const ReadSetPtr &reads, std::vector<int> places);
    /// The reads that span `range` and then those that overlap it, cut to it, for each set on show.
    [[nodiscard]] static std::vector<SequenceGroup> ofRange(const Project &project, const SequencePtr &sequence,
                                                            Interval range);

    /// At most `most`, evenly spread. Like `member`, it may be called on any thread.
    [[nodiscard]] std::vector<RecordPtr> records(size_t most) const;

    QString label;
    std::string name;    ///< For the consensus.
    bool ragged = false; ///< Whether they cover different stretches, and so need a local alignment.
    size_t size = 0;
    std::function<Record(size_t)> member;
};

} // namespace seqtrawl::ui
