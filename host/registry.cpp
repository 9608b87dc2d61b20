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

Plugin *loadPlugin(const QFileInfo &file) {
    if (file.size() == 0) // Qt would print a line of its own.
        throw Error("the file is empty");
    QPluginLoader loader(file.absoluteFilePath());
    // A missing symbol should stop the loading, not the program. Our own plugin has none, and starts sooner without.
    if (file.fileName() != "libseqtrawl_plugin.so")
        loader.setLoadHints(loader.loadHints() | QLibrary::ResolveAllSymbolsHint);
    const QString interface = loader.metaData().value("IID").toString();
    if (!interface.isEmpty() && interface != SEQTRAWL_PLUGIN_IID)
        throw Error("it was built for %1, and this is %2; build it again", interface.toStdString(),
                    SEQTRAWL_PLUGIN_IID);
    QObject *const root = loader.instance();
    if (!root)
        throw Error(Message::verbatim(loader.errorString().toStdString()));
    auto *const plugin = qobject_cast<Plugin *>(root);
    if (!plugin)
        throw Error("its root object lacks Q_INTERFACES(seqtrawl::Plugin)");
    return plugin;
}

std::optional<Message> failureOf(const std::function<void()> &step) {
    try {
        step();
        return {};
    } catch (const Error &error) {
        return error.message;
    } catch (const std::exception &error) {
        return Message::verbatim(error.what());
    } catch (...) {
        return Message("it threw an exception of an unknown type");
    }
}

} // namespace

void Registry::loadPlugins(const MessageSink &warn) {
    using Loaded = std::vector<std::pair<QString, Plugin *>>;
    const auto skip = [&warn](const QString &path, const Message &reason) {
        warn(Message("the plugin %1 is skipped: %2", path.toStdString(), reason));
    };
    Loaded loaded;
    for (const QString &folder : pluginFolders()) {
        for (const QFileInfo &file : QDir(folder, "*.so", QDir::Name, QDir::Files).entryInfoList()) {
            if (const auto failure = failureOf([&] { loaded.emplace_back(file.filePath(), loadPlugin(file)); }))
                skip(file.filePath(), *failure);
        }
    }
    const auto startWith = [this, before = *this](const Loaded &plugins) {
        *this = before;
        for (const auto &entry : plugins)
            entry.second->initialize(*this);
        for (const auto &entry : plugins)
            entry.second->extensionsInitialized(*this);
    };
    if (!failureOf([&] { startWith(loaded); }))
        return;
    // Who throws need not be at fault: a later plugin may have taken its name. So they are admitted one by one.
    Loaded admitted;
    for (const auto &entry : loaded) {
        admitted.push_back(entry);
        if (const auto failure = failureOf([&] { startWith(admitted); })) {
            skip(entry.first, *failure);
            admitted.pop_back();
        }
    }
    startWith(admitted);
}

void Registry::add(std::shared_ptr<const Backend> backend) {
    for (const auto &known : backendList) {
        if (known->name() == backend->name())
            throw Error("there is already a back end called '%1'", backend->name());
    }
    backendList.push_back(std::move(backend));
}

void Registry::add(TaskType type) {
    if (type.name.empty() || type.name[0] == '-' ||
        type.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos)
        throw Error("a task cannot be called '%1'; use small letters, digits and dashes", type.name);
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
