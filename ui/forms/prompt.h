#pragma once
#include "ui/forms/fields.h"

#include <QDialog>

namespace seqtrawl::ui {

/// A few fields with OK and Cancel.
class Prompt final : public QDialog {
public:
    Prompt(QWidget *parent, const QString &title) : QDialog(parent) { setWindowTitle(title); }

    void add(const QString &label, QWidget *editor) { fields.addRow(*form, label, {editor}); }
    /// OK calls `apply`. A fieldError() from it is shown beside its field, and the dialog stays.
    void run(const std::function<void()> &apply);

    Fields fields{{}};
    QFormLayout *form = new QFormLayout(this);
};

} // namespace seqtrawl::ui
