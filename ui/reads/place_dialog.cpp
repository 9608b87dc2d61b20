#include "ui/reads/place_dialog.h"

#include "ui/forms/file_dialogs.h"
#include "ui/text.h"

#include <QDropEvent>
#include <QFileDialog>

namespace seqtrawl::ui {

PlaceDialog::PlaceDialog(Workspace &workspace, const std::string &task, QWidget *parent)
    : TaskDialog(workspace, task, parent), documents(workspace.project.documents()) {
    const bool mapping = type.resultKind == ResultKind::Mappings;
    setWindowTitle(mapping ? tr("Map Reads") : tr("Assign Reads"));
    setAcceptDrops(true);
    const auto browse = [this] { setFiles(QFileDialog::getOpenFileNames(this, tr("Choose Reads"), lastFolder())); };
    fields.addRow(*form, tr("&Reads:"),
                  {fields.text("reads", {}, tr("FASTQ, FASTA or BAM; or drop the files here")),
                   sideButton(tr("&Browse…"), this, browse)});
    fields.editor("reads")->setAcceptDrops(false);
    Fields::Choices choices;
    for (const DocumentPtr &document : documents)
        choices.append({document->name() + ", " + tr("%Ln record(s)", nullptr, int(document->sequences.size())),
                        QString::number(choices.size())});
    fields.addRow(*form, tr("R&eference:"), {fields.choice("reference", choices)});
    for (const char *name : mapping ? QList{"preset", "cigar"} : QList{"mode", "strand"})
        addOption(name);
    if (mapping)
        fields.setFallback("cigar", "true");
    finishForm(mapping ? tr("Map") : tr("Assign"), {"reads", "reference"});
    const auto current = std::ranges::find(documents, workspace.project.documentOf(workspace.navigator.sequence()));
    fields.setValue("reference", QString::number(current - documents.begin()));
}

void PlaceDialog::dragEnterEvent(QDragEnterEvent *event) {
    acceptFiles(*event);
}

void PlaceDialog::dropEvent(QDropEvent *event) {
    setFiles(droppedFiles(*event));
}

void PlaceDialog::setFiles(const QStringList &paths) {
    if (paths.empty())
        return;
    rememberFolderOf(paths.front());
    fields.setValue("reads", paths.join("; "));
}

QStringList PlaceDialog::files() const {
    const QString typed = fields.value("reads");
    QStringList paths;
    for (const QString &path : QFileInfo::exists(typed) ? QStringList(typed) : typed.split("; ", Qt::SkipEmptyParts))
        paths << QFileInfo(path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path.trimmed()).absoluteFilePath();
    return paths;
}

TaskDialog::Completion PlaceDialog::completion() const {
    const QStringList paths = files();
    if (paths.empty())
        throw fieldError("reads", tr("Choose a file of reads."));
    for (const QString &path : paths)
        if (!QFileInfo(path).isFile()) // A pipe could not be checked first and read afterwards.
            throw fieldError("reads", tr("There is no file %1.").arg(path));
    std::vector<RecordPtr> records;
    for (const SequencePtr &sequence : reference().sequences) {
        if (sequence->record->alphabet != Alphabet::Dna)
            throw fieldError("reference", tr("Reads need nucleotides to lie on, but this is protein."));
        records.push_back(sequence->record);
    }
    return [paths, records, assigning = type.resultKind == ResultKind::Assignments](TaskInput &input) {
        for (const QString &path : paths)
            input.settings.set("reads", nativePath(path));
        input.references = records;
        input.needsAlignments = assigning;
        input.needsSeeds = true;
    };
}

JobPtr PlaceDialog::start(TaskInput input) {
    const QStringList paths = files();
    const QString name =
        QFileInfo(paths.front()).fileName() + (paths.size() > 1 ? " +" + QString::number(paths.size() - 1) : "");
    return workspace.placeReads(type, std::move(input), name, reference().sequences);
}

} // namespace seqtrawl::ui
