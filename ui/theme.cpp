#include "ui/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

#include <array>

namespace seqtrawl::ui {
namespace {

constexpr QRgb kOrange = 0xe69f00, kSky = 0x56b4e9, kGreen = 0x009e73, kYellow = 0xf0e442, kBlue = 0x0072b2,
               kVermilion = 0xd55e00, kPurple = 0xcc79a7, kGrey = 0x8c949c;

QPalette paletteOf(QColor window, QColor base, QColor alternate, QColor button, QColor text, QColor faint) {
    QPalette palette(button, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, alternate);
    palette.setColor(QPalette::Highlight, kBlue);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Link, base.lightness() < 128 ? kSky : kBlue);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    return palette;
}

/// Fusion outlines a check box in a darker shade of the window, which a dark palette swallows.
class OutlinedFusion final : public QProxyStyle {
public:
    OutlinedFusion() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox)
            return;
        painter->save();
        painter->setPen(option->palette.color(QPalette::PlaceholderText));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

bool onDarkPaper() {
    return colour::paper().lightness() < 128;
}

} // namespace

void applyTheme(Theme theme) {
    static const QPalette system = QApplication::palette();
    if (theme == Theme::System) {
        QApplication::setPalette(system);
        return;
    }
    QApplication::setStyle(new OutlinedFusion); // Native styles ignore parts of a palette.
    QApplication::setPalette(theme == Theme::Dark
                                 ? paletteOf(0x2d3035, 0x1e2024, 0x25282c, 0x383c42, 0xe4e6e9, 0x858b93)
                                 : paletteOf(0xf1f2f4, 0xffffff, 0xf6f7f9, 0xf1f2f4, 0x1b1e22, 0x8c9198));
}

QFont letterFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

QFont labelFont() {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * 0.9);
    return font;
}

namespace colour {

QColor paper() {
    return QApplication::palette().color(QPalette::Active, QPalette::Base);
}

QColor ink() {
    return QApplication::palette().color(QPalette::Active, QPalette::Text);
}

QColor muted() {
    return tint(ink(), 0.62F);
}

QColor rule() {
    return tint(ink(), 0.16F);
}

QColor accent() {
    return onDarkPaper() ? kSky : kBlue;
}

QColor selection() {
    QColor colour = accent();
    colour.setAlpha(40);
    return colour;
}

QColor problem() {
    return onDarkPaper() ? 0xff9a62 : 0xb84200;
}

QColor warning() {
    return onDarkPaper() ? 0xf0c050 : 0x855c00;
}

QColor mismatch() {
    return onDarkPaper() ? QColor(0xb85200) : tint(kVermilion, 0.6F);
}

QColor gap() {
    return tint(kSky, onDarkPaper() ? 0.45F : 0.6F);
}

QColor startCodon() {
    return tint(kGreen, 0.45F);
}

QColor base(char letter) {
    constexpr std::string_view letters = "AaCcGgTtUu";
    constexpr std::array hues = {kGreen, kBlue, kOrange, kPurple, kPurple};
    const size_t place = letters.find(letter);
    return place == std::string_view::npos ? kGrey : hues[place / 2];
}

QColor feature(std::string_view type) {
    if (type == "CDS" || type == "Protein" || type == "CHAIN")
        return kSky;
    if (type == "gene" || type == "mRNA" || type == "transcript" || type == "exon" || type == "DOMAIN" ||
        type == "Region")
        return kBlue;
    if (type == "promoter" || type == "regulatory" || type == "RBS" || type == "enhancer" || type == "terminator")
        return kGreen;
    if (type == "rep_origin" || type == "oriT")
        return kYellow;
    if (type.ends_with("RNA") || type.ends_with("_bind"))
        return kPurple;
    return type.starts_with("repeat") || type == "mobile_element" || type == "LTR" ? kOrange : kGrey;
}

QColor search(int number) {
    constexpr std::array hues = {kOrange, kPurple, kGreen, kBlue};
    return hues[(number + hues.size() - 1) % hues.size()];
}

QColor tint(const QColor &colour, float strength) {
    const QColor ground = paper();
    const auto mix = [&](float top, float bottom) { return top * strength + bottom * (1 - strength); };
    return QColor::fromRgbF(mix(colour.redF(), ground.redF()), mix(colour.greenF(), ground.greenF()),
                            mix(colour.blueF(), ground.blueF()));
}

} // namespace colour
} // namespace seqtrawl::ui
