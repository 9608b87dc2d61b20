#pragma once
#include "ui/view/track.h"

namespace seqtrawl::ui {

/// Reads in rows, with their differences from the record once there is room for those.
class ReadTrack final : public Track {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::ReadTrack)
public:
    ReadTrack(ReadSetPtr given, const Sequence &sequence, const Scale &scale, const LetterPainter &letters);

    [[nodiscard]] Selection itemAt(QPointF point) const override;

private:
    struct Inks;

    void drawBody(QPainter &painter, const LetterPainter &letters, const Selection &selection) const override;
    void drawRead(QPainter &painter, const ReadPlace &place, const QRect &box, const Inks &inks) const;
    void drawDifferences(QPainter &painter, const ReadPlace &place, const QRect &box, const Inks &inks) const;
    [[nodiscard]] QRect boxOf(Interval range, int top) const;

    ReadSetPtr reads;
    std::vector<std::span<const ReadPlace *const>> rows; ///< What is in view of each.
    bool lettered;
    int rowHeight;
};

} // namespace seqtrawl::ui
