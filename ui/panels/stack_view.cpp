#include "ui/panels/stack_view.h"

#include "ui/text.h"
#include "ui/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace seqtrawl::ui {

StackView::StackView(Navigator &navigator, const QString &name, QString whileEmpty)
    : navigator(navigator), whileEmpty(std::move(whileEmpty)) {
    setAccessibleName(tr("Multiple alignment"));
    setObjectName(name);
    setFocusPolicy(Qt::StrongFocus);
    connect(&navigator, &Navigator::selectionChanged, viewport(), qOverload<>(&QWidget::update));
}

void StackView::build(const std::function<Stack()> &make) {
    if (make)
        return building.run(make, [this](Stack built) { present(std::move(built)); });
    building.drop();
    present({});
}

void StackView::present(Stack built) {
    stack = std::move(built);
    size_t longest = 0;
    for (const MultipleAlignment::Row &row : stack.alignment.rows)
        longest = std::max(longest, row.name.size());
    nameWidth = int(std::clamp<size_t>(longest, 24, 40) + 2) * QFontMetrics(labelFont()).horizontalAdvance(u'0');
    fitScrollBars();
    viewport()->update();
}

void StackView::fitScrollBars() {
    const int rows = viewport()->height() / rowHeight() - headingRows(),
              columns = (viewport()->width() - nameWidth) / cellWidth();
    const int length = rowsBelow() < 1 ? 0 : int(stack.alignment.rows.front().letters.size());
    verticalScrollBar()->setRange(0, rowsBelow() - rows);
    verticalScrollBar()->setPageStep(rows);
    horizontalScrollBar()->setRange(0, length - columns);
    horizontalScrollBar()->setPageStep(columns);
}

void StackView::resizeEvent(QResizeEvent * /*event*/) {
    fitScrollBars();
}

int StackView::selectedRow() const {
    const auto found = std::find(stack.items.begin(), stack.items.end(), navigator.selection());
    return found == stack.items.end() ? 0 : int(found - stack.items.begin()) + 1;
}

void StackView::paintEvent(QPaintEvent * /*event*/) {
    QPainter painter(viewport());
    painter.setPen(colour::muted());
    if (rowsBelow() < 1)
        return painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, whileEmpty);
    drawHeading(painter);
    const int selected = selectedRow(), rule = headingRows() * rowHeight();
    drawRow(painter, 0, rule - rowHeight());
    for (int row = verticalScrollBar()->value() + 1, top = rule; row <= rowsBelow() && top < height();
         ++row, top += rowHeight()) {
        if (row == selected)
            painter.fillRect(0, top, width(), rowHeight(), colour::selection());
        drawRow(painter, row, top);
    }
    painter.fillRect(0, rule - 1, width(), 1, colour::muted());
}

void StackView::drawHeading(QPainter &painter) const {
    painter.setFont(labelFont());
    painter.drawText(QRect(6, 0, nameWidth, rowHeight()), Qt::AlignVCenter, stack.caption);
    if (!stack.coverage.empty())
        painter.drawText(QRect(6, rowHeight(), nameWidth, rowHeight()), Qt::AlignVCenter, tr("Rows that agree"));
    const std::string &first = stack.alignment.rows.front().letters;
    const int deepest = stack.coverage.empty() ? 1 : std::max(std::ranges::max(stack.coverage), 1);
    int64_t count = 0;
    for (int column = 0; column < std::ssize(first); ++column) {
        const int x = nameWidth + (column - horizontalScrollBar()->value()) * cellWidth();
        count += first[column] != '-';
        if (first[column] == '-' || x < nameWidth || x >= width())
            continue;
        if (count % 10 == 0 || count == 1)
            painter.drawText(QRect(x - 40, 0, cellWidth() + 80, rowHeight()), Qt::AlignCenter, Text::number(count));
        if (count <= std::ssize(stack.coverage)) {
            const int bar = std::max((rowHeight() - 2) * stack.coverage[count - 1] / deepest, 1);
            painter.fillRect(x, 2 * rowHeight() - 1 - bar, cellWidth() - 1, bar, colour::tint(colour::accent(), 0.6F));
        }
    }
}

void StackView::drawRow(QPainter &painter, int row, int top) const {
    const auto &[name, text] = stack.alignment.rows[row];
    const std::string &pattern = stack.alignment.rows.front().letters;
    const Alphabet alphabet = stack.alignment.alphabet;
    const QColor ink = colour::ink(), muted = colour::muted();
    painter.setFont(labelFont());
    painter.setPen(ink);
    painter.drawText(QRect(6, top, nameWidth, rowHeight()), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(qstring(name), Qt::ElideMiddle, nameWidth - 10));
    painter.setFont(letterFont());
    const size_t first = text.find_first_not_of('-'), last = text.find_last_not_of('-');
    QRect cell(nameWidth, top, cellWidth(), rowHeight() - 1);
    for (size_t column = horizontalScrollBar()->value(); column < text.size() && cell.left() < width();
         ++column, cell.translate(cellWidth(), 0)) {
        const char letter = text[column], above = pattern[column];
        const bool gapped = letter == '-' || above == '-', unaligned = column < first || column > last;
        const bool same = row == 0 || (gapped ? letter == above
                                              : matches(alphabet, codeOf(alphabet, above), codeOf(alphabet, letter)));
        if (!same && !(unaligned && stack.items.empty()))
            painter.fillRect(cell, unaligned ? colour::rule() : gapped ? colour::gap() : colour::mismatch());
        painter.setPen(same && row > 0 ? muted : ink);
        if (!unaligned)
            letters.draw(painter, cell, letter);
    }
}

void StackView::mousePressEvent(QMouseEvent *event) {
    const int line = int(event->position().y()) / rowHeight() - headingRows(),
              index = line + verticalScrollBar()->value();
    if (line >= 0 && index < std::ssize(stack.items))
        navigator.reveal(stack.items[index]);
}

void StackView::keyPressEvent(QKeyEvent *event) {
    if (stack.items.empty() || (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down))
        return QAbstractScrollArea::keyPressEvent(event);
    const int index =
        std::clamp(selectedRow() - 1 + (event->key() == Qt::Key_Up ? -1 : 1), 0, int(stack.items.size()) - 1);
    QScrollBar &bar = *verticalScrollBar();
    bar.setValue(std::min(std::max(bar.value(), index - bar.pageStep() + 1), index));
    navigator.reveal(stack.items[index]);
}

} // namespace seqtrawl::ui
