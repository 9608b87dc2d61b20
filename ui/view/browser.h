#pragma once
#include "ui/view/circular_map.h"
#include "ui/view/linear_view.h"
#include "ui/view/overview.h"

namespace seqtrawl::ui {

/// The overview and the tracks, with the map of a circular record beside them.
class Browser final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::Browser)
public:
    Browser(Project &project, Navigator &navigator, QWidget *parent = nullptr);

    [[nodiscard]] LinearView &tracks() const { return *linear; }
    void setMapShown(bool shown);
    /// Writes PNG or SVG, as the extension says, tall enough for every track. Returns why it could not, or else
    /// nothing.
    [[nodiscard]] QString saveImage(const QString &path, int width);

private:
    [[nodiscard]] bool hasMap() const;

    Navigator &navigator;
    Overview *overview;
    LinearView *linear;
    CircularMap *map;
    bool mapShown = true;
};

} // namespace seqtrawl::ui
