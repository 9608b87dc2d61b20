// Adds the task `faulty`, and goes wrong in the way that the variable FAULT names.
#include "host/plugin.h"

#include <QObject>

using namespace seqtrawl;

class FaultyPlugin final : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID SEQTRAWL_PLUGIN_IID)
    Q_INTERFACES(seqtrawl::Plugin)

public:
    FaultyPlugin() {
        if (fault == "constructor")
            throw std::runtime_error("no luck in the constructor");
    }

    void initialize(Registry &registry) override {
        registry.add(task("faulty"));
        if (fault == "initialize")
            throw Error("no luck at first");
        if (fault == "number")
            throw 7;
        if (fault.starts_with("name "))
            registry.add(task(fault.substr(5)));
    }

    void extensionsInitialized(Registry & /*registry*/) override {
        if (fault == "extensions")
            throw Error("no luck at last");
    }

private:
    static TaskType task(std::string name) {
        return {.name = std::move(name), .create = [](const TaskInput & /*input*/) -> std::unique_ptr<Task> {
                    throw std::runtime_error("no luck with the task");
                }};
    }

    const std::string fault = qgetenv("FAULT").toStdString();
};

#include "faulty_plugin.moc"
