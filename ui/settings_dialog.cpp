#include "ui/settings_dialog.h"

#include "ui/panels/text_table.h"
#include "ui/startup.h"
#include "ui/text.h"

#include <QDialogButtonBox>
#include <QGroupBox>
#include <QPointer>
#include <QPushButton>

namespace seqtrawl::ui {

SettingsDialog::SettingsDialog(Workspace &workspace, QWidget *parent) : QDialog(parent), workspace(workspace) {
    setWindowTitle(tr("Settings"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(buildAppearance());
    layout->addWidget(buildDevices(), 1);
    layout->addWidget(buttons);
    resize(fontMetrics().averageCharWidth() * 120, fontMetrics().height() * 32);
    connect(this, &QDialog::finished, this, [this] {
        if (job)
            job->handle->cancel();
    });
    listDevices(false);
}

QWidget *SettingsDialog::buildAppearance() {
    auto *box = new QGroupBox(tr("Appearance"));
    auto *form = new QFormLayout(box);
    QComboBox *language =
        fields.choice("language", {{tr("As the system"), ""}, {"English", "en"}, {"Русский", "ru"}, {"Türkçe", "tr"}});
    QComboBox *theme =
        fields.choice("theme", {{tr("As the system"), ""}, {tr("Light"), "light"}, {tr("Dark"), "dark"}});
    fields.addRow(*form, tr("&Language:"), {language});
    fields.addRow(*form, tr("&Theme:"), {theme});
    fields.restore(kAppearanceGroup);
    connect(&fields, &Fields::changed, this, [this] { fields.save(kAppearanceGroup, {}); });
    connect(theme, &QComboBox::currentIndexChanged, this, &applyStoredTheme);
    connect(language, &QComboBox::currentIndexChanged, this,
            [this] { fields.notice("language")->say(tr("The language changes at the next start.")); });
    return box;
}

QWidget *SettingsDialog::buildDevices() {
    auto *box = new QGroupBox(tr("Devices"));
    devices = new TextTable;
    devices->setObjectName("devices");
    status = new Notice;
    measureButton = sideButton(tr("&Measure Speed"), this, [this] { listDevices(true); });
    auto *grid = new QGridLayout(box);
    grid->addWidget(devices, 0, 0, 1, 2);
    grid->addWidget(status, 1, 0);
    grid->addWidget(measureButton, 1, 1, Qt::AlignRight);
    grid->setColumnStretch(0, 1);
    return box;
}

void SettingsDialog::listDevices(bool measure) {
    const auto gathered = std::make_shared<Table>();
    const auto take = [self = QPointer(this), gathered](Result result) {
        const Table &batch = std::get<Table>(result);
        gathered->columns = batch.columns;
        for (const TableRows::Row &row : batch.rows)
            gathered->rows.push_back(row);
        if (self)
            self->devices->setTable(*gathered, {{"backend", tr("Back end")},
                                                {"device", tr("Number")},
                                                {"name", tr("Name")},
                                                {"status", tr("Status")}});
    };
    const auto over = [self = QPointer(this)](const Job &ended) {
        if (!self)
            return;
        self->measureButton->setEnabled(true);
        self->status->say((QStringList(ended.outcome) + ended.warnings).join(u' ').trimmed(), Notice::Tone::Problem);
    };
    try {
        const TaskType &type = workspace.registry.taskType("devices");
        TaskInput input{Settings(type.options)};
        if (measure)
            input.settings.set("bench");
        job = workspace.tasks.start(measure ? tr("Measure devices") : tr("List devices"), type.create(std::move(input)),
                                    take, over);
        status->say(measure ? tr("Measuring…") : tr("Looking for devices…"));
    } catch (const Error &error) {
        status->say(Text::sentence(error.message), Notice::Tone::Problem);
    }
    measureButton->setEnabled(false);
}

} // namespace seqtrawl::ui
