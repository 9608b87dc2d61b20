#pragma once
#include "core/multiple_alignment.h"
#include "ui/model/navigator.h"
#include "ui/tasks/background.h"
#include "ui/view/letter_painter.h"

#include <QAbstractScrollArea>

namespace seqtrawl::ui {

struct Stack {
    MultipleAlignment alignment; ///< The first row stays on top, and the others are compared with it.
    QString caption;
    std::vector<Selection> items; ///< If rows lead somewhere, one for each after the first.

    std::vector<int32_t> coverage; ///< To draw above the first row, one for each of its letters. It may be empty.
};

/// A multiple alignment, coloured where it differs from its first row.
class StackView final : public QAbstractScrollArea {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::StackView)
public:
    StackView(Navigator &navigator, const QString &name, QString whileEmpty);

    /// Shows what `make` returns on another thread. Null empties the view.
    void build(const std::function<Stack()> &make);
    [[nodiscard]] const MultipleAlignment &alignment() const { return stack.alignment; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void present(Stack built);
    void fitScrollBars();
    void drawHeading(QPainter &painter) const;
    void drawRow(QPainter &painter, int row, int top) const;
    [[nodiscard]] int selectedRow() const;
    [[nodiscard]] int rowsBelow() const { return int(stack.alignment.rows.size()) - 1; }
    [[nodiscard]] int headingRows() const { return stack.coverage.empty() ? 2 : 3; }
    [[nodiscard]] int cellWidth() const { return int(letters.width()) + 5; }
    [[nodiscard]] int rowHeight() const { return letters.height() + 2; }

    Navigator &navigator;
    QString whileEmpty;
    LetterPainter letters;
    Stack stack;
    int nameWidth = 0;
    LatestWork building;
};

} // namespace seqtrawl::ui
