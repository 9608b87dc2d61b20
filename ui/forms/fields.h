#pragma once
#include "host/settings.h"
#include "ui/forms/notice.h"
#include "ui/wording.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>

namespace seqtrawl::ui {

/// The editors of a form, by key. Each has a value as text, a default, and a place beside it for what is wrong.
/// A key that names an option of the task takes its default, range and help from there.
class Fields : public QObject {
    Q_OBJECT
public:
    /// Pairs of what the user reads and the value. The first is the default.
    using Choices = QList<std::pair<QString, QString>>;

    explicit Fields(std::vector<Option> options) : options(std::move(options)) {}

    /// The editor that suits a declared option.
    QWidget *option(const QString &name, const QString &placeholder = {});
    QComboBox *choice(const QString &key, const Choices &choices);
    QWidget *number(const QString &key, int fallback, int most);
    QWidget *text(const QString &key, const QString &fallback, const QString &placeholder = {});
    QWidget *flag(const QString &key, const QString &label);
    /// A row of editors and other widgets, with their notice under them.
    void addRow(QFormLayout &form, const QString &label, const QWidgetList &widgets);

    [[nodiscard]] bool has(const QString &key) const { return fields.contains(key); }
    [[nodiscard]] QWidget *editor(const QString &key) const { return fields.at(key).editor; }
    [[nodiscard]] QString value(const QString &key) const;
    /// The value. Throws a fieldError() if it is empty.
    [[nodiscard]] std::string filled(const QString &key) const;
    void setValue(const QString &key, const QString &value);
    [[nodiscard]] bool isDefault(const QString &key) const { return value(key) == fields.at(key).fallback; }
    /// The keys of the enabled editors within `parent` that differ from their defaults.
    [[nodiscard]] QStringList changedIn(const QWidget &parent) const;
    [[nodiscard]] const Option *declaration(const QString &key) const;
    void setRowShown(const QString &key, bool shown);

    /// Says what the form calls a flag, where no row's label does.
    void call(const QString &flag, const QString &words) { callings[flag] = words; }
    [[nodiscard]] Wording wording() const;

    /// Null for an unknown key.
    [[nodiscard]] Notice *notice(const QString &key) const;
    void clearNotices();

    void setFallback(const QString &key, const QString &value) { fields.at(key).fallback = value; }
    void reset(const QString &key) { setValue(key, fields.at(key).fallback); }
    void resetAll();
    void save(const QString &group, const QStringList &except) const;
    void restore(const QString &group);

signals:
    void changed();

private:
    struct Field {
        QWidget *editor;
        QString fallback;
        QFormLayout *form = nullptr;
        QWidget *row = nullptr;
        Notice *notice = nullptr;
    };

    QWidget *keep(const QString &key, QWidget *editor);

    std::vector<Option> options;
    std::map<QString, Field> fields;
    std::map<QString, QString> callings;
};

/// A button that Enter does not press.
[[nodiscard]] QPushButton *sideButton(const QString &text, QObject *owner, const std::function<void()> &act);

/// A mistake in the field `key`, in words that are already translated.
[[nodiscard]] inline Error fieldError(const QString &key, const QString &words) {
    return Error(Message::verbatim(words.toStdString())).about(key.toStdString());
}

} // namespace seqtrawl::ui
