#include "ui/view/glyph_track.h"

#include "ui/text.h"
#include "ui/theme.h"

#include <QPainter>

#include <numeric>

namespace seqtrawl::ui {
namespace {

// With these many in and around the view, a repaint still fits in a frame (bench/gui_bench.cpp).
constexpr int kMostGlyphs = 500, kMostFeaturesRead = 3000, kMostLabels = 60;
constexpr int kDensityHeight = 38, kRowGap = 4, kLabelGap = 4;

void drawArrow(QPainter &painter, const QRectF &exact, std::optional<Strand> head, const QColor &hue, bool selected) {
    const QRect box(qRound(exact.left()), qRound(exact.top()), std::max(qRound(exact.width()), 3), int(exact.height()));
    if (box.width() < 6)
        return painter.fillRect(selected ? box.adjusted(-1, -2, 1, 2) : box.adjusted(0, 0, -1, 0), hue);
    const QRectF line = QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5);
    const double point = std::min(line.height() * 0.4, line.width() * 0.6);
    const double left = line.left() + (head == Strand::Minus ? point : 0);
    const double right = line.right() - (head == Strand::Plus ? point : 0);
    const std::array<QPointF, 6> corners = {QPointF(left, line.top()),         QPointF(right, line.top()),
                                            {line.right(), line.center().y()}, QPointF(right, line.bottom()),
                                            QPointF(left, line.bottom()),      {line.left(), line.center().y()}};
    painter.setPen(selected ? QPen(colour::ink(), 2) : QPen(hue, 1));
    painter.setBrush(colour::tint(hue, 0.42F));
    painter.drawConvexPolygon(corners.data(), int(corners.size()));
}

/// A line with chevrons that point along the strand.
void drawIntrons(QPainter &painter, const QRectF &box, Strand strand, const QColor &hue) {
    const double y = int(box.center().y()) + 0.5, tip = strand == Strand::Plus ? 3 : -3;
    painter.fillRect(QRectF(box.left(), y - 0.5, box.width(), 1), hue);
    painter.setPen(hue);
    for (int offset = 14; offset + 14 < box.width(); offset += 60) {
        const double x = box.left() + offset;
        painter.drawPolyline(QPolygonF({{x, y - 3}, {x + tip, y}, {x, y + 3}}));
    }
}

bool showsLetters(const Scale &scale, const LetterPainter &letters, int basesPerLetter) {
    return scale.pixelsPerResidue() * basesPerLetter >= letters.width();
}

} // namespace

GlyphTrack::GlyphTrack(const SequencePtr &sequence, const Project &project, const Scale &scale)
    : Track(scale, tr("Annotations")), sequence(sequence), features(sequence->annotations) {
    const std::vector<FeatureSet::Entry> &entries = features->entries();
    const auto beginOf = [](const FeatureSet::Entry &entry) { return entry.span.begin; };
    const Interval range = packedRange();
    const Scale packed{double(range.begin), double(range.length()), 1};
    std::vector<size_t> shown;
    const bool crowded = density(entries, beginOf, packed, 1).front() > kMostFeaturesRead ||
                         (shown = shownFeatures(*features, range, project)).size() > kMostGlyphs;
    if (crowded) {
        hue = colour::tint(colour::accent(), 0.6F);
        counts = density(entries, beginOf, scale, scale.width / 3);
    } else {
        for (const size_t i : shown)
            addGlyphs(Selection::of(*features, int(i)), qstring(labelOf(features->features()[entries[i].feature])));
    }
    pack(60);
}

GlyphTrack::GlyphTrack(const SequencePtr &sequence, const SearchPtr &search, const Scale &scale)
    : Track(scale, tr("Hits of %1").arg(search->name())), sequence(sequence), hue(colour::search(search->number)) {
    const Interval range = packedRange();
    const std::span<const HitRef> near = search->hitsNear(*sequence, range);
    if (near.size() > kMostGlyphs) {
        counts = hitDensity(search->hitsOn(*sequence), scale, scale.width / 3);
    } else {
        const auto add = [&](const HitRef &ref) {
            const bool named = search->request.patterns.size() > 1;
            addGlyphs(Selection::of(search, search->indexOf(ref)),
                      named ? qstring(search->patternOf(*ref.hit).name).left(30) : QString());
        };
        // The last hits of a circular record may reach into its start.
        const int64_t length = sequence->record->length;
        for (const HitRef &ref : search->hitsNear(*sequence, {range.begin + length, length}))
            if (ref.begin >= range.end)
                add(ref);
        std::for_each(near.begin(), near.end(), add);
    }
    pack(8);
}

Interval GlyphTrack::packedRange() const {
    return {int64_t(std::max(scale.position(-scale.width / 2.0), 0.0)),
            std::min(int64_t(scale.position(scale.width * 1.5)) + 1, sequence->record->length)};
}

