#pragma once
#include "ui/view/canvas.h"

namespace seqtrawl::ui {

/// The whole record in a strip, with the density of hits and a frame around what the tracks show.
class Overview final : public Canvas {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::Overview)
public:
    Overview(Project &project, Navigator &navigator, QWidget *parent = nullptr);

protected:
    void draw(QPainter &painter, QSize size) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    static constexpr int kMargin = 8;
    [[nodiscard]] Scale scale(int width) const;
};

} // namespace seqtrawl::ui
