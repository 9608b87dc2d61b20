#include "ui/view/circular_map.h"

#include "ui/text.h"
#include "ui/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>
#include <numbers>

namespace seqtrawl::ui {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;
constexpr size_t kMostFeatureArcs = 300, kMostHitArcs = 60;
constexpr int kSpokes = 360, kMostRings = 4;
constexpr double kHitRoom = 16;

} // namespace

CircularMap::CircularMap(Project &project, Navigator &navigator, QWidget *parent) : Canvas(project, navigator, parent) {
    setAccessibleName(tr("Circular map"));
    setMinimumSize(200, 160);
    connect(&project, &Project::tracksChanged, this, [this] { targets.clear(); });
    connect(&navigator, &Navigator::sequenceChanged, this, [this] { targets.clear(); });
}

QPointF CircularMap::pointAt(double position, double distance) const {
    const double angle = kTurn * position / double(record().length);
    return centre + QPointF(std::sin(angle), -std::cos(angle)) * distance;
}

QPainterPath CircularMap::band(Interval range, double inner, double outer, std::optional<Strand> head) const {
    const double perPixel = double(record().length) / (kTurn * outer), middle = (inner + outer) / 2;
    const auto begin = double(range.begin);
    const double end = begin + std::clamp(double(range.length()), std::min(3 * perPixel, double(record().length)),
                                          double(record().length));
    const double point = std::min((outer - inner) * 0.6 * perPixel, (end - begin) * 0.6);
    const double from = begin + (head == Strand::Minus ? point : 0), to = end - (head == Strand::Plus ? point : 0);
    const int steps = int((to - from) / perPixel / 5) + 1;
    QPainterPath path(pointAt(begin, middle));
    for (int i = 0; i <= steps; ++i)
        path.lineTo(pointAt(from + (to - from) * i / steps, outer));
    path.lineTo(pointAt(end, middle));
    for (int i = steps; i >= 0; --i)
        path.lineTo(pointAt(from + (to - from) * i / steps, inner));
    path.closeSubpath();
    return path;
}

void CircularMap::paintEvent(QPaintEvent *event) {
    Canvas::paintEvent(event);
    QPainter(this).fillRect(0, 0, 1, height(), colour::rule());
}

void CircularMap::draw(QPainter &painter, QSize size) {
    centre = QPointF(size.width(), size.height()) / 2;
    radius = std::max(std::min(size.width() * 0.27, size.height() / 2.0 - kHitRoom - 14), 30.0);
    targets.clear();
    painter.setRenderHint(QPainter::Antialiasing);
    if (!navigator.selection().empty())
        painter.fillPath(band(navigator.selection().range, radius * 0.5, radius + kHitRoom), colour::selection());
    std::vector<Label> labels;
    drawBackbone(painter);
    drawHits(painter, labels);
    drawFeatures(painter, labels);
    drawLabels(painter, size, std::move(labels));
}

void CircularMap::drawBackbone(QPainter &painter) {
    const Record &ring = record();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colour::muted(), 1.5));
    painter.drawEllipse(centre, radius, radius);
    const int64_t step = tickStep(double(ring.length) / 10);
    for (int64_t position = 0; position < ring.length; position += step) {
        painter.drawLine(pointAt(double(position), radius), pointAt(double(position), radius + (position ? 4 : 9)));
        if (radius > 150 && position > 0 && ring.length - position > step / 3)
            painter.drawText(QRectF(pointAt(double(position), radius * 0.6) - QPointF(40, 10), QSizeF(80, 20)),
                             Qt::AlignCenter, Text::tick(position, step, ring.alphabet));
    }
    if (navigator.visible().length() < ring.length)
        painter.fillPath(band(navigator.visible(), radius - 2, radius + 2), colour::accent());
    const QFontMetrics metrics = painter.fontMetrics();
    const QRectF line(centre.x() - radius * 0.55, centre.y(), radius * 1.1, metrics.height());
    painter.drawText(line, Qt::AlignCenter, Text::length(ring.length, ring.alphabet));
    painter.setPen(colour::ink());
    painter.drawText(line.translated(0, -line.height()), Qt::AlignCenter,
                     metrics.elidedText(qstring(ring.name), Qt::ElideRight, int(line.width())));
}

