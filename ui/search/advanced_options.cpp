#include "ui/search/advanced_options.h"

#include "core/genetic_code.h"
#include "core/matrix.h"
#include "ui/forms/hardware_page.h"
#include "ui/search/alignment_file_rows.h"
#include "ui/search/matrix_view.h"
#include "ui/text.h"

#include <QFileDialog>
#include <QPushButton>
#include <QTextStream>

namespace seqtrawl::ui {
namespace {

// Values of the matrix boxes that name no built-in matrix.
constexpr const char *kPairScores = "pair", *kMatrixFile = "file";

} // namespace

AdvancedOptions::AdvancedOptions(Fields &fields, const BackendList &backends) : fields(fields) {
    addScoringPage();
    addHitsPage();
    addResultsPage();
    addTab(new HardwarePage(fields, backends), tr("Hardware"));
}

QFormLayout &AdvancedOptions::addPage(const QString &title) {
    auto *page = new QWidget;
    addTab(page, title);
    return *new QFormLayout(page);
}

void AdvancedOptions::addOption(QFormLayout &form, const QString &label, const QString &name,
                                const QString &placeholder) {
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
    AlignmentFileRows::add(fields, form);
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
        request.alignmentFiles = AlignmentFileRows::style(fields);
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
    if (matrix)
        showScores(*matrix, this);
}

} // namespace seqtrawl::ui
