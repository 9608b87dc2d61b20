#pragma once
#include <QIcon>

namespace seqtrawl::ui {

enum class Icon {
    Open,
    Save,
    Back,
    Forward,
    ZoomIn,
    ZoomOut,
    Whole,
    Find,
    Circular,
    Linear,
    File,
    Previous,
    Next,
    Close,
    Run,
    Stop
};

/// A line drawing in the palette's text colour, sharp at any pixel density.
[[nodiscard]] QIcon icon(Icon name);
[[nodiscard]] QIcon swatch(const QColor &colour);
[[nodiscard]] QIcon applicationIcon();

} // namespace seqtrawl::ui