void CircularMap::drawFeatures(QPainter &painter, std::vector<Label> &labels) {
    const FeatureSet &features = *navigator.sequence()->annotations;
    const int64_t length = record().length;
    if (features.entries().size() > kMostFeatureArcs) {
        const auto beginOf = [](const FeatureSet::Entry &entry) { return entry.span.begin; };
        const Scale around{0, double(length) / kSpokes, kSpokes};
        return drawSpokes(painter, density(features.entries(), beginOf, around, kSpokes), radius - 4, -radius / 6,
                          colour::tint(colour::accent(), 0.6F));
    }
    // The longest take the outer ring.
    std::vector<size_t> shown = shownFeatures(features, {0, length}, project);
    const auto spanAt = [&](size_t i) { return features.entries()[i].span; };
    std::stable_sort(shown.begin(), shown.end(),
                     [&](size_t a, size_t b) { return spanAt(a).length() > spanAt(b).length(); });
    std::array<std::vector<Interval>, kMostRings> rings;
    const double thickness = std::clamp(radius * 0.075, 5.0, 16.0);
    for (const size_t i : shown) {
        const Interval span = spanAt(i);
        const auto collides = [&](Interval other) {
            return other.overlaps(span) || other.overlaps({span.begin + length, span.end + length}) ||
                   other.overlaps({span.begin - length, span.end - length});
        };
        int ring = 0;
        while (ring + 1 < kMostRings && std::any_of(rings[ring].begin(), rings[ring].end(), collides))
            ++ring;
        rings[ring].push_back(span);
        const Feature &feature = features.features()[features.entries()[i].feature];
        const double outer = radius - 5 - ring * (thickness + 2), middle = outer - thickness / 2;
        const QColor hue = colour::feature(feature.type);
        const Selection item = Selection::of(features, int(i));
        const std::vector<LocationPart> &parts = features.locationOf(features.entries()[i]).parts;
        if (parts.size() > 1)
            painter.fillPath(band(span, middle - 0.5, middle + 0.5), hue);
        for (const LocationPart &part : parts) {
            const std::optional<Strand> head = &part == &parts.back() ? std::optional(part.strand) : std::nullopt;
            drawArc(painter, item, band(part.range, outer - thickness, outer, head), hue);
        }
        const QString name = qstring(labelOf(feature));
        if (std::none_of(labels.begin(), labels.end(),
                         [&](const Label &other) { return other.text == name && other.item.range.overlaps(span); }))
            labels.push_back({item, name, colour::ink(), outer});
    }
}

void CircularMap::drawHits(QPainter &painter, std::vector<Label> &labels) {
    const Scale around{0, double(record().length) / kSpokes, kSpokes};
    for (const SearchPtr &search : project.searches()) {
        const auto hits = search->shown ? search->hitsOn(*navigator.sequence()) : std::span<const HitRef>();
        const QColor hue = colour::search(search->number);
        if (hits.size() > kMostHitArcs) {
            drawSpokes(painter, hitDensity(hits, around, kSpokes), radius + 3, kHitRoom - 3, hue);
            continue;
        }
        for (const HitRef &ref : hits) {
            const Selection item = Selection::of(search, search->indexOf(ref));
            drawArc(painter, item, band(item.range, radius + 3, radius + kHitRoom - 2, item.strand), hue);
            if (hits.size() <= (search->request.patterns.size() > 1 ? 16 : 2))
                labels.push_back(
                    {item, qstring(search->patternOf(*ref.hit).name), colour::warning(), radius + kHitRoom});
        }
    }
}

void CircularMap::drawSpokes(QPainter &painter, const std::vector<int> &counts, double from, double length,
                             const QColor &hue) {
    const double most = *std::max_element(counts.begin(), counts.end());
    painter.setPen(QPen(hue, std::max(kTurn * radius / kSpokes * 0.7, 1.5), Qt::SolidLine, Qt::FlatCap));
    for (int i = 0; i < kSpokes; ++i) {
        const double position = (i + 0.5) * double(record().length) / kSpokes;
        if (counts[i] > 0)
            painter.drawLine(pointAt(position, from),
                             pointAt(position, from + length * (0.3 + 0.7 * counts[i] / most)));
    }
}

