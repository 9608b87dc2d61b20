#pragma once
#include "ui/view/track.h"

namespace seqtrawl::ui {

/// The depth of reads: for each pixel its mean, scaled to the deepest in view.
class CoverageTrack final : public Track {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::CoverageTrack)
public:
    CoverageTrack(const ReadSet &reads, const Sequence &sequence, const Scale &scale);

private:
    void drawBody(QPainter &painter, const LetterPainter &letters, const Selection &selection) const override;

    std::vector<double> depths;
    double deepest = 0;
};

} // namespace seqtrawl::ui
