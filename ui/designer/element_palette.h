#pragma once
#include "host/workflow/catalog.h"

#include <QListWidget>

namespace seqtrawl::ui {

/// The kinds of element, to be dragged onto the diagram or added with Enter.
class ElementPalette final : public QListWidget {
    Q_OBJECT
public:
    static constexpr int kTypeRole = Qt::UserRole;

    explicit ElementPalette(const flow::Catalog &catalog);

signals:
    /// With the point of the screen where it was let go, if it was dragged.
    void chosen(const std::string &type, std::optional<QPoint> screenPoint);

protected:
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    bool dragging = false;
};

} // namespace seqtrawl::ui
