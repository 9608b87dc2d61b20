#include "host/scripting.h"

#include <QDir>
#include <QFileInfo>
#include <QLibrary>

#include <dlfcn.h>

namespace seqtrawl {
namespace {

const ScriptLibrary &scriptLibrary() {
    static const ScriptLibrary *const loaded = [] {
        Dl_info host{};
        dladdr(reinterpret_cast<void *>(&scriptLibrary), &host);
        QLibrary library(QFileInfo(QFile::decodeName(host.dli_fname)).dir().absoluteFilePath("libseqtrawl_script.so"));
        const QFunctionPointer entry = library.resolve("seqtrawlScriptLibrary");
        if (!entry)
            throw Error("scripts cannot run: %1; they need Qt Qml, which is Debian's libqt6qml6",
                        library.errorString().toStdString());
        return reinterpret_cast<const ScriptLibrary *(*)()>(entry)();
    }();
    return *loaded;
}

} // namespace

void checkScriptSyntax(const std::string &script) {
    scriptLibrary().checkSyntax(script);
}

std::unique_ptr<ScriptEngine> makeScriptEngine(TaskContext &context) {
    return scriptLibrary().makeEngine(context);
}

} // namespace seqtrawl
