#include "ui/search/advanced_options.h"

#include "core/genetic_code.h"
#include "core/matrix.h"
#include "ui/tasks/background.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTableWidget>
#include <QTextStream>

namespace seqtrawl::ui {
namespace {

// Values of the matrix boxes that name no built-in matrix.
constexpr const char *kPairScores = "pair", *kMatrixFile = "file";

QPushButton *sideButton(const QString &text, QObject *owner, const std::function<void()> &act) {
    auto *button = new QPushButton(text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, owner, act);
    return button;
}

} // namespace

AdvancedOptions::AdvancedOptions(Fields &fields, const BackendList &backends) : fields(fields) {
    addScoringPage();
    addHitsPage();
    addResultsPage();
    addComputePage(backends);
}

QFormLayout &AdvancedOptions::addPage(const QString &title) {
    auto *page = new QWidget;
    addTab(page, title);
    return *new QFormLayout(page);
}

void AdvancedOptions::addOption(QFormLayout &form, const QString &label, const QString &name,
                                const QString &placeholder) {
    if (fields.declaration(name))
        fields.addRow(form, label, {fields.option(name, placeholder)});
}

void AdvancedOptions::addScoringPage() {
    QFormLayout &form = addPage(tr("Scoring"));
    const Fields::Choices own = {{tr("Match and mismatch scores"), kPairScores}, {tr("From a file"), kMatrixFile}};
    Fields::Choices dna = own, protein = Fields::Choices{{"blosum62", "blosum62"}} + own;
    for (const std::string &name : Matrix::builtInNames())
        if (const std::optional<Matrix> matrix = Matrix::builtIn(name); matrix && name != "blosum62")
            (matrix->alphabet() == Alphabet::Dna ? dna : protein).append({qstring(name), qstring(name)});
    for (const auto &[key, choices] : {std::pair("dna-matrix", dna), std::pair("protein-matrix", protein)}) {
        QPushButton *view = sideButton(tr("View…"), this, [this] { showMatrix(); });
        view->setObjectName(QString("view-") + key);
        fields.addRow(form, tr("Matrix:"), {fields.choice(key, choices), view});
    }
    fields.addRow(form, tr("Matrix file:"),
                  {fields.option("matrix"), sideButton(tr("Browse…"), this, [this] { chooseMatrixFile(); })});
    fields.addRow(form, tr("Match, mismatch:"), {fields.option("match"), fields.option("mismatch")});
    fields.addRow(form, tr("Gap open, extend:"), {fields.option("gap-open"), fields.option("gap-extend")});
    if (fields.declaration("mode"))
        fields.addRow(
            form, tr("Align:"),
            {fields.choice("mode", {{tr("Any part of the pattern"), "local"}, {tr("The whole pattern"), "whole"}})});
    Fields::Choices codes;
    for (const GeneticCode &code : GeneticCode::all())
        codes.append({QString("%1. %2").arg(code.id).arg(qstring(code.name)), QString::number(code.id)});
    fields.addRow(form, tr("Genetic code:"), {fields.choice("genetic-code", codes)});
}

void AdvancedOptions::addHitsPage() {
    QFormLayout &form = addPage(tr("Hits"));
    addOption(form, tr("Least score:"), "min-score", tr("from the similarity"));
    addOption(form, tr("Best hits a pattern:"), "top", tr("all"));
    addOption(form, tr("Exact letters at the 3′ end:"), "exact-3prime", tr("none"));
    addOption(form, tr("Exact letters at the 5′ end:"), "exact-5prime", tr("none"));
    fields.addRow(form, tr("Overlapping hits:"),
                  {fields.choice("filter", {{tr("As suits the way of matching"), ""},
                                            {tr("Keep the best"), "intersections"},
                                            {tr("Keep the best for each start"), "starts"},
                                            {tr("Keep all"), "none"}})});
    fields.addRow(
        form, tr("Topology:"),
        {fields.choice("topology",
                       {{tr("As the file says"), ""}, {tr("Circular"), "circular"}, {tr("Linear"), "linear"}})});
}

void AdvancedOptions::addResultsPage() {
    QFormLayout &form = addPage(tr("Results"));
    fields.addRow(form, tr("Save results as:"),
                  {fields.choice("destination", {{tr("A track of hits"), "track"},
                                                 {tr("Annotations of the records"), "annotations"},
                                                 {tr("Annotations in a new file"), "file"},
                                                 {tr("One alignment file a hit"), "alignments"}})});
    const auto browse = [this] {
        const QString path = QFileDialog::getSaveFileName(this, tr("New Annotation File"), {},
                                                          "GenBank (*.gb);;GFF3 (*.gff3);;BED (*.bed)");
        if (!path.isEmpty())
            fields.setValue("annotation-file", confirmedFile = path);
    };
    fields.addRow(form, tr("File:"), {fields.text("annotation-file", {}), sideButton(tr("Browse…"), this, browse)});
    fields.addRow(
        form, tr("Type, group:"),
        {fields.text("annotation-type", "misc_feature"), fields.text("annotation-group", {}, tr("that of the type"))});
    fields.addRow(form, tr("Name:"), {fields.text("annotation-name", {}, tr("that of the pattern"))});
    fields.addRow(form, tr("Description:"), {fields.text("annotation-note", {})});
    fields.addRow(form, {}, {fields.flag("annotation-range", tr("Note which part of the pattern matched"))});
    addAlignmentFileRows(fields, form);
}

void AdvancedOptions::addAlignmentFileRows(Fields &fields, QFormLayout &form) {
    const AlignmentFileStyle usual;
    const auto browse = [&fields] {
        const QString folder = QFileDialog::getExistingDirectory(fields.editor("folder"), tr("Folder for Alignments"));
        if (!folder.isEmpty())
            fields.setValue("folder", folder);
    };
    fields.addRow(form, tr("Folder:"), {fields.text("folder", {}), sideButton(tr("Browse…"), &fields, browse)});
    fields.addRow(form, tr("File name:"), {fields.text("file-name", usual.fileName)});
    fields.addRow(form, tr("Record's row:"), {fields.text("target-row", usual.targetRow)});
    fields.addRow(form, tr("Pattern's row:"), {fields.text("pattern-row", usual.patternRow)});
    for (const char *key : {"file-name", "target-row", "pattern-row"})
        fields.editor(key)->setToolTip(
            tr("[SN] record's name, [PN] pattern's name\n[S] start, [E] end, [L] length (rows only)\n"
               "[C] counter, [MDY] date, [hms] time"));
}

AlignmentFileStyle AdvancedOptions::alignmentFileStyle(const Fields &fields) {
    if (!QFileInfo(fields.value("folder")).isDir())
        throw fieldError("folder", tr("Choose a folder that exists."));
    return {fields.value("folder"), qstring(fields.filled("file-name")), qstring(fields.filled("target-row")),
            qstring(fields.filled("pattern-row"))};
}

void AdvancedOptions::addComputePage(const BackendList &backends) {
    QFormLayout &form = addPage(tr("Hardware"));
    Fields::Choices names = {{tr("Automatic"), "auto"}};
    for (const auto &backend : backends)
        names.append({qstring(backend->name()), qstring(backend->name())});
    QComboBox *box = fields.choice("backend", names);
    fields.addRow(form, tr("Back end:"), {box});
    addOption(form, tr("GPU number:"), "device", tr("automatic"));
    addOption(form, tr("Threads:"), "threads", tr("one for each core"));
    addOption(form, tr("RAM limit:"), "memory", tr("what is free"));
    addOption(form, tr("GPU memory limit:"), "gpu-memory", tr("what is free"));
    auto *reasons = new Notice;
    reasons->setObjectName("unavailable");
    form.addRow(reasons);
    for (int i = 0; i < std::ssize(backends); ++i) {
        const auto describe = [=, name = names[i + 1].first](const std::vector<Device> &devices) {
            const auto usable =
                std::find_if(devices.begin(), devices.end(), [](const Device &d) { return !d.problem; });
            if (usable != devices.end())
                return box->setItemText(i + 1, name + ": " + qstring(usable->name));
            const QString why = devices.empty() ? QString() : Text::of(devices.front().problem.value_or(Message()));
            box->setItemText(i + 1, tr("%1 (unavailable)").arg(name));
            static_cast<QStandardItemModel *>(box->model())->item(i + 1)->setEnabled(false);
            reasons->say((reasons->text() + u'\n' + tr("%1 is unavailable: %2.").arg(name, why)).trimmed());
        };
        const auto probe = [backend = backends[i]] {
            try {
                return backend->devices();
            } catch (const Error &error) {
                return std::vector<Device>{{{}, error.message}};
            }
        };
        // Probing starts drivers, so it waits until someone looks at this page.
        connect(this, &QTabWidget::currentChanged, box,
                [=, this, page = count() - 1, probed = false](int shown) mutable {
                    if (shown == page && !std::exchange(probed, true))
                        inBackground(this, probe, describe);
                });
    }
}

void AdvancedOptions::adapt(Alphabet target, bool translated, bool scored) {
    const bool protein = target == Alphabet::Protein || translated;
    matrixKey = protein ? "protein-matrix" : "dna-matrix";
    const QString matrix = fields.value(matrixKey), destination = fields.value("destination");
    fields.setRowShown("dna-matrix", !protein);
    fields.setRowShown("protein-matrix", protein);
    fields.setRowShown("matrix", matrix == kMatrixFile);
    fields.setRowShown("match", matrix == kPairScores);
    fields.setRowShown("genetic-code", translated);
    fields.setRowShown("topology", target == Alphabet::Dna);
    findChild<QWidget *>("view-" + matrixKey)->setEnabled(scored && matrix != kPairScores);
    for (const QString &key :
         QStringList{matrixKey, "matrix", "match", "mismatch", "gap-open", "gap-extend", "mode", "min-score"})
        if (fields.notice(key))
            fields.editor(key)->setEnabled(scored);
    fields.setRowShown("annotation-file", destination == "file");
    for (const char *key : {"annotation-type", "annotation-name", "annotation-note", "annotation-range"})
        fields.setRowShown(key, destination != "alignments");
    for (const char *key : {"folder", "file-name", "target-row", "pattern-row"})
        fields.setRowShown(key, destination == "alignments");
}

void AdvancedOptions::fill(SearchRequest &request) const {
    const auto text = [&](const QString &key) { return fields.value(key).toStdString(); };
    Settings &settings = request.settings;
    for (const QString &key : fields.changedIn(*this))
        if (fields.declaration(key))
            settings.set(key.toStdString(), text(key));
    if (fields.editor("topology")->isEnabled() && !fields.isDefault("topology"))
        settings.set(text("topology"));
    const QString matrix = fields.value(matrixKey);
    if (fields.editor(matrixKey)->isEnabled() && !fields.isDefault(matrixKey)) {
        if (matrix == kPairScores)
            settings.set("match", text("match"));
        else
            settings.set("matrix", fields.filled(matrix == kMatrixFile ? "matrix" : matrixKey));
    }
    request.annotation = {text("annotation-group"), text("annotation-type"), text("annotation-name"),
                          text("annotation-note"), !fields.isDefault("annotation-range")};
    const QString destination = fields.value("destination");
    if (destination == "alignments") {
        request.destination = SearchRequest::Destination::AlignmentFiles;
        request.alignmentFiles = alignmentFileStyle(fields);
        return;
    }
    request.annotation.type = fields.filled("annotation-type");
    if (destination != "track")
        request.destination = SearchRequest::Destination::Annotations;
    if (destination != "file")
        return;
    request.annotationFile = qstring(fields.filled("annotation-file"));
    if (request.annotationFile != confirmedFile && QFileInfo::exists(request.annotationFile))
        throw fieldError("annotation-file", tr("This file exists. To replace it, choose it with Browse."));
}

bool AdvancedOptions::reveal(QWidget *child) {
    for (int page = 0; page < count(); ++page)
        if (widget(page)->isAncestorOf(child))
            setCurrentIndex(page);
    return isAncestorOf(child);
}

void AdvancedOptions::chooseMatrixFile() {
    if (const QString path = QFileDialog::getOpenFileName(this, tr("Open a Matrix")); !path.isEmpty())
        fields.setValue("matrix", path);
}

void AdvancedOptions::showMatrix() {
    std::optional<Matrix> matrix = Matrix::builtIn(fields.value(matrixKey).toStdString());
    try {
        if (QFile file(fields.value("matrix")); !matrix && file.open(QIODevice::ReadOnly))
            matrix = Matrix::parse(QTextStream(&file).read(kMiB).toStdString(), file.fileName().toStdString());
    } catch (const Error &error) {
        fields.notice("matrix")->say(Text::sentence(error.message), Notice::Tone::Problem);
    }
    if (!matrix)
        return;
    auto *table = new QTableWidget(int(matrix->rowLetters.size()), int(matrix->columnLetters.size()));
    table->setVerticalHeaderLabels(qstring(matrix->rowLetters).split("", Qt::SkipEmptyParts));
    table->setHorizontalHeaderLabels(qstring(matrix->columnLetters).split("", Qt::SkipEmptyParts));
    for (int row = 0; row < table->rowCount(); ++row) {
        for (int column = 0; column < table->columnCount(); ++column) {
            auto *cell = new QTableWidgetItem(QString::number(matrix->at(row, column)));
            cell->setTextAlignment(Qt::AlignCenter);
            cell->setBackground(matrix->at(row, column) > 0 ? colour::gap() : QBrush());
            table->setItem(row, column, cell);
        }
    }
    for (QHeaderView *header : {table->horizontalHeader(), table->verticalHeader()}) {
        header->setMinimumSectionSize(fontMetrics().height() + 2);
        header->setSectionResizeMode(QHeaderView::Stretch);
    }
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    QDialog dialog(this);
    dialog.setWindowTitle(qstring(matrix->name));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(table);
    layout->addWidget(buttons);
    dialog.resize(std::max(table->columnCount() * 30 + 60, 300), table->rowCount() * 21 + 90);
    dialog.exec();
}

} // namespace seqtrawl::ui
