#include "ui/view/scale.h"

#include <cmath>

namespace seqtrawl::ui {

Interval Scale::visible(int64_t recordLength) const {
    return {int64_t(begin), std::min(recordLength, int64_t(std::ceil(position(width))))};
}

int64_t tickStep(double least) {
    for (int64_t power = 1;; power *= 10)
        for (const int64_t step : {power, 2 * power, 5 * power})
            if (double(step) >= least)
                return step;
}

std::vector<int> hitDensity(std::span<const HitRef> hits, const Scale &scale, int bins) {
    return density(hits, std::mem_fn(&HitRef::begin), scale, bins);
}

void drawDensity(QPainter &painter, const std::vector<int> &counts, const QRectF &box, const QColor &colour) {
    if (counts.empty())
        return;
    const double most = *std::max_element(counts.begin(), counts.end());
    const double barWidth = box.width() / double(counts.size()), least = std::min(box.height(), 4.0);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (size_t i = 0; i < counts.size(); ++i) {
        const double height = counts[i] ? least + (box.height() - least) * counts[i] / most : 0;
        if (height > 0)
            painter.fillRect(QRectF(box.left() + double(i) * barWidth, box.bottom() - height, barWidth, height),
                             colour);
    }
    painter.restore();
}

} // namespace seqtrawl::ui