void GlyphTrack::addGlyphs(const Selection &item, const QString &label) {
    const Interval range = packedRange();
    for (const int64_t shift : {int64_t(0), -sequence->record->length}) {
        const Interval moved{item.range.begin + shift, item.range.end + shift};
        const double left = scale.x(double(moved.begin)), right = scale.x(double(moved.end));
        if (moved.overlaps(range))
            glyphs.push_back({item, shift, label, QRectF(left, 0, std::max(right - left, 3.0), 0)});
    }
}

bool GlyphTrack::isSpliced(const Glyph &glyph) const {
    if (!features)
        return false;
    int64_t covered = 0;
    for (const LocationPart &part : features->locationOf(features->entries()[glyph.item.entry]).parts)
        covered += part.range.length();
    return covered < glyph.item.range.length();
}

void GlyphTrack::pack(int mostRows) {
    const QFontMetricsF metrics(labelFont());
    const int glyphHeight = int(metrics.height()) + 5;

    bodyHeight = kDensityHeight + 6;
    if (!counts.empty()) {
        remark = tr("%Ln in view; zoom in to see each", nullptr, std::accumulate(counts.begin(), counts.end(), 0));
        return;
    }
    std::stable_sort(glyphs.begin(), glyphs.end(),
                     [](const Glyph &a, const Glyph &b) { return a.box.left() < b.box.left(); });
    const bool roomy = glyphs.size() <= kMostLabels;
    std::vector<double> rowEnds;
    std::vector<Glyph> inView;
    int rows = 1, leftOut = 0;
    for (Glyph &glyph : glyphs) {
        double begin = glyph.box.left(), end = glyph.box.right();
        // A hit's own box is kept clear for its letters and mismatches. Many long names would make a staircase.
        const double width =
            roomy && !glyph.label.isEmpty() ? metrics.horizontalAdvance(glyph.label) + 3 * kLabelGap : 0;
        const bool cramped = width > glyph.box.width() && glyph.box.width() < 90 && (width < 125 || glyphs.size() < 20);
        const bool spliced = isSpliced(glyph) && glyph.box.left() > 0 && (begin > width || end + width < scale.width);
        if (width > 0 && (!features || cramped || spliced)) {
            const bool left = begin < scale.width && end + width > scale.width && begin > width;
            glyph.labelSide = left ? Glyph::Side::Left : Glyph::Side::Right;
            (left ? begin : end) += left ? -width : width;
        }
        const auto fits = [&](double rowEnd) { return rowEnd <= begin + (roomy ? 0.01 : 1); };
        const int row = int(std::find_if(rowEnds.begin(), rowEnds.end(), fits) - rowEnds.begin());
        const bool visible = end > 0 && glyph.box.left() < scale.width;
        if (row >= mostRows) {
            leftOut += visible;
            continue;
        }
        rowEnds.resize(std::max<size_t>(rowEnds.size(), row + 1));
        rowEnds[row] = end;
        glyph.box = {glyph.box.left(), double(captionHeight + row * (glyphHeight + kRowGap)), glyph.box.width(),
                     double(glyphHeight)};
        if (visible) {
            rows = std::max(rows, row + 1);
            inView.push_back(std::move(glyph));
        }
    }
    glyphs = std::move(inView);
    bodyHeight = rows * (glyphHeight + kRowGap) + 3;
    if (leftOut > 0)
        remark = tr("%Ln more not drawn", nullptr, leftOut);
    else if (glyphs.empty())
        remark = tr("none in view");
}

void GlyphTrack::drawBody(QPainter &painter, const LetterPainter &letters, const Selection &selection) const {
    drawDensity(painter, counts, QRectF(0, captionHeight, scale.width, kDensityHeight), hue);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Glyph &glyph : glyphs) {
        if (features)
            drawFeature(painter, glyph, glyph.item == selection);
        else
            drawHit(painter, letters, glyph, glyph.item == selection);
    }
    painter.setFont(labelFont());
    painter.setPen(colour::ink());
    for (const Glyph &glyph : glyphs)
        drawLabel(painter, glyph);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

Selection GlyphTrack::itemAt(QPointF point) const {
    for (const double slack : {0, 3})
        for (const Glyph &glyph : glyphs)
            if (glyph.box.adjusted(-slack, 0, slack, 0).contains(point))
                return glyph.item;
    return {};
}

