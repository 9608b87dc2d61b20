#pragma once
#include "ui/panels/stack_view.h"
#include "ui/panels/text_table.h"

#include <QSplitter>

namespace seqtrawl::ui {

/// The reads of each reference of an assignment, beside those of the record on show as a multiple alignment.
class CountsView final : public QSplitter {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::CountsView)
public:
    explicit CountsView(Navigator &navigator);

    /// Null, or reads that have counts.
    void setReads(const ReadSetPtr &reads);

private:
    void follow();

    Navigator &navigator;
    ReadSetPtr shown;
    TextTable *table = new TextTable;
    StackView *stack;
};

} // namespace seqtrawl::ui
