#include "ui/reads/task_dialog.h"

#include "ui/forms/hardware_page.h"
#include "ui/forms/plan_text.h"
#include "ui/text.h"

#include <QDialogButtonBox>

namespace seqtrawl::ui {

TaskDialog::TaskDialog(Workspace &workspace, const std::string &task, QWidget *parent)
    : QDialog(parent), workspace(workspace), type(workspace.registry.taskType(task)), fields(type.options) {
    setObjectName(qstring(task) + "-dialog");
    setAttribute(Qt::WA_DeleteOnClose);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(pages, 1);
    layout->addWidget(estimate);
    estimate->setObjectName("estimate");
    form = addPage(tr("Input"), new QWidget);
    pause.setSingleShot(true);
    connect(&pause, &QTimer::timeout, this, [this] { check(false); });
    connect(&fields, &Fields::changed, this, [this] {
        constexpr int kPauseMs = 150;
        checking.drop();
        pause.start(kPauseMs);
    });
    connect(this, &QDialog::finished, this, [this] { checking.drop(); });
}

QFormLayout *TaskDialog::addPage(const QString &title, QWidget *page) {
    pages->addTab(page, title);
    return page->layout() ? static_cast<QFormLayout *>(page->layout()) : new QFormLayout(page);
}

/// For an option or one of its choices. One that is not listed goes by its flag.
QString TaskDialog::wordsFor(const QString &name) {
    static const std::map<QString, QString> words = {{"preset", tr("&Kind of reads:")},
                                                     {"preset=map-ont", tr("Nanopore")},
                                                     {"preset=map-pb", tr("PacBio CLR")},
                                                     {"preset=map-hifi", tr("PacBio HiFi")},
                                                     {"preset=asm5", tr("Contigs of a close relative")},
                                                     {"cigar", tr("&Align base by base, to show mismatches and gaps")},
                                                     {"mode", tr("&Align:")},
                                                     {"mode=local", tr("The best part of each")},
                                                     {"mode=semiglobal", tr("All of their overlap")},
                                                     {"mode=global", tr("From end to end")},
                                                     {"strand", tr("&Strand:")},
                                                     {"strand=plus", tr("Plus strand")},
                                                     {"strand=minus", tr("Minus strand")},
                                                     {"strand=both", tr("Both strands")},
                                                     {"match", tr("Match:")},
                                                     {"mismatch", tr("Mismatch:")},
                                                     {"gap-open", tr("Gap open:")},
                                                     {"gap-extend", tr("Gap extend:")},
                                                     {"min-score", tr("Least score:")},
                                                     {"max-results", tr("Ties listed a read:")},
                                                     {"orient", tr("Turn sequences to the first one's strand")},
                                                     {"band", tr("Band:")},
                                                     {"band=full", tr("None")},
                                                     {"band=static", tr("Along the diagonal")},
                                                     {"band=adaptive", tr("Following the best scores")},
                                                     {"band-width", tr("Band width:")},
                                                     {"band-storage", tr("Room for the band:")},
                                                     {"gpu-config", tr("GPU sizes from a file:")}};
    return words.contains(name) ? words.at(name) : name.section(u'=', -1);
}

void TaskDialog::addOption(QFormLayout &page, const QString &name) {
    const Option &option = *fields.declaration(name);
    if (option.type == Option::Type::Flag)
        return fields.addRow(page, {}, {fields.flag(name, wordsFor(name))});
    if (option.type != Option::Type::Choice)
        return fields.addRow(page, wordsFor(name), {fields.option(name)});
    Fields::Choices choices = {{wordsFor(name + u'=' + qstring(option.fallback)), qstring(option.fallback)}};
    for (const std::string &choice : option.choices)
        if (choice != option.fallback)
            choices.append({wordsFor(name + u'=' + qstring(choice)), qstring(choice)});
    fields.addRow(page, wordsFor(name), {fields.choice(name, choices)});
}

void TaskDialog::finishForm(const QString &action, const QStringList &fleeting) {
    QFormLayout *more = addPage(tr("Options"), new QWidget);
    QFormLayout *hardware = addPage(tr("Hardware"), new HardwarePage(fields, workspace.registry.backends()));
    for (const Option &option : type.options) {
        const QString name = qstring(option.name);
        // The browser gives the input itself, and takes all of it.
        if (option.positional || option.commandLineOnly || name == "references")
            continue;
        if (!fields.has(name))
            addOption(option.group == fields.declaration("backend")->group ? *hardware : *more, name);
        declared << name;
    }
    pages->setTabVisible(1, more->rowCount() > 0);
    auto *buttons =
        new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::RestoreDefaults);
    buttons->button(QDialogButtonBox::Ok)->setText(action);
    connect(buttons, &QDialogButtonBox::accepted, this, &TaskDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
        for (const QString &name : declared)
            fields.reset(name);
    });
    layout()->addWidget(buttons);
    unsaved = fleeting;
    fields.restore(qstring(type.name));
    resize(fontMetrics().averageCharWidth() * 90, sizeHint().height() + 2 * fontMetrics().height());
    fields.editor("reads")->setFocus();
    pause.start(0);
}

void TaskDialog::accept() {
    check(true);
}

void TaskDialog::check(bool thenStart) {
    pause.stop();
    Settings settings(type.options);
    Completion complete;
    try {
        for (const QString &name : declared)
            if (!fields.value(name).isEmpty())
                settings.set(name.toStdString(), fields.value(name).toStdString());
        complete = thenStart || isBegun() ? completion() : nullptr;
    } catch (const Error &error) {
        return showPreview({.error = error}, thenStart);
    }
    if (!complete)
        return showPreview({}, false);
    const auto plan = [settings, complete, thenStart, create = type.create] {
        Preview preview{{settings}};
        try {
            TaskInput trial{settings};
            complete(trial);
            preview.plan = create(std::move(trial))->plan();
            if (thenStart) // The trial has used up its sequences.
                complete(preview.input);
        } catch (const Error &error) {
            preview.error = error;
        } catch (const std::exception &error) {
            preview.error = Error(Message::verbatim(error.what()));
        }
        return preview;
    };
    checking.run(plan, [=, this](Preview preview) { showPreview(std::move(preview), thenStart); });
}

void TaskDialog::showPreview(Preview preview, bool thenStart) {
    fields.clearNotices();
    estimate->say({});
    if (preview.error) {
        const QString key = qstring(preview.error->option);
        // What concerns no option is about the reads.
        Notice *notice = fields.notice(fields.has(key) ? key : "reads");
        for (int page = 0; page < pages->count(); ++page)
            if (pages->widget(page)->isAncestorOf(notice))
                pages->setCurrentIndex(page);
        return notice->say(fields.wording().of(preview.error->message), Notice::Tone::Problem);
    }
    if (!preview.plan.warnings.empty())
        estimate->say(fields.wording().of(preview.plan.warnings.front()), Notice::Tone::Warning);
    else if (!preview.plan.facts.empty())
        estimate->say(PlanText::of(preview.plan));
    if (!thenStart)
        return;
    fields.save(qstring(type.name), unsaved);
    QDialog::accept();
    start(std::move(preview.input))->wording = fields.wording();
}

} // namespace seqtrawl::ui
