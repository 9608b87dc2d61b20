#include "io/write/sink.h"

#include "core/error.h"
#include "io/paths.h"

#include <QDir>
#include <QSaveFile>
#include <QTemporaryFile>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace seqtrawl {
namespace {

/// Whether putting a new file in its place would destroy a device or a pipe, or miss what a descriptor leads to.
bool mustBeWrittenInPlace(const std::string &path) {
    struct stat status {};
    return (stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode)) || path.starts_with("/dev/std") ||
           path.starts_with("/dev/fd/") || path.starts_with("/proc/");
}

} // namespace

Sink::Sink(const std::string &path) : name(path) {
    constexpr QIODevice::OpenMode kMode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    if (const bool standard = path.empty() || path == "-"; standard || mustBeWrittenInPlace(path)) {
        name = standard ? "standard output" : path;
        const int descriptor = standard ? dup(STDOUT_FILENO) : open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
        if (descriptor < 0)
            fail(lastSystemError());
        auto direct = std::make_unique<QFile>();
        direct->open(descriptor, kMode, QFile::AutoCloseHandle);
        file = std::move(direct);
    } else {
        // On Linux its temporary file has no name, so that not even a killed process leaves one behind.
        // Without ./ Qt takes a name that starts with a colon for a resource.
        file = std::make_unique<QSaveFile>(QFile::decodeName((path.starts_with(':') ? "./" + path : path).c_str()));
        file->open(kMode);
    }
    if (!file->isOpen())
        fail(file->errorString().toStdString());
}

Sink::Sink() : name(QDir::tempPath().toStdString()), file(std::make_unique<QTemporaryFile>()) {
    if (!file->open(QIODevice::ReadWrite))
        fail(file->errorString().toStdString());
}

Sink::Sink(InMemory /*tag*/) {}

Sink::~Sink() = default;

void Sink::flush() {
    if (held.size() > 0 && (file->write(held.data(), qint64(held.size())) != qint64(held.size()) || !file->flush()))
        fail(lastSystemError()); // Qt names no cause for a write that stops halfway.
    held.clear();
}

void Sink::commit() {
    flush();
    if (auto *saved = qobject_cast<QSaveFile *>(file.get()); saved && !saved->commit())
        fail(file->errorString().toStdString());
}

void Sink::replay(const std::function<void(std::string_view)> &take) {
    flush();
    for (file->seek(0); !file->atEnd();) {
        const QByteArray line = file->readLine();
        if (line.isEmpty())
            fail(file->errorString().toStdString());
        take({line.data(), size_t(line.size() - 1)});
    }
}

QFileDevice &Sink::device() {
    flush();
    return *file;
}

void Sink::fail(const std::string &cause) const {
    throw Error("cannot write to %1: %2; check the folder, its permissions and the free space", name, cause);
}

} // namespace seqtrawl
