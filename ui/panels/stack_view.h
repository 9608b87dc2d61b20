#pragma once
#include "core/multiple_alignment.h"
#include "ui/view/canvas.h"

#include <QAbstractScrollArea>

namespace seqtrawl::ui {

/// Hits stacked under their pattern, coloured where they differ from it. It shows the pattern of the selected hit.
class StackView final : public QAbstractScrollArea {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::StackView)
public:
    explicit StackView(Navigator &navigator);

    /// Stacks the first of `count` hits that belong to the pattern. `hitAt` gives their indices into the search.
    void setHits(const SearchPtr &search, int count, const std::function<int(int)> &hitAt);
    [[nodiscard]] const MultipleAlignment &alignment() const { return stack.alignment; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Stack {
        SearchPtr search;
        std::vector<int> hits; ///< One for each row after the first.
        MultipleAlignment alignment;
        int leftOut = 0;
    };

    void fitScrollBars();
    void drawRow(QPainter &painter, int row, int top) const;
    [[nodiscard]] int selectedRow() const;
    [[nodiscard]] int cellWidth() const { return int(letters.width()) + 5; }
    [[nodiscard]] int rowHeight() const { return letters.height() + 2; }

    Navigator &navigator;
    LetterPainter letters;
    Stack stack;
    int nameWidth = 0;
    int generation = 0;
};

} // namespace seqtrawl::ui
