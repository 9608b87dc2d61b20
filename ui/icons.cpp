#include "ui/icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace seqtrawl::ui {
namespace {

/// Draws SVG elements on a grid of 24 by 24.
class DrawingEngine final : public QIconEngine {
public:
    explicit DrawingEngine(QString elements) : elements(std::move(elements)) {}

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor ink =
            QApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                          mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
        const QString svg = "<svg viewBox='0 0 24 24'><g fill='none' stroke='%1' stroke-width='1.6' "
                            "stroke-linecap='round' stroke-linejoin='round'>%2</g></svg>";
        QSvgRenderer(svg.arg(ink.name(), elements).toUtf8()).render(painter, rect);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

    [[nodiscard]] QIconEngine *clone() const override { return new DrawingEngine(elements); }

private:
    QString elements;
};

QString outlineOf(Icon name) {
    QString lens = "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.3 15.3 20.5 20.5";
    switch (name) {
    case Icon::Open:
        return "M3 19V5h6l2 2.5h8V11M3 19l3.5-8H22l-3.5 8z";
    case Icon::Run:
        return "M7 4.5v15L19.5 12z";
    case Icon::Stop:
        return "M6 6h12v12H6z";
    case Icon::Save:
        return "M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-7h8v7";
    case Icon::Back:
        return "M20 12H5M11 6l-6 6 6 6";
    case Icon::Forward:
        return "M4 12h15M13 6l6 6-6 6";
    case Icon::ZoomIn:
        return lens + "M7.5 10.5h6M10.5 7.5v6";
    case Icon::ZoomOut:
        return lens + "M7.5 10.5h6";
    case Icon::Whole:
        return "M3 6v12M21 6v12M6.5 12h11M9.5 9l-3 3 3 3M14.5 9l3 3-3 3";
    case Icon::Find:
        return lens;
    case Icon::Circular:
        return "M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0M12 2v4M12 8.5a3.5 3.5 0 0 1 3.5 3.5";
    case Icon::Linear:
        return "M2 17h20M5 6h10l4 3.5-4 3.5H5z";
    case Icon::File:
        return "M6 3h8l5 5v13H6zM14 3v5h5";
    case Icon::Previous:
        return "M6 15l6-6 6 6";
    case Icon::Next:
        return "M6 9l6 6 6-6";
    case Icon::Close:
        return "M7 7l10 10M17 7 7 17";
    }
    return {};
}

} // namespace

QIcon icon(Icon name) {
    return QIcon(new DrawingEngine("<path d='" + outlineOf(name) + "'/>"));
}

QIcon swatch(const QColor &colour) {
    return QIcon(new DrawingEngine("<path stroke='none' fill='" + colour.name() + "' d='M2 6h14l6 6-6 6H2z'/>"));
}

QIcon applicationIcon() {
    return QIcon(new DrawingEngine("<rect stroke='none' fill='#0072b2' x='1' y='1' width='22' height='22' rx='5'/>"
                                   "<path stroke='white' d='M4 17h16M7 17v-3M12 17v-3M17 17v-3'/>"
                                   "<path stroke='none' fill='#e69f00' d='M5 6h11l3.5 2.75L16 11.5H5z'/>"));
}

} // namespace seqtrawl::ui
