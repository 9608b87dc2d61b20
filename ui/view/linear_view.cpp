#include "ui/view/linear_view.h"

#include "ui/text.h"
#include "ui/theme.h"
#include "ui/view/coverage_track.h"
#include "ui/view/glyph_track.h"
#include "ui/view/read_track.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace seqtrawl::ui {

LinearView::LinearView(Project &project, Navigator &navigator, QWidget *parent)
    : Canvas(project, navigator, parent), scrollBar(new QScrollBar(Qt::Vertical, this)) {
    setAccessibleName(tr("Tracks"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(200, 100);
    scrollBar->hide();
    scrollBar->setSingleStep(24);
    scrollBar->setCursor(Qt::ArrowCursor);
    connect(scrollBar, &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update));
}

void LinearView::setTranslationShown(bool shown) {
    translationShown = shown;
    update();
}

int LinearView::Layout::height() const {
    int sum = rulerHeight() + letterTrack.height();
    for (const auto &track : tracks)
        sum += track->height();
    return sum;
}

int LinearView::fullHeight(int width) const {
    return layOut(width).height();
}

LinearView::Layout LinearView::layOut(int width) const {
    const SequencePtr &sequence = navigator.sequence();
    const Scale scale{navigator.begin(), navigator.span() / width, width};
    const GeneticCode *code = translationShown ? &GeneticCode::byId(navigator.geneticCode()) : nullptr;
    Layout layout{scale, {sequence, scale, code, letters}};
    // The newest search is nearest to the letters.
    for (const SearchPtr &search : project.searches())
        if (search->shown && !search->hitsOn(*sequence).empty())
            layout.tracks.push_back(std::make_unique<GlyphTrack>(sequence, search, scale));
    std::reverse(layout.tracks.begin(), layout.tracks.end());
    if (!sequence->annotations->entries().empty())
        layout.tracks.push_back(std::make_unique<GlyphTrack>(sequence, project, scale));
    // Rows of reads can fill the window, so they come after every coverage.
    const std::vector<ReadSetPtr> sets = project.shownReadsOn(*sequence);
    for (const ReadSetPtr &reads : sets)
        layout.tracks.push_back(std::make_unique<CoverageTrack>(*reads, *sequence, scale));
    for (const ReadSetPtr &reads : sets)
        layout.tracks.push_back(std::make_unique<ReadTrack>(reads, *sequence, scale, letters));
    return layout;
}

int LinearView::rulerHeight() {
    return QFontMetrics(labelFont()).height() + 12;
}

Selection LinearView::itemAt(QPointF point) const {
    if (point.y() < rulerHeight())
        return {};
    const Layout layout = layOut(width());
    point.ry() += scrollBar->value() - rulerHeight() - layout.letterTrack.height();
    for (const auto &track : layout.tracks) {
        if (point.y() < track->height())
            return track->itemAt(point);
        point.ry() -= track->height();
    }
    return {};
}

void LinearView::draw(QPainter &painter, QSize size) {
    drawLayout(painter, size, layOut(size.width()), 0);
}

void LinearView::paintEvent(QPaintEvent *event) {
    if (!navigator.sequence() || record().length == 0)
        return Canvas::paintEvent(event);
    const Layout layout = layOut(width());
    scrollBar->setRange(0, std::max(layout.height() - height(), 0));
    scrollBar->setPageStep(height());
    scrollBar->setVisible(scrollBar->maximum() > 0);
    QPainter painter(this);
    painter.fillRect(rect(), colour::paper());
    drawLayout(painter, size(), layout, scrollBar->value());
}

void LinearView::drawLayout(QPainter &painter, QSize size, const Layout &layout, int scrolled) {
    // Under the tracks, where it leaves their colours alone, and again over the letters and the ruler.
    const int top = rulerHeight() + std::max(layout.letterTrack.height() - scrolled, 0);
    if (!navigator.selection().reads) // Its band would hide the other reads.
        drawSelection(painter, layout.scale, top, size.height() - top, colour::selection());
    painter.save();
    painter.setClipRect(QRect({}, size));
    painter.translate(0, rulerHeight() - scrolled);
    layout.letterTrack.draw(painter);
    painter.translate(0, layout.letterTrack.height());
    for (const auto &track : layout.tracks) {
        track->draw(painter, letters, navigator.selection());
        painter.translate(0, track->height());
    }
    painter.restore();
    painter.setFont(labelFont());
    if (layout.height() == rulerHeight()) {
        painter.setPen(colour::muted());
        painter.drawText(QRect({}, size), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("This record has no annotations. Zoom in to see its letters."));
    }
    drawRuler(painter, layout.scale);
    drawSelection(painter, layout.scale, 0, top, colour::selection());
    drawSelection(painter, layout.scale, rulerHeight() - 3, 3, colour::accent());
}

void LinearView::drawSelection(QPainter &painter, const Scale &scale, int top, int height, const QColor &fill) const {
    if (navigator.selection().empty())
        return;
    for (const Interval piece : piecesOf(navigator.selection().range, record().length)) {
        const double left = scale.x(double(piece.begin));
        painter.fillRect(QRectF(left, top, std::max(scale.x(double(piece.end)) - left, 2.0), height), fill);
    }
}

void LinearView::drawRuler(QPainter &painter, const Scale &scale) const {
    const int bottom = rulerHeight();
    const QColor ink = colour::muted();
    painter.fillRect(0, 0, scale.width, bottom, colour::paper());
    painter.fillRect(0, bottom - 1, scale.width, 1, ink);
    painter.setPen(ink);
    const Interval range = scale.visible(record().length);
    const QFontMetrics metrics = painter.fontMetrics();
    const int64_t step = tickStep((metrics.horizontalAdvance(Text::number(range.end)) + 40) * scale.residuesPerPixel);
    const int64_t minor = std::max<int64_t>(step % 5 == 0 ? step / 5 : step / 2, 1);
    for (int64_t position = (range.begin / minor + 1) * minor; position <= range.end; position += minor) {
        // A tick stands at the middle of its residue, which people count from 1.
        const int x = int(scale.x(double(position) - 0.5)), length = position % step == 0 ? 7 : 3;
        painter.fillRect(x, bottom - length, 1, length, ink);
        if (position % step != 0)
            continue;
        const QString label = Text::tick(position, step, record().alphabet);
        const int half = metrics.horizontalAdvance(label) / 2;
        if (x >= half && x + half < scale.width)
            painter.drawText(x - half, 3 + metrics.ascent(), label);
    }
}

void LinearView::resizeEvent(QResizeEvent * /*event*/) {
    const int barWidth = scrollBar->sizeHint().width();
    scrollBar->setGeometry(width() - barWidth, rulerHeight(), barWidth, height() - rulerHeight());
}

bool LinearView::selectsAt(QPointF point) const {
    const Scale scale{navigator.begin(), navigator.span() / width(), width()};
    const LetterTrack track(navigator.sequence(), scale, translationShown ? &GeneticCode::byId(1) : nullptr, letters);
    return point.y() < rulerHeight() + std::max(track.height() - scrollBar->value(), 0);
}

int64_t LinearView::residueAt(double x) const {
    return std::clamp<int64_t>(int64_t(navigator.begin() + x * navigator.span() / width()), 0, record().length - 1);
}

void LinearView::mousePressEvent(QMouseEvent *event) {
    if (event->button() != Qt::LeftButton)
        return;
    dragPoint = event->position();
    dragAnchor = residueAt(dragPoint.x());
    drag = selectsAt(dragPoint) || event->modifiers().testFlag(Qt::ShiftModifier) ? Drag::Selecting : Drag::Pressed;
    if (drag == Drag::Selecting)
        navigator.select({});
}

void LinearView::mouseMoveEvent(QMouseEvent *event) {
    const QPointF point = event->position(), moved = point - dragPoint;
    if (drag == Drag::Pressed && moved.manhattanLength() >= QApplication::startDragDistance() / 2.0)
        drag = Drag::Panning;
    if (drag == Drag::Panning) {
        navigator.pan(-moved.x() * navigator.span() / width());
        scrollBar->setValue(scrollBar->value() - int(moved.y()));
        dragPoint = point;
    } else if (drag == Drag::Selecting) {
        const int64_t residue = residueAt(point.x());
        navigator.pan((point.x() - std::clamp<double>(point.x(), 0, width())) * navigator.span() / width() / 4);
        navigator.select({{std::min(dragAnchor, residue), std::max(dragAnchor, residue) + 1}});
    }
    const bool selecting = drag == Drag::Selecting || (drag == Drag::None && selectsAt(point));
    setCursor(drag == Drag::Panning ? Qt::ClosedHandCursor : selecting ? Qt::IBeamCursor : Qt::ArrowCursor);
}

void LinearView::mouseReleaseEvent(QMouseEvent *event) {
    if (std::exchange(drag, Drag::None) == Drag::Pressed)
        navigator.select(itemAt(event->position()));
    unsetCursor();
}

void LinearView::wheelEvent(QWheelEvent *event) {
    const QPoint turn = event->angleDelta();
    if (std::abs(turn.x()) > std::abs(turn.y()) || event->modifiers().testFlag(Qt::ShiftModifier))
        navigator.pan(-(turn.x() + turn.y()) * navigator.span() / 1200);
    else
        navigator.zoom(wheelZoom(*event), event->position().x() / width());
}

void LinearView::keyPressEvent(QKeyEvent *event) {
    const int key = event->key();
    const int direction = key == Qt::Key_Left || key == Qt::Key_PageUp || key == Qt::Key_Home ? -1 : 1;
    if (!navigator.sequence() || record().length == 0)
        return;
    switch (key) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        if (event->modifiers().testFlag(Qt::ShiftModifier))
            return extendSelection(direction * std::max(int(navigator.span() / 200), 1));
        return navigator.pan(direction * navigator.span() / 10);
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        return navigator.pan(direction * navigator.span());
    case Qt::Key_Home:
    case Qt::Key_End:
        return navigator.pan(direction * double(record().length));
    case Qt::Key_Up:
        return scrollBar->triggerAction(QScrollBar::SliderSingleStepSub);
    case Qt::Key_Down:
        return scrollBar->triggerAction(QScrollBar::SliderSingleStepAdd);
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return navigator.zoom(2);
    case Qt::Key_Minus:
        return navigator.zoom(0.5);
    case Qt::Key_Escape:
        return navigator.select({});
    default:
        Canvas::keyPressEvent(event);
    }
}

void LinearView::extendSelection(int residues) {
    Interval range = navigator.selection().range;
    if (range.length() == 0)
        range.begin = range.end = residueAt(width() / 2.0);
    const int64_t limit = record().length + (record().circular ? range.begin : 0);
    navigator.select({{range.begin, std::clamp(range.end + residues, range.begin, std::max(limit, range.end))}});
}

} // namespace seqtrawl::ui
