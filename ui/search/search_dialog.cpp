#include "ui/search/search_dialog.h"

#include "io/patterns.h"
#include "ui/forms/plan_text.h"
#include "ui/model/locus.h"
#include "ui/search/command_line.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QStandardItemModel>
#include <QToolButton>

namespace seqtrawl::ui {
namespace {

constexpr const char *kStoredGroup = "search";

/// A primer with a wrong letter or a few inosines is a mistake to point out, not a protein.
bool looksLikeProtein(const std::vector<Pattern> &patterns) {
    int64_t all = 0, plain = 0, foreign = 0;
    for (const Pattern &pattern : patterns) {
        for (const char letter : pattern.residues) {
            ++all;
            plain += codeOf(Alphabet::Dna, letter) <= kCodeOfN;
            foreign += codeOf(Alphabet::Dna, letter) == kNoCode;
        }
    }
    return 100 * plain < (foreign > 1 ? 70 : 50) * all;
}

} // namespace

SearchDialog::SearchDialog(Workspace &workspace, QWidget *parent)
    : QDialog(parent), workspace(workspace), searchType(workspace.registry.taskType("search")),
      fields(searchType.options) {
    setWindowTitle(tr("Find Pattern with SW"));
    auto *common = new QVBoxLayout;
    common->addLayout(buildPatternBox(), 1);
    common->addLayout(buildForm());
    common->addStrut(fontMetrics().averageCharWidth() * 78);
    // Beside the rest rather than under it, so that the dialog fits a screen 720 pixels high.
    advanced = new AdvancedOptions(fields, workspace.registry.backends());
    advanced->setMinimumWidth(fontMetrics().averageCharWidth() * 76);
    advanced->hide();
    auto *columns = new QHBoxLayout;
    columns->addLayout(common, 1);
    columns->addWidget(advanced);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addLayout(buildButtons());
    resize(sizeHint().width(), fontMetrics().height() * 30);

    for (const auto &[flag, words] : Fields::Choices{{"translate", tr("Search in: Its translation")},
                                                     {"strand", tr("Strand")},
                                                     {"min-percent", tr("Similarity")},
                                                     {"max-mismatches", tr("Up to N mismatches")},
                                                     {"max-edits", tr("Up to N edits")},
                                                     {"matrix", tr("Matrix")},
                                                     {"circular", tr("Topology: Circular")}})
        fields.call(flag, words);
    fields.restore(kStoredGroup);
    pause.setSingleShot(true);
    connect(&pause, &QTimer::timeout, this, &SearchDialog::check);
    connect(&fields, &Fields::changed, this, &SearchDialog::inputChanged);
    connect(this, &QDialog::finished, this, [this] {
        pause.stop();
        checking.drop();
    });
}

QLayout *SearchDialog::buildPatternBox() {
    patternBox = new QPlainTextEdit;
    patternBox->setObjectName("pattern");
    patternBox->setFont(letterFont());
    patternBox->setTabChangesFocus(true);
    patternBox->setWordWrapMode(QTextOption::WrapAnywhere);
    patternBox->setPlaceholderText(tr("Paste a primer, a guide or a protein. For several, paste FASTA or one a line "
                                      "(Shift+Enter starts a new line)."));
    patternBox->installEventFilter(this);
    connect(patternBox, &QPlainTextEdit::textChanged, this, [this] {
        patternFile.clear();
        inputChanged();
    });
    auto *caption = new QLabel(tr("&Pattern:"));
    caption->setBuddy(patternBox);
    QPushButton *load = sideButton(tr("&Load from File…"), this, [this] { loadPatterns(); });
    patternCount = new QLabel;
    patternNotice = new Notice;
    patternNotice->setObjectName("pattern-notice");
    auto *top = new QHBoxLayout;
    top->addWidget(caption);
    top->addWidget(patternCount, 1);
    top->addWidget(load);
    auto *box = new QVBoxLayout;
    box->addLayout(top);
    box->addWidget(patternBox, 1);
    box->addWidget(patternNotice);
    return box;
}

QLayout *SearchDialog::buildForm() {
    auto *form = new QFormLayout;
    fields.addRow(*form, tr("&Region:"),
                  {fields.choice("scope", {{tr("All records of this file"), "file"},
                                           {tr("This record"), "record"},
                                           {tr("The selection"), "selection"},
                                           {tr("A range"), "range"},
                                           {tr("All open records"), "all"}}),
                   fields.text("region", {}, "1,000-2,000")});
    fields.addRow(
        *form, tr("Search &in:"),
        {fields.choice("translate", {{tr("The sequence"), "false"}, {tr("Its translation"), "true"}}),
         fields.choice("strand",
                       {{tr("Both strands"), "both"}, {tr("Plus strand"), "plus"}, {tr("Minus strand"), "minus"}})});
    QWidget *percent = fields.option("min-percent");
    static_cast<QDoubleSpinBox *>(percent)->setSuffix(" %");
    Fields::Choices ways = {{tr("Similarity"), "min-percent"}};
    QWidgetList amounts = {percent};
    for (const auto &[label, name] :
         Fields::Choices{{tr("Up to N mismatches"), "max-mismatches"}, {tr("Up to N edits"), "max-edits"}}) {

        ways.append({label, name});
        amounts << fields.number(name, 2, 9999);
        static_cast<QDoubleSpinBox *>(amounts.back())->setPrefix("N = ");
    }
    fields.addRow(*form, tr("&Match:"), QWidgetList{fields.choice("way", ways)} + amounts);
    fields.addRow(*form, tr("E&xact 3′ end:"),
                  {fields.option("exact-3prime", tr("none; 3 for a guide that ends in NGG"))});
    hint = new QLabel(tr("A local alignment can clip a primer's bad 3′ end. <a href='#'>Count mismatches instead</a>"));
    hint->setObjectName("hint");
    hint->setWordWrap(true);
    hint->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    hint->hide();
    connect(hint, &QLabel::linkActivated, this, [this] { fields.setValue("way", "max-mismatches"); });
    estimate = new Notice;
    estimate->setObjectName("estimate");
    auto *column = new QVBoxLayout;
    column->addLayout(form);
    column->addWidget(hint);
    column->addWidget(estimate);
    return column;
}

QLayout *SearchDialog::buildButtons() {
    advancedToggle = new QToolButton;
    advancedToggle->setObjectName("advanced");
    advancedToggle->setCheckable(true);
    advancedToggle->setAutoRaise(true);
    advancedToggle->setArrowType(Qt::RightArrow);
    advancedToggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    searchButton = buttons->button(QDialogButtonBox::Ok);
    QPushButton *copy = buttons->addButton(tr("&Copy as Command"), QDialogButtonBox::ActionRole);
    copy->setObjectName("copy-command");
    QPushButton *reset = buttons->addButton(QDialogButtonBox::RestoreDefaults);
    reset->hide();
    for (QPushButton *button : {copy, reset})
        button->setAutoDefault(false);
    connect(advancedToggle, &QToolButton::toggled, this, [this, reset](bool open) {
        const int change = advanced->minimumWidth() + 6, before = width();
        advancedToggle->setArrowType(open ? Qt::LeftArrow : Qt::RightArrow);
        advanced->setVisible(open);
        reset->setVisible(open);
        layout()->activate();
        resize(before + (open ? change : -change), height());
        move(std::max(x() + (before - width()) / 2, 0), y());
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &SearchDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(reset, &QPushButton::clicked, &fields, &Fields::resetAll);
    connect(copy, &QPushButton::clicked, this, [this] {
        intent = Intent::Copy;
        check();
    });
    auto *row = new QHBoxLayout;
    row->addWidget(advancedToggle);
    row->addWidget(buttons, 1);
    return row;
}

void SearchDialog::present(const QString &patterns) {
    const Navigator &navigator = workspace.navigator;
    const bool selected = !navigator.selection().empty();
    const auto *scopes = static_cast<QComboBox *>(fields.editor("scope"));
    static_cast<QStandardItemModel *>(scopes->model())->item(scopes->findData("selection"))->setEnabled(selected);
    if (fields.value("scope") == "selection" && (!selected || !patterns.isEmpty()))
        fields.setValue("scope", "file");
    fields.setValue("genetic-code", QString::number(navigator.geneticCode()));
    if (!patterns.isEmpty())
        patternBox->setPlainText(patterns);
    patternBox->selectAll();
    patternBox->setFocus();
    inputChanged();
    open();
}

void SearchDialog::accept() {
    intent = Intent::Search;
    check();
}

bool SearchDialog::eventFilter(QObject *watched, QEvent *event) {
    if (event->type() == QEvent::KeyPress) {
        const auto *key = static_cast<QKeyEvent *>(event);
        if (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) {
            if (key->modifiers().testFlag(Qt::ShiftModifier))
                patternBox->insertPlainText("\n");
            else
                accept();
            return true;
        }
    }
    return QDialog::eventFilter(watched, event);
}

void SearchDialog::loadPatterns() {
    const QString path = QFileDialog::getOpenFileName(this, tr("Load Patterns"));
    if (path.isEmpty())
        return;
    const auto read = [path]() -> std::variant<QString, Error> {
        constexpr size_t kMostLetters = 20'000'000;
        try {
            std::string table;
            for (const Pattern &pattern : readPatternFile(nativePath(path), [](const Message &) {}))
                table += (pattern.name == pattern.residues ? "" : '>' + pattern.name + '\n') + pattern.residues + '\n';
            if (table.size() > kMostLetters)
                return fieldError("pattern",
                                  tr("%1 is too large for patterns. To search in it, open it as a file.").arg(path));
            return qstring(table);
        } catch (const Error &error) {
            return Error(error).about("pattern");
        }
    };
    inBackground(this, read, [this, path](const std::variant<QString, Error> &loaded) {
        if (const auto *error = std::get_if<Error>(&loaded))
            return showProblem(*error);
        patternBox->setPlainText(std::get<QString>(loaded));
        patternFile = path;
    });
}

QString SearchDialog::amountKey() const {
    return fields.value("way");
}

void SearchDialog::inputChanged() {
    constexpr int kPauseMs = 150;
    if (!workspace.navigator.sequence())
        return;
    checking.drop();
    intent = Intent::None;
    adapt();
    pause.start(kPauseMs);
}

void SearchDialog::adapt() {
    const Alphabet alphabet = workspace.navigator.sequence()->record->alphabet;
    const bool scored = amountKey() == "min-percent";
    fields.editor("region")->setVisible(fields.value("scope") == "range");
    fields.setRowShown("translate", alphabet == Alphabet::Dna);
    for (const char *key : {"min-percent", "max-mismatches", "max-edits"})
        fields.editor(key)->setVisible(amountKey() == key);
    fields.editor("min-percent")->setEnabled(fields.isDefault("min-score"));
    advanced->adapt(alphabet, alphabet == Alphabet::Dna && !fields.isDefault("translate"), scored);
    QStringList changed = fields.changedIn(*advanced);
    changed.removeOne("genetic-code"); // It follows the record.
    advancedToggle->setText(changed.empty() ? tr("&Advanced") : tr("&Advanced (%1 changed)").arg(changed.size()));
    searchButton->setText(fields.value("destination") == "alignments" ? tr("Align") : tr("Search"));
}

SearchRequest SearchDialog::request() const {
    const SequencePtr &current = workspace.navigator.sequence();
    const Record &record = *current->record;
    SearchRequest made{Settings(searchType.options), {}, {current}};
    const QString scope = fields.value("scope");
    if (scope == "all" || scope == "file") {
        made.targets =
            scope == "all" ? workspace.project.sequences() : workspace.project.documentOf(current)->sequences;
        std::erase_if(made.targets,
                      [&](const SequencePtr &other) { return other->record->alphabet != record.alphabet; });
    } else if (scope != "record") {
        QString problem = tr("Type a range, like 1,000-2,000.");
        std::optional<Interval> range;
        if (scope == "selection")
            range = workspace.navigator.selection().range;
        else if (!fields.isDefault("region"))
            range = Locus::parseRange(fields.value("region"), record, problem);
        if (!range)
            throw fieldError("region", problem);
        made.settings.set("region", record.name + ':' + Text::range(*range, record.length).remove(u',').toStdString());
    }
    advanced->fill(made);
    made.wording = fields.wording();
    for (const char *key : {"translate", "strand"})
        if (record.alphabet == Alphabet::Dna && !fields.isDefault(key))
            made.settings.set(key, fields.value(key).toStdString());
    if (!fields.isDefault("exact-3prime"))
        made.settings.set("exact-3prime", fields.value("exact-3prime").toStdString());
    // With --top, the command line has no threshold unless it is given one.
    const QString key = amountKey();
    if (fields.editor(key)->isEnabled() && (key != "min-percent" || !fields.isDefault(key) || made.settings.has("top")))
        made.settings.set(key.toStdString(), fields.value(key).toStdString());
    return made;
}

void SearchDialog::check() {
    pause.stop();
    Preview preview;
    try {
        preview.request = request();
    } catch (const Error &error) {
        preview.error = error;
    }
    const QString text = patternBox->toPlainText();
    const auto plan = [preview, text, file = patternFile, type = searchType] {
        Preview result = preview;
        std::vector<Message> warnings;
        const MessageSink warn = [&](const Message &warning) { warnings.push_back(warning); };
        try {
            if (text.trimmed().isEmpty())
                return result;
            result.request.patterns = file.isEmpty()
                                          ? parsePatterns(text.toStdString(), tr("Pattern").toStdString(), warn)
                                          : readPatternFile(nativePath(file), warn);
            if (!result.error)
                result.plan = type.create(taskInputOf(result.request))->plan();
        } catch (const Error &error) {
            result.error = result.request.patterns.empty() ? Error(error).about("pattern") : error;
        } catch (const std::exception &error) {
            result.error = Error(Message::verbatim(error.what()));
        }
        result.plan.warnings.insert(result.plan.warnings.begin(), warnings.begin(), warnings.end());
        return result;
    };
    checking.run(plan, [this](Preview result) { showPreview(std::move(result)); });
}

void SearchDialog::showPreview(Preview preview) {
    const std::vector<Pattern> &patterns = preview.request.patterns;
    const Intent wanted = std::exchange(intent, Intent::None);
    const bool dna = workspace.navigator.sequence()->record->alphabet == Alphabet::Dna;
    // A pasted protein turns translation on, and a primer off. What the user then picks stays.
    if (const bool protein = looksLikeProtein(patterns); dna && !patterns.empty() &&
                                                         std::exchange(lookedLikeProtein, protein) != protein &&
                                                         protein == fields.isDefault("translate")) {
        fields.setValue("translate", protein ? "true" : "false");
        if (protein) { // What suited a guide before would find no protein.
            fields.reset("way");
            fields.reset("exact-3prime");
        }
        intent = wanted;
        return check();
    }
    const bool nucleotides = dna && fields.isDefault("translate");
    const auto [shortest, longest] =
        std::minmax_element(patterns.begin(), patterns.end(),
                            [](const Pattern &a, const Pattern &b) { return a.residues.size() < b.residues.size(); });
    patternCount->clear();
    if (!patterns.empty()) {
        QString size = Text::length(std::ssize(longest->residues), nucleotides ? Alphabet::Dna : Alphabet::Protein);
        if (shortest->residues.size() != longest->residues.size())
            size.prepend(Text::number(std::ssize(shortest->residues)) + u'–');
        patternCount->setText(patterns.size() == 1 ? size
                                                   : tr("%Ln pattern(s)", nullptr, int(patterns.size())) + ", " + size);
    }
    fields.clearNotices();
    patternNotice->say({});
    estimate->say({});
    hint->hide();
    if (preview.error)
        return showProblem(*preview.error);
    if (patterns.empty())
        return patternNotice->say(wanted == Intent::None ? QString() : tr("Paste or type a pattern first."),
                                  Notice::Tone::Problem);

    constexpr size_t kLongestPrimer = 40;
    hint->setVisible(nucleotides && longest->residues.size() <= kLongestPrimer && amountKey() == "min-percent" &&
                     preview.request.settings.text("mode") == "local");
    if (!preview.plan.warnings.empty())
        patternNotice->say(fields.wording().of(preview.plan.warnings.front()), Notice::Tone::Warning);
    for (const TaskPlan::Fact &fact : preview.plan.facts)
        if (fact.key == "threshold")
            fields.notice("way")->say(Text::sentence(fact.value));
    estimate->say(PlanText::of(preview.plan));
    if (wanted == Intent::Copy)
        copyCommand(preview.request);
    if (wanted != Intent::Search)
        return;
    // What belongs to this record, or would write files unasked, is not carried into the next session.
    fields.save(kStoredGroup, {"region", "scope", "translate", "genetic-code", "destination", "annotation-file"});
    QDialog::accept();
    workspace.search(std::move(preview.request));
}

void SearchDialog::showProblem(const Error &error) {
    const QString key = qstring(error.option);
    Notice *notice = key.startsWith("pattern") ? patternNotice : fields.notice(key);
    if (!notice || (notice != patternNotice && !notice->isEnabled()))
        notice = estimate;
    if (advanced->reveal(notice))
        advancedToggle->setChecked(true);
    notice->say(fields.wording().of(error.message), Notice::Tone::Problem);
}

void SearchDialog::copyCommand(const SearchRequest &checked) {
    const std::optional<QString> command = commandLineOf(checked, patternFile, workspace.project);
    if (!command)
        return estimate->say(tr("A command cannot single out one circular record of a file. Choose all its records."),
                             Notice::Tone::Problem);
    QGuiApplication::clipboard()->setText(*command);
    estimate->say(tr("The command is on the clipboard."));
}

} // namespace seqtrawl::ui
