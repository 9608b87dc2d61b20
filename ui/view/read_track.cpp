#include "ui/view/read_track.h"

#include "core/read_path.h"
#include "ui/theme.h"

#include <cmath>

namespace seqtrawl::ui {
namespace {

// With these, a repaint still fits in a frame (bench/gui_bench.cpp).
constexpr size_t kMostReadsDrawn = 12'000;
constexpr double kBasesPerPixelForEdits = 2, kBasesPerPixelForGaps = 200;

} // namespace

/// Mixed once for a whole repaint.
struct ReadTrack::Inks {
    const LetterPainter &letters;
    QColor paper = colour::paper(), ink = colour::ink(), muted = colour::muted(), mismatch = colour::mismatch();
    /// By strand, and paler for a place that is in doubt.
    QColor fills[2][2] = {{colour::tint(ink, 0.21F), colour::tint(ink, 0.09F)},
                          {colour::tint(colour::accent(), 0.26F), colour::tint(colour::accent(), 0.11F)}};
};

ReadTrack::ReadTrack(ReadSetPtr given, const Sequence &sequence, const Scale &scale, const LetterPainter &letters)
    : Track(scale, tr("Reads of %1").arg(given->source.name)), reads(std::move(given)),
      lettered(scale.pixelsPerResidue() >= letters.width()),
      rowHeight(lettered                                           ? letters.height() + 1
                : scale.residuesPerPixel <= kBasesPerPixelForEdits ? 11
                                                                   : 8) {
    const Interval range = scale.visible(sequence.record->length);
    size_t count = 0;
    for (const std::vector<const ReadPlace *> &row : reads->pileOn(sequence)->rows) {
        const auto first = std::partition_point(
            row.begin(), row.end(), [&](const ReadPlace *place) { return place->range.end <= range.begin; });
        const auto last = std::partition_point(first, row.end(),
                                               [&](const ReadPlace *place) { return place->range.begin < range.end; });
        count += rows.emplace_back(first, last).size();
    }
    while (!rows.empty() && (rows.back().empty() || count > kMostReadsDrawn))
        rows.pop_back();
    if (rows.empty())
        remark = count > 0 ? tr("zoom in to see each") : tr("none in view");
    else if (rows.size() == ReadSet::kMostRows)
        remark = tr("only the first %1 rows are drawn").arg(rows.size());
    bodyHeight = int(rows.size()) * rowHeight + 4;
}

QRect ReadTrack::boxOf(Interval range, int top) const {
    const int left = int(std::lround(scale.x(double(range.begin)))),
              right = int(std::lround(scale.x(double(range.end))));
    return {left, top, std::max(right - left, 1), rowHeight - 2};
}

Selection ReadTrack::itemAt(QPointF point) const {
    const int row = int(std::floor((point.y() - captionHeight) / rowHeight));
    if (row < 0 || row >= std::ssize(rows))
        return {};
    for (const ReadPlace *place : rows[row])
        if (const QRect box = boxOf(place->range, 0); box.left() - 1 <= point.x() && point.x() <= box.right() + 2)
            return Selection::of(reads, reads->indexOf(*place));
    return {};
}

void ReadTrack::drawBody(QPainter &painter, const LetterPainter &letters, const Selection &selection) const {
    const Inks inks{letters};
    const QRectF exposed = painter.clipBoundingRect();
    painter.setFont(letterFont());
    int top = captionHeight;
    for (auto row = rows.begin(); row != rows.end() && top <= exposed.bottom(); ++row, top += rowHeight) {
        if (top + rowHeight < exposed.top())
            continue;
        for (const ReadPlace *place : *row) {
            const QRect box = boxOf(place->range, top);
            drawRead(painter, *place, box, inks);
            if (selection.reads == reads && selection.read == reads->indexOf(*place)) {
                painter.setPen(inks.ink);
                painter.setBrush(Qt::NoBrush);
                painter.drawRect(box.adjusted(-1, -1, 0, 0));
            }
        }
    }
}

void ReadTrack::drawRead(QPainter &painter, const ReadPlace &place, const QRect &box, const Inks &inks) const {
    const Mapping &mapping = *place.mapping;
    const bool minus = mapping.strand == Strand::Minus;
    const QColor &fill = inks.fills[minus][mapping.role == Mapping::Role::Secondary || mapping.quality == 0];
    if (box.width() < 10)
        return painter.fillRect(box, fill);
    // The head is cut in steps, since a polygon for each of thousands of reads is slow.
    const int steps = std::min(box.height() / 2, 4);
    painter.fillRect(box.adjusted(minus ? steps : 0, 0, minus ? 0 : -steps, 0), fill);
    for (int step = 1; step <= steps; ++step) {
        const int inset = step * box.height() / (2 * steps + 2);
        painter.fillRect(minus ? box.left() + steps - step : box.right() - steps + step, box.top() + inset, 1,
                         box.height() - 2 * inset, fill);
    }
    if (scale.residuesPerPixel <= kBasesPerPixelForGaps || mapping.alignment.runs.size() < 50)
        drawDifferences(painter, place, box, inks);
}

void ReadTrack::drawDifferences(QPainter &painter, const ReadPlace &place, const QRect &box, const Inks &inks) const {
    const Mapping &mapping = *place.mapping;
    const bool near = scale.residuesPerPixel <= kBasesPerPixelForEdits;
    const double shortestGap = near ? 1 : 2 * scale.residuesPerPixel;
    const Interval view = scale.visible(INT64_MAX);
    int64_t position = mapping.range.begin, offset = 0;
    for (const auto [operation, length] : mapping.alignment.runs) {
        const bool skipping = operation == 'D' || operation == 'N';
        const Interval range{position, position + (operation == 'I' ? 0 : length)};
        if (range.begin > view.end)
            return;
        if (range.end >= view.begin && skipping && length >= shortestGap) {
            const QRect gap = boxOf(range, box.top());
            painter.fillRect(gap, inks.paper);
            painter.fillRect(gap.left(), gap.center().y(), gap.width(), operation == 'D' ? 2 : 1,
                             operation == 'D' ? inks.ink : inks.muted);
        } else if (range.end >= view.begin && operation == 'I' && length >= shortestGap) {
            const int x = boxOf(range, 0).left();
            painter.fillRect(x - 1, box.top(), 1, box.height(), inks.ink);
            for (const int y : {box.top(), box.bottom()})
                painter.fillRect(x - 2, y, 3, 1, inks.ink);
        } else if (near && operation == 'X') {
            painter.setPen(inks.ink);
            for (int64_t at = std::max(range.begin, view.begin); at < std::min(range.end, view.end); ++at) {
                const char letter = letterAt(place.placed->read, mapping, offset + at - position);
                const QRect cell = boxOf({at, at + 1}, box.top());
                painter.fillRect(cell, !letter    ? inks.mismatch
                                       : lettered ? colour::tint(colour::base(letter), 0.7F)
                                                  : colour::base(letter));
                if (lettered && letter)
                    inks.letters.draw(painter, cell, letter);
            }
        }
        position = range.end;
        offset += skipping ? 0 : length;
    }
}

} // namespace seqtrawl::ui
