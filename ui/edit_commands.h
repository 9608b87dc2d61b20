#pragma once
#include "ui/model/navigator.h"

#include <QCoreApplication>

class QWidget;

namespace seqtrawl::ui {

/// The commands that ask for something and then change the selection or the annotations.
class EditCommands {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::EditCommands)
public:
    EditCommands(Project &project, Navigator &navigator, QWidget *window)
        : project(project), navigator(navigator), window(window) {}

    void selectRange();
    void addAnnotation();
    void renameAnnotation();
    void deleteAnnotation();

private:
    Project &project;
    Navigator &navigator;
    QWidget *window;
};

} // namespace seqtrawl::ui
