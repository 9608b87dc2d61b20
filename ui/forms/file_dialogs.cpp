#include "ui/forms/file_dialogs.h"

#include "io/result_file.h"
#include "ui/text.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QRegularExpression>
#include <QSettings>

namespace seqtrawl::ui {

QString lastFolder() {
    return QSettings().value("folder", QDir::currentPath()).toString();
}

void rememberFolderOf(const QString &path) {
    QSettings().setValue("folder", QFileInfo(path).absolutePath());
}

void acceptFiles(QDragEnterEvent &event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    if (!urls.empty() && std::all_of(urls.begin(), urls.end(), std::mem_fn(&QUrl::isLocalFile))) {
        event.setDropAction(Qt::CopyAction);
        event.accept();
    }
}

QStringList droppedFiles(const QDropEvent &event) {
    QStringList paths;
    for (const QUrl &url : event.mimeData()->urls())
        paths << url.toLocalFile();
    return paths;
}

SaveFormats saveFormats(ResultKind kind) {
    SaveFormats formats;
    for (const OutputFormat &format : outputFormats(kind)) {
        const std::map<std::string, QString> spelt = {
            {"genbank", "GenBank"},
            {"clustal", "Clustal"},
            {"jsonl", "JSON Lines"},
            {"text", QCoreApplication::translate("Formats", "Alignments as text")}};
        QStringList wildcards;
        for (const std::string &extension : format.extensions)
            wildcards << "*." + qstring(extension);
        const QString name = spelt.contains(format.name) ? spelt.at(format.name) : qstring(upperCase(format.name));
        formats.emplace_back(name + " (" + wildcards.join(u' ') + u')', format.name);
    }
    return formats;
}

std::optional<SaveChoice> askToSave(QWidget *parent, const QString &title, const QString &stem,
                                    const SaveFormats &formats) {
    static const QRegularExpression wildcard(R"(\*\.(\w+))"), unfit(R"([/\\:*?"<>|])");
    QFileDialog dialog(parent, title, lastFolder());
    QStringList filters;
    for (const auto &[filter, format] : formats)
        filters << filter;
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto followFilter = [&](const QString &filter) {
        dialog.setDefaultSuffix(wildcard.match(filter).captured(1));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, followFilter);
    followFilter(filters.front());
    dialog.selectFile(QString(stem).replace(unfit, "_") + u'.' + dialog.defaultSuffix());
    if (dialog.exec() != QDialog::Accepted)
        return {};
    SaveChoice choice{dialog.selectedFiles().front(),
                      formats[std::max<qsizetype>(filters.indexOf(dialog.selectedNameFilter()), 0)].second};
    for (const auto &[filter, format] : formats)
        for (const QRegularExpressionMatch &extension : wildcard.globalMatch(filter))
            if (choice.path.endsWith(u'.' + extension.captured(1), Qt::CaseInsensitive))
                choice.format = format;
    rememberFolderOf(choice.path);
    return choice;
}

} // namespace seqtrawl::ui