void GlyphTrack::drawFeature(QPainter &painter, const Glyph &glyph, bool selected) const {
    const FeatureSet::Entry &entry = features->entries()[glyph.item.entry];
    const std::vector<LocationPart> &parts = features->locationOf(entry).parts;
    const FeatureSet::Transcript *transcript = features->transcriptOf(entry);
    const QColor typeHue = colour::feature(features->features()[entry.feature].type);
    const Record &record = *sequence->record;
    if (parts.size() > 1)
        drawIntrons(painter, glyph.box.intersected({0, 0, double(scale.width), double(height())}), glyph.item.strand,
                    typeHue);
    for (const LocationPart &part : parts) {
        const int64_t shift = glyph.shift + (part.range.begin < glyph.item.range.begin ? record.length : 0);
        const bool pointed = record.alphabet == Alphabet::Dna && &part == &parts.back();
        const auto drawPart = [&](Interval range, double inset, bool head) {
            const double left = scale.x(double(range.begin + shift)), right = scale.x(double(range.end + shift));
            if (right >= 0 && left <= scale.width)
                drawArrow(painter, QRectF(left, glyph.box.top() + inset, right - left, glyph.box.height() - 2 * inset),
                          head ? std::optional(part.strand) : std::nullopt, typeHue, selected);
        };
        // What a transcript does not translate is thinner.
        drawPart(part.range, transcript ? 4 : 0, pointed);
        if (transcript && part.range.overlaps(transcript->coding))
            drawPart({std::max(part.range.begin, transcript->coding.begin),
                      std::min(part.range.end, transcript->coding.end)},
                     0, false);
    }
}

void GlyphTrack::drawHit(QPainter &painter, const LetterPainter &letters, const Glyph &glyph, bool selected) const {
    const Search &search = *glyph.item.search;
    const Hit &hit = *search.hits()[glyph.item.hit].hit;
    const bool dna = sequence->record->alphabet == Alphabet::Dna, plus = hit.strand == Strand::Plus;
    drawArrow(painter, glyph.box, dna ? std::optional(hit.strand) : std::nullopt, hue, selected);
    if (glyph.box.width() < 12)
        return;
    const int step = search.info()->geneticCode ? 3 : 1;
    const bool lettered = showsLetters(scale, letters, step);
    const std::string &pattern = search.patternOf(hit).residues;
    // Columns count residues along the strand searched, from the hit's start.
    const auto cells = [&](int64_t column, int64_t count) {
        const int64_t begin =
            glyph.shift + (plus ? hit.range.begin + column * step : hit.range.end - (column + count) * step);
        const double left = scale.x(double(begin)), right = scale.x(double(begin + count * step));
        return QRectF(left, glyph.box.top() + 1, std::max(right - left, 1.5), glyph.box.height() - 2);
    };
    const auto write = [&](int64_t column, int64_t from, int64_t count, const QColor &ink) {
        painter.setPen(ink);
        for (int64_t i = 0; lettered && i < count; ++i)
            if (const QRectF cell = cells(column + i, 1); cell.right() > 0 && cell.left() < scale.width)
                letters.draw(painter, cell, pattern[from + i]);
    };
    if (lettered)
        painter.setFont(letterFont());
    int64_t column = 0, position = hit.patternRange.begin;
    write(-position, 0, position, colour::muted());
    for (const auto [operation, length] : hit.alignment.runs) {
        if (operation == 'I')
            painter.fillRect(cells(column, 0).adjusted(-1, -3, 0, 3), colour::ink());
        else if (operation != '=')
            painter.fillRect(cells(column, length), operation == 'X' ? colour::mismatch() : colour::gap());
        if (operation == '=' || operation == 'X')
            write(column, position, length, colour::ink());
        column += operation == 'I' ? 0 : length;
        position += operation == 'D' ? 0 : length;
    }
    write(hit.range.length() / step, hit.patternRange.end, std::ssize(pattern) - hit.patternRange.end, colour::muted());
}

void GlyphTrack::drawLabel(QPainter &painter, const Glyph &glyph) const {
    constexpr int kFlags = Qt::AlignVCenter | Qt::TextSingleLine;
    if (glyph.labelSide == Glyph::Side::Right)
        return painter.drawText(QRectF(glyph.box.right() + kLabelGap, glyph.box.top(), scale.width, glyph.box.height()),
                                kFlags, glyph.label);
    if (glyph.labelSide == Glyph::Side::Left)
        return painter.drawText(QRectF(0, glyph.box.top(), glyph.box.left() - kLabelGap, glyph.box.height()),
                                kFlags | Qt::AlignRight, glyph.label);
    const QRectF room = glyph.box.intersected({0, 0, double(scale.width), double(height())}).adjusted(5, 0, -5, 0);
    if (!features || room.width() < 22)
        return;
    const QString text = fitted(glyph.label, painter.fontMetrics(), room.width());
    if (text != glyph.label && text.size() <= 6)
        return;
    // A label over an intron needs a ground of its own.
    if (isSpliced(glyph)) {
        QColor ground = colour::paper();
        ground.setAlpha(200);
        painter.fillRect(painter.boundingRect(room, kFlags | Qt::AlignHCenter, text).adjusted(-2, 1, 2, -1), ground);
    }
    painter.drawText(room, kFlags | Qt::AlignHCenter, text);
}

} // namespace seqtrawl::ui
