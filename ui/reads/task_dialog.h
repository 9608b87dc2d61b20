#pragma once
#include "ui/forms/fields.h"
#include "ui/tasks/background.h"
#include "ui/tasks/workspace.h"

#include <QDialog>
#include <QTabWidget>
#include <QTimer>

namespace seqtrawl::ui {

/// A dialog made from the options that a task declares. It checks them as they are typed, by planning the task on
/// another thread. Each has a field `reads`, and deletes itself when it closes.
class TaskDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(seqtrawl::ui::TaskDialog)
public:
    void accept() final;

protected:
    /// Adds what the settings do not hold, on another thread. It may throw.
    using Completion = std::function<void(TaskInput &)>;

    /// Throws if no plugin offers the task.
    TaskDialog(Workspace &workspace, const std::string &task, QWidget *parent);

    /// Puts a declared option on the first page.
    void addOption(const QString &name) { addOption(*form, name); }
    /// Puts the options that have no field yet on further pages, and recalls all but the `fleeting` fields.
    void finishForm(const QString &action, const QStringList &fleeting);

    /// Throws an Error that names the field at fault.
    [[nodiscard]] virtual Completion completion() const = 0;
    /// Whether the user has begun, so that what is amiss should be pointed out.
    [[nodiscard]] virtual bool isBegun() const { return true; }
    virtual JobPtr start(TaskInput input) = 0;

    Workspace &workspace;
    const TaskType &type;
    Fields fields;
    QFormLayout *form;

private:
    struct Preview {
        TaskInput input;
        TaskPlan plan;
        std::optional<Error> error;
    };

    QFormLayout *addPage(const QString &title, QWidget *page);
    void addOption(QFormLayout &page, const QString &name);
    [[nodiscard]] static QString wordsFor(const QString &name);
    void check(bool thenStart);
    void showPreview(Preview preview, bool thenStart);

    QTabWidget *pages = new QTabWidget;
    Notice *estimate = new Notice;
    QStringList declared, unsaved;
    QTimer pause;
    LatestWork checking;
};

} // namespace seqtrawl::ui
