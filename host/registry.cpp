#include "host/registry.h"

#include "core/machine.h"
#include "host/plugin.h"

#include <QDir>
#include <QFileInfo>
#include <QPluginLoader>

namespace seqtrawl {
namespace {

QStringList pluginFolders() {
    const QString builtIn = QFile::decodeName(pluginFolder().c_str());
    return QStringList{builtIn} + qEnvironmentVariable("SEQTRAWL_PLUGIN_PATH").split(':', Qt::SkipEmptyParts);
}

Plugin *loadPlugin(const QString &path) {
    QPluginLoader loader(path);
    const QString interface = loader.metaData().value("IID").toString();
    if (!interface.isEmpty() && interface != SEQTRAWL_PLUGIN_IID)
        throw Error("it was built for %1, and this is %2", interface.toStdString(), SEQTRAWL_PLUGIN_IID);
    auto *plugin = qobject_cast<Plugin *>(loader.instance());
    if (!plugin)
        throw Error(Message::verbatim(loader.errorString().toStdString()));
    return plugin;
}

} // namespace

void Registry::loadPlugins(const MessageSink &warn) {
    std::vector<std::pair<QString, Plugin *>> loaded;
    const auto attempt = [&warn](const QString &path, const auto &step) {
        try {
            step();
        } catch (const std::exception &error) {
            warn(Message("the plugin %1 is skipped: %2", path.toStdString(), error.what()));
        }
    };
    for (const QString &folder : pluginFolders()) {
        for (const QFileInfo &file : QDir(folder, "*.so", QDir::Name, QDir::Files).entryInfoList()) {
            attempt(file.filePath(), [&] {
                Plugin *plugin = loadPlugin(file.absoluteFilePath());
                plugin->initialize(*this);
                loaded.emplace_back(file.filePath(), plugin);
            });
        }
    }
    for (const auto &entry : loaded)
        attempt(entry.first, [&] { entry.second->extensionsInitialized(*this); });
}

void Registry::add(std::shared_ptr<const Backend> backend) {
    for (const auto &known : backendList) {
        if (known->name() == backend->name())
            throw Error("there is already a back end called '%1'", backend->name());
    }
    backendList.push_back(std::move(backend));
}

void Registry::add(TaskType type) {
    for (const TaskType &known : typeList) {
        if (known.name == type.name)
            throw Error("there is already a task called '%1'", type.name);
    }
    typeList.push_back(std::move(type));
}

const TaskType &Registry::taskType(std::string_view name) const {
    for (const TaskType &type : typeList) {
        if (type.name == name)
            return type;
    }
    throw Error("no plugin offers the task '%1'; check the installation", name);
}

} // namespace seqtrawl
