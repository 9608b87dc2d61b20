#include "ui/forms/prompt.h"

#include "ui/text.h"

#include <QDialogButtonBox>
#include <QLineEdit>

namespace seqtrawl::ui {

void Prompt::run(const std::function<void()> &apply) {
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [&] {
        try {
            apply();
            accept();
        } catch (const Error &error) {
            fields.clearNotices();
            fields.notice(qstring(error.option))->say(Text::of(error.message), Notice::Tone::Problem);
        }
    });
    resize(fontMetrics().averageCharWidth() * 66, 0);
    if (auto *first = findChild<QLineEdit *>())
        first->selectAll();
    exec();
}

} // namespace seqtrawl::ui
