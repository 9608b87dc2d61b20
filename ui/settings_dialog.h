#pragma once
#include "ui/forms/fields.h"
#include "ui/tasks/workspace.h"

#include <QCoreApplication>
#include <QDialog>

namespace seqtrawl::ui {

class TextTable;

/// Language, theme, and the devices that a search can use.
class SettingsDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::SettingsDialog)
public:
    SettingsDialog(Workspace &workspace, QWidget *parent);

private:
    QWidget *buildAppearance();
    QWidget *buildDevices();
    void listDevices(bool measure);

    Workspace &workspace;
    Fields fields{{}};
    TextTable *devices = nullptr;
    Notice *status = nullptr;
    QPushButton *measureButton = nullptr;
    JobPtr job;
};

} // namespace seqtrawl::ui
