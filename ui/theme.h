#pragma once
#include <QColor>
#include <QFont>

namespace seqtrawl::ui {

enum class Theme { System, Light, Dark };
void applyTheme(Theme theme);

[[nodiscard]] QFont letterFont();
/// A little smaller than the application's font.
[[nodiscard]] QFont labelFont();

/// The colours of the views, for the palette in use. Hues come from Okabe and Ito's set for colour-blind readers,
/// and nothing is told by hue alone.
namespace colour {

[[nodiscard]] QColor paper();
[[nodiscard]] QColor ink();
[[nodiscard]] QColor muted();
[[nodiscard]] QColor rule();
[[nodiscard]] QColor accent();
/// Translucent.
[[nodiscard]] QColor selection();
[[nodiscard]] QColor problem();
[[nodiscard]] QColor warning();
/// Backgrounds for ink.
[[nodiscard]] QColor mismatch();
[[nodiscard]] QColor gap();
[[nodiscard]] QColor startCodon();
[[nodiscard]] QColor base(char letter);
[[nodiscard]] QColor feature(std::string_view type);
[[nodiscard]] QColor search(int number);
/// `colour` thinned with paper, until `strength` of it is left.
[[nodiscard]] QColor tint(const QColor &colour, float strength);

} // namespace colour
} // namespace seqtrawl::ui
