#include "ui/designer/attribute_editors.h"

#include "ui/designer/script_editor.h"
#include "ui/forms/file_dialogs.h"
#include "ui/icons.h"
#include "ui/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace seqtrawl::ui {
namespace {

using Role = flow::Attribute::Role;

/// The value as the element takes it: "cpu" for "SSE2". A wrong one stays as it is.
QString understoodValue(const flow::Attribute &attribute, const std::string &value) {
    Settings settings({attribute.option});
    try {
        flow::setAttribute(settings, attribute, value, {});
        return qstring(settings.text(attribute.option.name));
    } catch (const Error &) {
        return qstring(value);
    }
}

QWidget *choiceField(const Option &option, const QString &value, const std::function<void(const QString &)> &set) {
    auto *box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    if (option.fallback.empty())
        box->addItem("");
    for (const std::string &choice : option.choices)
        box->addItem(qstring(choice));
    if (box->findText(value) < 0)
        box->addItem(value);
    box->setCurrentText(value);
    QObject::connect(box, &QComboBox::currentTextChanged, set);
    return box;
}

} // namespace

bool AttributeEditors::isScripted(const flow::Element &element, const std::string &attribute) {
    return std::any_of(element.body.children.begin(), element.body.children.end(), [&](const flow::Property &property) {
        return property.name == attribute && property.form == flow::Property::Form::Raw;
    });
}

void AttributeEditors::setScript(flow::Element &element, const std::string &attribute, const std::string &script) {
    element.body.setValue(attribute, script).form = flow::Property::Form::Raw;
}

QWidget *AttributeEditors::make(const flow::Element &element, const flow::Attribute &attribute, const Apply &apply) {
    const Option &option = attribute.option;
    const std::string name = option.name, value = element.body.valueOf(name);
    if (attribute.role == Role::Script || isScripted(element, name)) {
        auto *editor = new ScriptEditor(value);
        editor->setMinimumHeight(editor->fontMetrics().height() * (attribute.role == Role::Script ? 14 : 4));
        QObject::connect(editor, &ScriptEditor::textChanged,
                         [=] { apply([&](flow::Element &e) { setScript(e, name, editor->stored()); }); });
        return editor;
    }
    if (attribute.role == Role::Inputs)
        return fileList(element, name, apply);
    const auto set = [apply, name](const QString &text) {
        apply([&](flow::Element &e) {
            text.isEmpty() ? e.body.remove(name) : void(e.body.setValue(name, text.toStdString()));
        });
    };
    if (flow::isSwitch(option)) {
        auto *box = new QCheckBox;
        box->setChecked(understoodValue(attribute, value) == "true");
        QObject::connect(box, &QCheckBox::toggled, [set](bool on) { set(on ? "true" : "false"); });
        return box;
    }
    if (option.type == Option::Type::Choice && !option.repeats)
        return choiceField(option, understoodValue(attribute, value), set);
    return textField(attribute, qstring(value), set);
}

QWidget *AttributeEditors::textField(const flow::Attribute &attribute, const QString &value,
                                     const std::function<void(const QString &)> &set) {
    auto *field = new QLineEdit(value);
    field->setPlaceholderText(qstring(attribute.option.fallback));
    QObject::connect(field, &QLineEdit::textChanged, set);
    if (attribute.option.type != Option::Type::Path)
        return field;
    QAction *browse = field->addAction(icon(Icon::Open), QLineEdit::TrailingPosition);
    browse->setText(tr("Choose a file"));
    QObject::connect(browse, &QAction::triggered, [field, writes = attribute.role == Role::OutputFile] {
        const QString path = writes ? QFileDialog::getSaveFileName(field, tr("Choose a file"), lastFolder(), {},
                                                                   nullptr, QFileDialog::DontConfirmOverwrite)
                                    : QFileDialog::getOpenFileName(field, tr("Choose a file"), lastFolder());
        if (!path.isEmpty())
            field->setText(path);
    });
    return field;
}

QWidget *AttributeEditors::fileList(const flow::Element &element, const std::string &name, const Apply &apply) {
    const auto entries = std::make_shared<std::vector<flow::InputEntry>>(flow::inputEntries(element, name));
    auto *panel = new QWidget;
    auto *list = new QListWidget;
    list->setFixedHeight(list->fontMetrics().height() * 6);
    list->setTextElideMode(Qt::ElideLeft);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto fill = [list, entries] {
        list->clear();
        for (const flow::InputEntry &entry : *entries)
            new QListWidgetItem(icon(entry.folder ? Icon::Open : Icon::File), qstring(entry.path), list);
    };
    const auto store = [=] {
        fill();
        apply([&](flow::Element &e) { flow::setInputEntries(e, name, *entries); });
    };
    const auto add = [=](const QStringList &paths, bool folder) {
        if (paths.value(0).isEmpty())
            return;
        rememberFolderOf(paths[0]);
        for (const QString &path : paths)
            entries->push_back({entries->empty() ? "Dataset 1" : entries->back().dataset, path.toStdString(), folder});
        store();
    };
    auto *layout = new QVBoxLayout(panel);
    auto *buttons = new QHBoxLayout;
    layout->setContentsMargins({});
    layout->addWidget(list);
    layout->addLayout(buttons);
    const auto button = [buttons](const QString &text, const auto &action) {
        auto *made = new QPushButton(text);
        buttons->addWidget(made);
        QObject::connect(made, &QPushButton::clicked, action);
    };
    button(tr("Files…"), [=] { add(QFileDialog::getOpenFileNames(panel, tr("Add files"), lastFolder()), false); });
    button(tr("Folder…"),
           [=] { add({QFileDialog::getExistingDirectory(panel, tr("Add a folder"), lastFolder())}, true); });
    button(tr("Remove"), [=] {
        if (!entries->empty()) {
            entries->erase(entries->begin() + (list->currentRow() < 0 ? list->count() - 1 : list->currentRow()));
            store();
        }
    });
    fill();
    return panel;
}

} // namespace seqtrawl::ui
