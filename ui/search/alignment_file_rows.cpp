#include "ui/search/alignment_file_rows.h"

#include "ui/text.h"

#include <QFileDialog>

namespace seqtrawl::ui {

void AlignmentFileRows::add(Fields &fields, QFormLayout &form) {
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

AlignmentFileStyle AlignmentFileRows::style(const Fields &fields) {
    if (!QFileInfo(fields.value("folder")).isDir())
        throw fieldError("folder", tr("Choose a folder that exists."));
    return {fields.value("folder"), qstring(fields.filled("file-name")), qstring(fields.filled("target-row")),
            qstring(fields.filled("pattern-row"))};
}

} // namespace seqtrawl::ui
