#pragma once
#include "ui/panels/hit_model.h"
#include "ui/panels/stack_view.h"

namespace seqtrawl::ui {

/// What a StackView can show. Each gives work for another thread, or null if there is nothing to stack.
class Stacks {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::Stacks)
public:
    /// The table's first rows for the pattern of the selected hit, under that pattern.
    [[nodiscard]] static std::function<Stack()> ofHits(const HitModel &model, const Selection &selection);
    /// The first reads on a short record, under it. They must have letters and alignments.
    [[nodiscard]] static std::function<Stack()> ofReads(const ReadSetPtr &reads, const SequencePtr &sequence);
    [[nodiscard]] static std::function<Stack()> ofConsensus(const ConsensusPtr &consensus, bool withInsertions);
};

} // namespace seqtrawl::ui
