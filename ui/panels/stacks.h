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
};

} // namespace seqtrawl::ui
