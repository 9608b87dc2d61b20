#pragma once
#include "core/backend.h"
#include "ui/forms/fields.h"

#include <QCoreApplication>

namespace seqtrawl::ui {

/// The options that say how a task runs: its back end, threads and memory.
class HardwarePage final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::HardwarePage)
public:
    /// It lists those of `backends` that the task takes.
    HardwarePage(Fields &fields, const BackendList &backends);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void describe(int index, const std::vector<Device> &devices);

    BackendList unprobed;
    QComboBox *box = nullptr;
    Notice *reasons = new Notice;
};

} // namespace seqtrawl::ui
