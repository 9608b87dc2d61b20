#pragma once
#include "ui/view/letter_track.h"
#include "ui/view/track.h"

class QScrollBar;

namespace seqtrawl::ui {

/// The ruler, with the letters, hits, features and reads of the stretch in view under it.
class LinearView final : public Canvas {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::LinearView)
public:
    LinearView(Project &project, Navigator &navigator, QWidget *parent = nullptr);

    void setTranslationShown(bool shown);
    /// The height at which every track shows whole.
    [[nodiscard]] int fullHeight(int width) const;
    [[nodiscard]] Selection itemAt(QPointF point) const override;

protected:
    void draw(QPainter &painter, QSize size) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Layout {
        Scale scale;
        LetterTrack letterTrack;
        std::vector<std::unique_ptr<Track>> tracks;

        [[nodiscard]] int height() const;
    };
    enum class Drag { None, Pressed, Panning, Selecting };

    [[nodiscard]] Layout layOut(int width) const;
    [[nodiscard]] static int rulerHeight();
    [[nodiscard]] bool selectsAt(QPointF point) const;
    [[nodiscard]] int64_t residueAt(double x) const;
    void drawLayout(QPainter &painter, QSize size, const Layout &layout, int scrolled);
    void drawSelection(QPainter &painter, const Scale &scale, int top, int height, const QColor &fill) const;
    void drawRuler(QPainter &painter, const Scale &scale) const;
    void extendSelection(int residues);

    LetterPainter letters;
    QScrollBar *scrollBar;
    bool translationShown = true;
    Drag drag = Drag::None;
    QPointF dragPoint;
    int64_t dragAnchor = 0;
};

} // namespace seqtrawl::ui
