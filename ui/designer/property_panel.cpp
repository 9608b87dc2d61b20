#include "ui/designer/property_panel.h"

#include "io/json.h"
#include "ui/designer/attribute_editors.h"
#include "ui/forms/notice.h"
#include "ui/text.h"

#include <QFormLayout>
#include <QInputDialog>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QToolButton>

namespace seqtrawl::ui {
namespace {

Notice *paragraph(QFormLayout &form, const QString &text) {
    auto *notice = new Notice(form.parentWidget());
    notice->say(text);
    return notice;
}

std::string flagOf(const flow::Workflow &workflow, const flow::Address &attribute) {
    for (const flow::Alias &alias : workflow.aliases) {
        if (alias.attribute == attribute)
            return alias.flag;
    }
    return {};
}

} // namespace

PropertyPanel::PropertyPanel(Draft &draft) : draft(draft) {
    setWidgetResizable(true);
    setAccessibleName(tr("Properties"));
    build();
}

void PropertyPanel::showElement(const std::string &id) {
    const int scrolled = id == shown ? verticalScrollBar()->value() : 0;
    shown = id;
    if (!typing) {
        build();
        verticalScrollBar()->setValue(scrolled);
    }
    if (const std::optional<size_t> stage = draft.graph().indexOf(shown); stage && slotRows)
        showSlots(*stage);
    showProblems();
}

void PropertyPanel::type(const std::string &key, const Draft::Change &change) {
    typing = true;
    draft.edit(tr("Change %1").arg(qstring(key)), change, qstring(shown + '.' + key));
    typing = false;
}

void PropertyPanel::build() {
    if (QWidget *old = takeWidget()) // One of its own fields may have led here.
        old->deleteLater();
    notices.clear();
    slotRows = nullptr;
    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    if (const std::optional<size_t> stage = draft.graph().indexOf(shown))
        addElementRows(*form, *stage);
    else
        addWorkflowRows(*form);
    setWidget(page);
}

void PropertyPanel::addWorkflowRows(QFormLayout &form) {
    auto *name = new QLineEdit(qstring(draft.workflow().name));
    auto *description = new QPlainTextEdit(qstring(draft.workflow().description));
    auto *folder = new QLineEdit(draft.outputFolder());
    folder->setObjectName("output-folder");
    description->setTabChangesFocus(true);
    connect(name, &QLineEdit::textChanged,
            [this](const QString &text) { type("name", [&](flow::Workflow &w) { w.name = text.toStdString(); }); });
    connect(description, &QPlainTextEdit::textChanged, [=, this] {
        type("description", [&](flow::Workflow &w) { w.description = description->toPlainText().toStdString(); });
    });
    connect(folder, &QLineEdit::textChanged, [this](const QString &text) {
        typing = true;
        draft.setOutputFolder(text);
        typing = false;
    });
    form.setRowWrapPolicy(QFormLayout::WrapAllRows);
    form.addRow(tr("Workflow name"), name);
    form.addRow(tr("Folder for the results"), folder);
    form.addRow(tr("Description"), description);
}

void PropertyPanel::addElementRows(QFormLayout &form, size_t stage) {
    const flow::Element &element = draft.workflow().elements[stage];
    const flow::ElementTypePtr kind = draft.graph().stages()[stage].type;
    auto *name = new QLineEdit(qstring(element.name));
    name->setObjectName("name");
    connect(name, &QLineEdit::textChanged, [this, id = element.id](const QString &text) {
        type("name", [&](flow::Workflow &w) { w.find(id)->name = text.isEmpty() ? id : text.toStdString(); });
    });
    form.addRow(paragraph(form, kind ? Text::sentence(kind->summary) : qstring(element.type)));
    form.addRow(tr("Name"), name);
    form.addRow(notices[""] = new Notice);
    if (!kind)
        return;
    // A long list keeps its rarer options, which have a group, behind a button.
    const bool folded = !showsAll && kind->attributes.size() > 12 && kind->attributes[0].option.group.empty();
    for (const flow::Attribute &attribute : kind->attributes) {
        if (!folded || attribute.option.group.empty() || !element.body.valueOf(attribute.option.name).empty())
            addAttributeRow(form, element, attribute);
    }
    if (folded) {
        auto *more = new QPushButton(tr("More options"));
        connect(more, &QPushButton::clicked, [this] {
            showsAll = true;
            showElement(shown);
        });
        form.addRow(more);
    }
    slotRows = new QWidget;
    (new QFormLayout(slotRows))->setContentsMargins({});
    form.addRow(slotRows);
}

void PropertyPanel::addAttributeRow(QFormLayout &form, const flow::Element &element, const flow::Attribute &attribute) {
    const std::string name = attribute.option.name;
    const auto apply = [this, id = element.id, name](const std::function<void(flow::Element &)> &change) {
        type(name, [&](flow::Workflow &workflow) { change(*workflow.find(id)); });
    };
    QWidget *editor = AttributeEditors::make(element, attribute, apply);
    const QString help = Text::sentence(attribute.option.help);
    auto *label = new QLabel(qstring(name) + (attribute.option.valueName == "PERCENT" ? ", %" : ""));
    label->setTextFormat(Qt::PlainText);
    label->setBuddy(editor);
    editor->setObjectName(qstring(name));
    editor->setAccessibleName(qstring(name));
    for (QWidget *widget : {editor, static_cast<QWidget *>(label)})
        widget->setToolTip(Text::tooltip(help));
    auto *more = new QToolButton;
    more->setObjectName("more-" + qstring(name));
    more->setAutoRaise(true);
    more->setArrowType(Qt::NoArrow);
    more->setPopupMode(QToolButton::InstantPopup);
    more->setText(flagOf(draft.workflow(), {element.id, name}).empty() ? " " : "--");
    more->setToolTip(tr("Script or command-line flag"));
    more->setAccessibleName(more->toolTip());
    more->setMenu(attributeMenu(element, attribute, more));
    const bool script = attribute.role == flow::Attribute::Role::Script;
    const bool wide =
        script || attribute.role == flow::Attribute::Role::Inputs || AttributeEditors::isScripted(element, name);
    auto *row = new QHBoxLayout;
    row->addWidget(wide ? paragraph(form, help) : editor, 1);
    row->addWidget(more);
    if (script)
        more->hide();
    form.addRow(label, row);
    if (wide)
        form.addRow(editor);
    form.addRow(notices[name] = new Notice);
}

QMenu *PropertyPanel::attributeMenu(const flow::Element &element, const flow::Attribute &attribute, QWidget *parent) {
    const flow::Address address{element.id, attribute.option.name};
    auto *menu = new QMenu(parent);
    QAction *scripted = menu->addAction(tr("Take the value from a script"));
    scripted->setCheckable(true);
    scripted->setChecked(AttributeEditors::isScripted(element, address.part));
    connect(scripted, &QAction::triggered, this, [this, address, fallback = attribute.option.fallback](bool on) {
        draft.edit(tr("Change %1").arg(qstring(address.part)), [&](flow::Workflow &workflow) {
            flow::Element &changed = *workflow.find(address.element);
            const std::string value = changed.body.valueOf(address.part);
            on ? AttributeEditors::setScript(changed, address.part,
                                             asJsonText(qstring(value.empty() ? fallback : value)))
               : changed.body.remove(address.part);
        });
    });
    connect(
        menu->addAction(tr("Command-line flag…")), &QAction::triggered, this, [this, address] { askForFlag(address); },
        Qt::QueuedConnection);
    return menu;
}

void PropertyPanel::askForFlag(const flow::Address &attribute) {
    bool accepted = false;
    const std::string flag =
        QInputDialog::getText(this, tr("Command-line flag…"),
                              tr("The flag that sets %1, without dashes; empty for none:").arg(qstring(attribute.part)),
                              QLineEdit::Normal, qstring(flagOf(draft.workflow(), attribute)), &accepted)
            .trimmed()
            .toStdString();
    if (!accepted)
        return;
    draft.edit(tr("Change %1").arg(qstring(attribute.part)), [&](flow::Workflow &workflow) {
        if (flagOf(workflow, attribute).empty())
            workflow.aliases.push_back({attribute});
        for (flow::Alias &alias : workflow.aliases)
            alias.flag = alias.attribute == attribute ? flag : alias.flag;
        std::erase_if(workflow.aliases, [](const flow::Alias &alias) { return alias.flag.empty(); });
    });
}

void PropertyPanel::showSlots(size_t stage) {
    auto *form = static_cast<QFormLayout *>(slotRows->layout());
    while (form->rowCount() > 0)
        form->removeRow(0);
    const std::vector<flow::Port> &inputs = draft.graph().stages()[stage].type->inputs;
    for (size_t port = 0; port < inputs.size(); ++port) {
        if (draft.graph().upstream(stage, port, true).empty())
            continue;
        form->addRow(paragraph(*form, tr("Slots of %1").arg(qstring(inputs[port].name))));
        for (size_t slot = 0; slot < inputs[port].contents.size(); ++slot)
            form->addRow(qstring(inputs[port].contents[slot].name), slotButton(stage, port, slot));
    }
}

/// A menu of the sources that fit the slot, in which those that are bound are ticked.
QToolButton *PropertyPanel::slotButton(size_t stage, size_t port, size_t slot) {
    const flow::Graph &graph = draft.graph();
    const flow::Port &input = graph.stages()[stage].type->inputs[port];
    const std::vector<flow::Source> &bound = graph.stages()[stage].sources[port][slot];
    auto *button = new QToolButton;
    button->setPopupMode(QToolButton::InstantPopup);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setMenu(new QMenu(button));
    QStringList names;
    for (const flow::Source &source : graph.candidates(stage, port, input.contents[slot].type)) {
        const flow::Binding binding{graph.addressOf(source), {shown, input.name}, input.contents[slot].name};
        const QString sender = qstring(graph.workflow().elements[source.stage].name).replace('&', "&&");
        QAction *action = button->menu()->addAction(sender + ": " + qstring(binding.source.part));
        action->setCheckable(true);
        action->setChecked(std::any_of(bound.begin(), bound.end(), [&](const flow::Source &s) {
            return s.stage == source.stage && s.slot == source.slot;
        }));
        if (action->isChecked())
            names << sender;
        connect(action, &QAction::triggered, this, [this, binding, list = input.contents[slot].list](bool on) {
            draft.edit(tr("Change %1").arg(qstring(binding.slot)), [&](flow::Workflow &workflow) {
                std::erase_if(workflow.bindings, [&](const flow::Binding &b) {
                    return b.port == binding.port && b.slot == binding.slot &&
                           (b.source == binding.source || (on && !list));
                });
                if (on)
                    workflow.bindings.push_back(binding);
            });
        });
    }
    button->setText(names.isEmpty() ? tr("Nothing") : names.join(" + "));
    return button;
}

void PropertyPanel::showProblems() {
    for (const auto &[attribute, notice] : notices) {
        QStringList lines;
        bool serious = false;
        for (const flow::Problem &problem : draft.graph().problems()) {
            if (problem.element == shown &&
                (notices.contains(problem.attribute) ? problem.attribute : "") == attribute) {
                lines << Text::sentence(problem.text);
                serious = serious || !problem.warning;
            }
        }
        notice->say(lines.join('\n'), serious ? Notice::Tone::Problem : Notice::Tone::Warning);
    }
}

} // namespace seqtrawl::ui
