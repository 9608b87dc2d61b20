#include "ui/designer/element_palette.h"

#include "ui/designer/diagram_items.h"
#include "ui/icons.h"
#include "ui/text.h"

#include <QMouseEvent>

namespace seqtrawl::ui {

ElementPalette::ElementPalette(const flow::Catalog &catalog) {
    using enum flow::ElementType::Group;
    setAccessibleName(tr("Elements"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSpacing(2);
    setIconSize({16, 16});
    for (const auto &[group, heading] : {std::pair(Read, tr("Read")),
                                         {Search, tr("Search")},
                                         {Transform, tr("Transform")},
                                         {Write, tr("Write")},
                                         {Task, tr("Tasks")}}) {
        auto *title = new QListWidgetItem(heading, this);
        QFont bold = font();
        bold.setBold(true);
        title->setFont(bold);
        title->setFlags(Qt::NoItemFlags);
        title->setForeground(palette().text());
        for (const flow::ElementTypePtr &type : catalog.types()) {
            if (type->group != group)
                continue;
            auto *item = new QListWidgetItem(swatch(groupColour(group)), Text::of(type->label), this);
            item->setData(kTypeRole, qstring(type->name));
            item->setToolTip(Text::tooltip(Text::sentence(type->summary)));
        }
    }
    connect(this, &QListWidget::itemActivated, this,
            [this](const QListWidgetItem *item) { emit chosen(item->data(kTypeRole).toString().toStdString(), {}); });
}

// The drag stays within this window, so it needs none of the desktop's protocols.
void ElementPalette::mouseMoveEvent(QMouseEvent *event) {
    dragging = event->buttons() & Qt::LeftButton && !selectedItems().isEmpty();
    viewport()->setCursor(dragging ? Qt::DragCopyCursor : Qt::ArrowCursor);
}

void ElementPalette::mouseReleaseEvent(QMouseEvent *event) {
    viewport()->unsetCursor();
    QListWidget::mouseReleaseEvent(event);
    if (std::exchange(dragging, false) && currentItem())
        emit chosen(currentItem()->data(kTypeRole).toString().toStdString(), event->globalPosition().toPoint());
}

} // namespace seqtrawl::ui
