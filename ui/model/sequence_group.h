#pragma once
#include "ui/model/navigator.h"

namespace seqtrawl::ui {

/// Sequences that a consensus can be built from.
struct SequenceGroup {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::SequenceGroup)
public:
    /// What is aligned at once.
    struct Part {
        std::vector<size_t> members;
        std::optional<Interval> window;
        bool ragged = false; ///< Whether some end within the window, and so need a local alignment.
    };

    /// The record's letters under each hit, along the hit's strand.
    [[nodiscard]] static SequenceGroup ofHits(const SearchPtr &search, std::vector<HitRef> hits);
    /// The placed part of each read along the plus strand, or all of a read that has no place. `places` ascend.
    [[nodiscard]] static SequenceGroup ofReads(const ReadSetPtr &reads, std::vector<int> places);
    /// The reads that span `range` and then those that overlap it, cut to it, for each set on show.
    [[nodiscard]] static std::vector<SequenceGroup> ofRange(const Project &project, const SequencePtr &sequence,
                                                            Interval range);

    /// Of each part's sequences, at most `most`, evenly spread. Like cut(), it may be called on any thread.
    [[nodiscard]] std::vector<Part> parts(size_t most) const;
    /// The part's sequences, without those that have no letters there, which are dropped from it.
    [[nodiscard]] std::vector<RecordPtr> cut(Part &part) const;

    QString label;
    std::string name; ///< For the consensus.
    size_t size = 0;
    /// Without a window, all of it.
    std::function<Record(size_t, std::optional<Interval>)> member;
    /// Where each lies, if they are reads that may cover different stretches of one record. They are then taken window
    /// by window, which is much quicker than aligning each to all the others, and keeps them in their places.
    std::vector<Interval> ranges;
};

} // namespace seqtrawl::ui
