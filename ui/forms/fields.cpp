#include "ui/forms/fields.h"

#include "ui/text.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>

namespace seqtrawl::ui {

const Option *Fields::declaration(const QString &key) const {
    const auto found =
        std::find_if(options.begin(), options.end(), [&](const Option &o) { return qstring(o.name) == key; });
    return found == options.end() ? nullptr : &*found;
}

QWidget *Fields::keep(const QString &key, QWidget *editor) {
    editor->setObjectName(key);
    editor->setLocale(QLocale::c());
    if (const Option *declared = declaration(key))
        editor->setToolTip(QString("<p>%1</p><tt>--%2</tt>").arg(Text::sentence(declared->help).toHtmlEscaped(), key));
    fields[key] = {editor};
    fields[key].fallback = value(key);
    return editor;
}

QWidget *Fields::option(const QString &name, const QString &placeholder) {
    const Option &declared = *declaration(name);
    const QString fallback = qstring(declared.fallback);
    const bool decimal = declared.type == Option::Type::Decimal;
    if (fallback.isEmpty() || (!decimal && declared.type != Option::Type::Integer))
        return text(name, fallback, placeholder);
    auto *spin = static_cast<QDoubleSpinBox *>(number(name, 0, int(declared.max)));
    spin->setDecimals(decimal ? 1 : 0);
    spin->setMinimum(double(declared.min));
    spin->setValue(fallback.toDouble());
    return keep(name, spin);
}

QComboBox *Fields::choice(const QString &key, const Choices &choices) {
    auto *box = new QComboBox;
    for (const auto &[label, value] : choices)
        box->addItem(label, value);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(12);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(box, &QComboBox::currentIndexChanged, this, &Fields::changed);
    keep(key, box);
    return box;
}

QWidget *Fields::number(const QString &key, int fallback, int most) {
    auto *spin = new QDoubleSpinBox;
    spin->setDecimals(0);
    spin->setRange(0, most);
    spin->setValue(fallback);
    connect(spin, &QDoubleSpinBox::valueChanged, this, &Fields::changed);
    return keep(key, spin);
}

QWidget *Fields::text(const QString &key, const QString &fallback, const QString &placeholder) {
    auto *line = new QLineEdit(fallback);
    line->setPlaceholderText(placeholder);
    connect(line, &QLineEdit::textChanged, this, &Fields::changed);
    return keep(key, line);
}

QWidget *Fields::flag(const QString &key, const QString &label) {
    auto *box = new QCheckBox(label);
    connect(box, &QCheckBox::toggled, this, &Fields::changed);
    return keep(key, box);
}

void Fields::addRow(QFormLayout &form, const QString &label, const QWidgetList &widgets) {
    auto *row = new QWidget;
    auto *column = new QVBoxLayout(row);
    auto *line = new QHBoxLayout;
    auto *beside = new Notice;
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(line);
    column->addWidget(beside);
    line->setSpacing(6);
    for (QWidget *widget : widgets) {
        line->addWidget(widget);
        if (const auto field = fields.find(widget->objectName()); field != fields.end()) {
            field->second = {widget, field->second.fallback, &form, row, beside};
            const QString words = label.isEmpty() ? widget->property("text").toString() : label;
            callings.try_emplace(field->first, QString(words).remove(u'&').remove(u':'));
        }
    }
    auto *caption = new QLabel(label);
    caption->setBuddy(widgets.front());
    caption->setFixedHeight(widgets.front()->sizeHint().height());
    form.addRow(caption, row);
}

QString Fields::value(const QString &key) const {
    QWidget *widget = editor(key);
    if (const auto *box = qobject_cast<QComboBox *>(widget))
        return box->currentData().toString();
    if (const auto *spin = qobject_cast<QDoubleSpinBox *>(widget))
        return QString::number(spin->value(), 'g', 10);
    if (const auto *box = qobject_cast<QCheckBox *>(widget))
        return box->isChecked() ? "true" : "false";
    return static_cast<QLineEdit *>(widget)->text().trimmed();
}

std::string Fields::filled(const QString &key) const {
    if (value(key).isEmpty())
        throw fieldError(key, tr("This cannot be empty."));
    return value(key).toStdString();
}

void Fields::setValue(const QString &key, const QString &value) {
    QWidget *widget = editor(key);
    if (auto *box = qobject_cast<QComboBox *>(widget))
        box->setCurrentIndex(std::max(box->findData(value), 0));
    else if (auto *spin = qobject_cast<QDoubleSpinBox *>(widget))
        spin->setValue(value.toDouble());
    else if (auto *check = qobject_cast<QCheckBox *>(widget))
        check->setChecked(value == "true");
    else
        static_cast<QLineEdit *>(widget)->setText(value);
}

QStringList Fields::changedIn(const QWidget &parent) const {
    QStringList keys;
    for (const auto &[key, field] : fields)
        if (parent.isAncestorOf(field.editor) && field.editor->isEnabled() && !isDefault(key))
            keys << key;
    return keys;
}

void Fields::setRowShown(const QString &key, bool shown) {
    const Field &field = fields.at(key);
    field.form->setRowVisible(field.row, shown);
    field.row->setEnabled(shown);
}

Wording Fields::wording() const {
    Wording words{callings};
    for (const auto &[key, field] : fields)
        if (const auto *box = qobject_cast<QComboBox *>(field.editor); box && callings.contains(key))
            for (int item = 0; item < box->count(); ++item)
                words.names[key + u' ' + box->itemData(item).toString()] =
                    callings.at(key) + ": " + box->itemText(item);
    return words;
}

Notice *Fields::notice(const QString &key) const {
    const auto field = fields.find(key);
    return field == fields.end() ? nullptr : field->second.notice;
}

void Fields::clearNotices() {
    for (const auto &[key, field] : fields)
        field.notice->say({});
}

void Fields::resetAll() {
    for (const auto &[key, field] : fields)
        reset(key);
}

void Fields::save(const QString &group, const QStringList &except) const {
    QSettings stored;
    stored.beginGroup(group);
    for (const auto &[key, field] : fields) {
        if (isDefault(key) || except.contains(key))
            stored.remove(key);
        else
            stored.setValue(key, value(key));
    }
}

void Fields::restore(const QString &group) {
    QSettings stored;
    stored.beginGroup(group);
    for (const auto &[key, field] : fields)
        setValue(key, stored.value(key, field.fallback).toString());
}

QPushButton *sideButton(const QString &text, QObject *owner, const std::function<void()> &act) {
    auto *button = new QPushButton(text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, owner, act);
    return button;
}

} // namespace seqtrawl::ui
