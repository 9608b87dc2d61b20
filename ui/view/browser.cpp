#include "ui/view/browser.h"

#include "ui/text.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QPainter>
#include <QSaveFile>
#include <QSplitter>
#include <QSvgGenerator>

namespace seqtrawl::ui {

Browser::Browser(Project &project, Navigator &navigator, QWidget *parent)
    : QWidget(parent), navigator(navigator), overview(new Overview(project, navigator)),
      linear(new LinearView(project, navigator)), map(new CircularMap(project, navigator)) {
    auto *splitter = new QSplitter;
    splitter->addWidget(linear);
    splitter->addWidget(map);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({5500, 4500});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(overview);
    layout->addWidget(splitter, 1);
    setFocusProxy(linear);
    map->hide();
    connect(&navigator, &Navigator::sequenceChanged, this, [this] { map->setVisible(hasMap()); });
}

bool Browser::hasMap() const {
    return mapShown && navigator.sequence() && navigator.sequence()->record->circular;
}

void Browser::setMapShown(bool shown) {
    mapShown = shown;
    map->setVisible(hasMap());
}

QString Browser::saveImage(const QString &path, int width) {
    const QString format = QFileInfo(path).suffix().toLower();
    if (format != "png" && format != "svg")
        return tr("The name of an image must end in .png or .svg, and %1 does not.").arg(path);
    const int tracksHeight = std::max(linear->fullHeight(width), 80), mapHeight = hasMap() ? width / 2 : 0;
    const QSize size(width, overview->height() + tracksHeight + mapHeight);
    const auto paint = [&](QPaintDevice &device) {
        QPainter painter(&device);
        overview->drawOn(painter, {width, overview->height()});
        painter.translate(0, overview->height());
        linear->drawOn(painter, {width, tracksHeight});
        painter.translate(0, tracksHeight);
        if (mapHeight > 0)
            map->drawOn(painter, {width, mapHeight});
        map->update(); // It remembers where it last drew, for the mouse.
    };
    QSaveFile file(path);
    const bool opened = file.open(QIODevice::WriteOnly);
    if (opened && format == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setResolution(logicalDpiY());
        svg.setTitle(qstring(navigator.sequence()->record->name).toHtmlEscaped()); // Qt 6.4 writes it as it is.
        svg.setDescription({});
        paint(svg);
    } else if (opened) {
        constexpr int kPixelRatio = 2; // Sharp enough for a slide.
        QImage image(size * kPixelRatio, QImage::Format_RGB32);
        image.setDevicePixelRatio(kPixelRatio);
        paint(image);
        if (!image.save(&file, "PNG"))
            file.cancelWriting();
    }
    return opened && file.commit() ? QString() : tr("Cannot write %1: %2.").arg(path, file.errorString());
}

} // namespace seqtrawl::ui