void CircularMap::drawArc(QPainter &painter, const Selection &item, const QPainterPath &shape, const QColor &hue) {
    painter.setPen(item == navigator.selection() ? QPen(colour::ink(), 2) : QPen(hue, 1));
    painter.setBrush(colour::tint(hue, 0.5F));
    painter.drawPath(shape);
    targets.emplace_back(shape, item);
}

void CircularMap::drawLabels(QPainter &painter, QSize size, std::vector<Label> labels) {
    const QFontMetrics metrics = painter.fontMetrics();
    const double line = metrics.height(), around = radius + kHitRoom + 8;
    const auto middleOf = [](const Label &label) { return double(label.item.range.begin + label.item.range.end) / 2; };
    const auto anchorOf = [&](const Label &label) { return pointAt(middleOf(label), around); };
    const auto firstRight = std::stable_partition(labels.begin(), labels.end(),
                                                  [&](const Label &label) { return anchorOf(label).x() < centre.x(); });
    for (const int side : {-1, 1}) {
        std::span<Label> column =
            side < 0 ? std::span(labels.begin(), firstRight) : std::span(firstRight, labels.end());
        // Where room runs out, hits and long features keep theirs, since they came first.
        column = column.first(std::min(column.size(), size_t(std::min(size.height() - 8.0, 2.3 * around) / line)));
        std::stable_sort(column.begin(), column.end(),
                         [&](const Label &a, const Label &b) { return anchorOf(a).y() < anchorOf(b).y(); });
        // Each label takes the mean of where it lands when crowded ones are pushed down, and when they are pushed up.
        const int count = int(column.size());
        std::vector<double> down(count), up(count);
        for (int i = 0, j = count - 1; i < count; ++i, --j) {
            down[i] = std::max(anchorOf(column[i]).y(), i > 0 ? down[i - 1] + line : 0);
            up[j] = std::min(anchorOf(column[j]).y(), i > 0 ? up[j + 1] - line : size.height());
        }
        for (int i = 0; i < count; ++i) {
            const Label &label = column[i];
            const double y =
                std::min(std::max((down[i] + up[i]) / 2, (i + 0.6) * line), size.height() - (count - i - 0.4) * line);
            const double across = std::sqrt(std::max(std::pow(around + 4, 2) - std::pow(y - centre.y(), 2), 0.0));
            const QPointF end(centre.x() + side * std::max(across, std::abs(anchorOf(label).x() - centre.x()) + 4), y);
            painter.setPen(colour::tint(colour::ink(), 0.3F));
            painter.drawPolyline(
                QPolygonF({pointAt(middleOf(label), label.reach), pointAt(middleOf(label), around - 7), end}));
            const double room = (side < 0 ? end.x() : size.width() - end.x()) - 8;
            const QString text = fitted(label.text, metrics, room);
            const double width = metrics.horizontalAdvance(text) + 4;
            const QRectF box(side < 0 ? end.x() - width - 1 : end.x() + 1, y - line / 2, width, line);
            painter.setPen(label.item == navigator.selection() ? colour::accent() : label.hue);
            painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, text);
            targets.emplace_back(QPainterPath(), label.item).first.addRect(box);
        }
    }
}

Selection CircularMap::itemAt(QPointF point) const {
    const QRectF near(point - QPointF(1, 1), QSizeF(3, 3));
    const auto top = std::find_if(targets.rbegin(), targets.rend(),
                                  [&](const auto &target) { return target.first.intersects(near); });
    return top == targets.rend() ? Selection() : top->second;
}

void CircularMap::mousePressEvent(QMouseEvent *event) {
    if (event->button() != Qt::LeftButton)
        return;
    const Selection item = itemAt(event->position());
    const QPointF offset = event->position() - centre;
    const double turns = std::fmod(std::atan2(offset.x(), -offset.y()) / kTurn + 1, 1);
    navigator.centreOn(item.empty() ? turns * double(record().length) : double(item.range.begin + item.range.end) / 2);
    navigator.select(item);
}

void CircularMap::wheelEvent(QWheelEvent *event) {
    navigator.zoom(wheelZoom(*event));
}

} // namespace seqtrawl::ui
