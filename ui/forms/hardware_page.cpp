#include "ui/forms/hardware_page.h"

#include "ui/tasks/background.h"
#include "ui/text.h"

#include <QStandardItemModel>

namespace seqtrawl::ui {

HardwarePage::HardwarePage(Fields &fields, const BackendList &backends) {
    const std::vector<std::string> &taken = fields.declaration("backend")->choices;
    Fields::Choices names = {{tr("Automatic"), "auto"}};
    for (const auto &backend : backends) {
        if (std::count(taken.begin(), taken.end(), backend->name()) == 0)
            continue;
        unprobed.push_back(backend);
        names.append({qstring(backend->name()), qstring(backend->name())});
    }
    auto &form = *new QFormLayout(this);
    box = fields.choice("backend", names);
    fields.addRow(form, tr("Back end:"), {box});
    fields.addRow(form, tr("GPU number:"), {fields.option("device", tr("automatic"))});
    fields.addRow(form, tr("Threads:"), {fields.option("threads", tr("one for each core"))});
    fields.addRow(form, tr("RAM limit:"), {fields.option("memory", tr("what is free"))});
    fields.addRow(form, tr("GPU memory limit:"), {fields.option("gpu-memory", tr("what is free"))});
    reasons->setObjectName("unavailable");
    form.addRow(reasons);
}

/// Probing starts drivers, so it waits until someone looks at this page.
void HardwarePage::showEvent(QShowEvent * /*event*/) {
    int index = 0;
    for (const auto &backend : std::exchange(unprobed, {})) {
        const auto probe = [backend] {
            try {
                return backend->devices();
            } catch (const Error &error) {
                return std::vector<Device>{{{}, error.message}};
            }
        };
        inBackground(this, probe,
                     [this, item = ++index](const std::vector<Device> &devices) { describe(item, devices); });
    }
}

void HardwarePage::describe(int index, const std::vector<Device> &devices) {
    const QString name = box->itemData(index).toString();
    const auto usable = std::find_if(devices.begin(), devices.end(), [](const Device &d) { return !d.problem; });
    if (usable != devices.end())
        return box->setItemText(index, name + ": " + qstring(usable->name));
    const QString why = devices.empty() ? QString() : Text::of(devices.front().problem.value_or(Message()));
    box->setItemText(index, tr("%1 (unavailable)").arg(name));
    static_cast<QStandardItemModel *>(box->model())->item(index)->setEnabled(false);
    reasons->say((reasons->text() + u'\n' + tr("%1 is unavailable: %2.").arg(name, why)).trimmed());
}

} // namespace seqtrawl::ui
