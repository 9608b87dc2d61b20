#include "ui/view/coverage_track.h"

#include "ui/theme.h"

#include <QLocale>

#include <cmath>

namespace seqtrawl::ui {

CoverageTrack::CoverageTrack(const ReadSet &reads, const Sequence &sequence, const Scale &scale)
    : Track(scale, tr("Coverage by %1").arg(reads.source.name)) {
    const Coverage &coverage = reads.pileOn(sequence)->coverage;
    for (int x = 0; x < scale.width; ++x) {
        const auto from = int64_t(scale.position(x));
        deepest = std::max(
            deepest, depths.emplace_back(coverage.mean(from, std::max(int64_t(scale.position(x + 1)), from + 1))));
    }
    const auto worded = [](double depth) {
        return depth > 0 && depth < 1
                   ? QLocale().toString(depth, 'g', 2)
                   : QLocale().toString(depth, 'f', depth < 100 && depth != std::floor(depth) ? 1 : 0);
    };
    const Interval range = scale.visible(sequence.record->length);
    remark = tr("mean %1, top %2")
                 .arg(worded(coverage.mean(range.begin, std::max(range.end, range.begin + 1))), worded(deepest));
    bodyHeight = 44;
}

void CoverageTrack::drawBody(QPainter &painter, const LetterPainter & /*letters*/,
                             const Selection & /*selection*/) const {
    const QColor hue = colour::tint(colour::accent(), 0.55F);
    const int bottom = height() - 1;
    const auto barAt = [&](int x) {
        return depths[x] > 0 ? std::max(int(std::lround((bodyHeight - 2) * depths[x] / deepest)), 1) : 0;
    };
    for (int left = 0, right = 0; left < scale.width; left = right) {
        const int bar = barAt(left);
        while (right < scale.width && barAt(right) == bar)
            ++right;
        if (bar > 0)
            painter.fillRect(left, bottom - bar, right - left, bar, hue);
    }
}

} // namespace seqtrawl::ui
