#include "ui/panels/stack_view.h"

#include "ui/tasks/background.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace seqtrawl::ui {

StackView::StackView(Navigator &navigator) : navigator(navigator) {
    setAccessibleName(tr("Multiple alignment"));
    setObjectName("stack");
    setFocusPolicy(Qt::StrongFocus);
    connect(&navigator, &Navigator::selectionChanged, viewport(), qOverload<>(&QWidget::update));
}

void StackView::setHits(const SearchPtr &search, int count, const std::function<int(int)> &hitAt) {
    constexpr size_t kMostRows = 10'000, kMostLetters = 50'000'000;
    Stack next{search};
    std::vector<HitRef> refs;
    if (count > 0) {
        const Selection &selection = navigator.selection();
        const Hit &lead = *search->hits()[selection.search == search ? selection.hit : hitAt(0)].hit;
        const size_t most = std::min(kMostRows, kMostLetters / search->patternOf(lead).residues.size());
        const bool one = search->request.patterns.size() == 1;
        for (int row = 0; row < count; ++row) {
            const int hit = hitAt(row);
            if (!one && search->hits()[hit].hit->pattern != lead.pattern)
                continue;
            if (refs.size() == most) {
                ++next.leftOut;
                continue;
            }
            next.hits.push_back(hit);
            refs.push_back(search->hits()[hit]);
        }
    }
    const auto build = [next, refs] {
        Stack built = next;
        std::vector<RecordHits> found;
        found.reserve(refs.size());
        for (const HitRef &ref : refs)
            found.push_back({next.search->request.targets[ref.target]->record, ref.target, {*ref.hit}});
        if (!found.empty())
            built.alignment = stackHits(*next.search->info(), refs.front().hit->pattern, found);
        return built;
    };
    inBackground(this, build, [this, asked = ++generation](Stack built) {
        if (asked != generation)
            return;
        stack = std::move(built);
        size_t longest = 0;
        for (const MultipleAlignment::Row &row : stack.alignment.rows)
            longest = std::max(longest, row.name.size());
        nameWidth = int(std::clamp<size_t>(longest, 24, 40) + 2) * QFontMetrics(labelFont()).horizontalAdvance(u'0');
        fitScrollBars();
        viewport()->update();
    });
}

void StackView::fitScrollBars() {
    const int rows = viewport()->height() / rowHeight() - 2, columns = (viewport()->width() - nameWidth) / cellWidth();
    const int length = stack.hits.empty() ? 0 : int(stack.alignment.rows.front().letters.size());
    verticalScrollBar()->setRange(0, int(stack.hits.size()) - rows);
    verticalScrollBar()->setPageStep(rows);
    horizontalScrollBar()->setRange(0, length - columns);
    horizontalScrollBar()->setPageStep(columns);
}

void StackView::resizeEvent(QResizeEvent * /*event*/) {
    fitScrollBars();
}

int StackView::selectedRow() const {
    const Selection &selection = navigator.selection();
    const auto found = std::find(stack.hits.begin(), stack.hits.end(), selection.hit);
    return selection.search == stack.search && found != stack.hits.end() ? int(found - stack.hits.begin()) + 1 : 0;
}

void StackView::paintEvent(QPaintEvent * /*event*/) {
    QPainter painter(viewport());
    painter.setPen(colour::muted());
    if (stack.hits.empty())
        return painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("There are no hits to stack."));
    painter.setFont(labelFont());
    const int count = int(stack.hits.size());
    painter.drawText(QRect(6, 0, nameWidth, rowHeight()), Qt::AlignVCenter,
                     stack.leftOut > 0
                         ? tr("First %1 of %2").arg(Text::number(count), Text::number(count + stack.leftOut))
                         : tr("%Ln hit(s)", nullptr, count));
    const std::string &pattern = stack.alignment.rows.front().letters;
    int position = 0;
    for (int column = 0; column < std::ssize(pattern); ++column) {
        const int x = nameWidth + (column - horizontalScrollBar()->value()) * cellWidth();
        if (pattern[column] != '-' && (++position % 10 == 0 || position == 1) && x >= nameWidth && x < width())
            painter.drawText(QRect(x - 30, 0, cellWidth() + 60, rowHeight()), Qt::AlignCenter, Text::number(position));
    }
    drawRow(painter, 0, rowHeight());
    const int selected = selectedRow();
    for (int row = verticalScrollBar()->value() + 1, top = 2 * rowHeight(); row <= count && top < height();
         ++row, top += rowHeight()) {
        if (row == selected)
            painter.fillRect(0, top, width(), rowHeight(), colour::selection());
        drawRow(painter, row, top);
    }
    painter.fillRect(0, 2 * rowHeight() - 1, width(), 1, colour::muted());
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
        if (!same)
            painter.fillRect(cell, unaligned ? colour::rule() : gapped ? colour::gap() : colour::mismatch());
        painter.setPen(same && row > 0 ? muted : ink);
        if (!unaligned)
            letters.draw(painter, cell, letter);
    }
}

void StackView::mousePressEvent(QMouseEvent *event) {
    const int line = int(event->position().y()) / rowHeight() - 2, index = line + verticalScrollBar()->value();
    if (line >= 0 && index < std::ssize(stack.hits))
        navigator.reveal(stack.search, stack.hits[index]);
}

void StackView::keyPressEvent(QKeyEvent *event) {
    if (stack.hits.empty() || (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down))
        return QAbstractScrollArea::keyPressEvent(event);
    const int index =
        std::clamp(selectedRow() - 1 + (event->key() == Qt::Key_Up ? -1 : 1), 0, int(stack.hits.size()) - 1);
    QScrollBar &bar = *verticalScrollBar();
    bar.setValue(std::min(std::max(bar.value(), index - bar.pageStep() + 1), index));
    navigator.reveal(stack.search, stack.hits[index]);
}

} // namespace seqtrawl::ui
