#pragma once
#include "core/result.h"

#include <QWidget>

namespace seqtrawl::ui {

/// The folder that a file was last opened from or saved to.
[[nodiscard]] QString lastFolder();
void rememberFolderOf(const QString &path);

/// Lets a drag in if it carries only local files.
void acceptFiles(QDragEnterEvent &event);
[[nodiscard]] QStringList droppedFiles(const QDropEvent &event);

struct SaveChoice {
    QString path;
    std::string format;
};
/// A name filter, such as "BED (*.bed)", with its format.
using SaveFormats = std::vector<std::pair<QString, std::string>>;
[[nodiscard]] SaveFormats saveFormats(ResultKind kind);
/// Asks for a file's name. An extension that one of `formats` lists decides the format, and a name without any gets
/// one.
[[nodiscard]] std::optional<SaveChoice> askToSave(QWidget *parent, const QString &title, const QString &stem,
                                                  const SaveFormats &formats);

} // namespace seqtrawl::ui
