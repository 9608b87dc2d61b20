#include "host/output.h"
#include "host/registry.h"
#include "host/workflow/graph.h"
#include "host/workflow/uwl.h"

#include <QDirIterator>
#include <QTest>

#include <set>

using namespace seqtrawl;

namespace {

using Lines = std::set<std::string>;

void addOption(Lines &lines, const std::string &owner, const Option &option) {
    const std::string name = owner + ' ' + option.name;
    lines.insert(name + (option.positional ? " (positional)" : "") + (option.fallback.empty() ? "" : " = ") +
                 option.fallback);
    if (option.letter)
        lines.insert(name + " (-" + option.letter + ')');
    if (option.choices != std::vector<std::string>{"true", "false"}) {
        for (const std::string &choice : option.choices)
            lines.insert(std::string(name).append(" : ").append(choice));
    }
}

/// What scripts and stored workflows can rely on, a fact a line.
Lines interfaceOf(const Registry &registry) {
    Lines lines;
    for (const TaskType &task : registry.taskTypes()) {
        for (const auto &options : {task.options, task.tool ? task.moreOptions ? task.moreOptions({}) : task.options
                                                            : outputOptions(task.resultKind)}) {
            for (const Option &option : options)
                addOption(lines, "command " + task.name, option);
        }
    }
    const flow::Catalog catalog(registry);
    for (const flow::ElementTypePtr &type : catalog.types()) {
        std::vector<flow::Port> ports = type->inputs;
        ports.push_back(type->output.value_or(flow::Port()));
        for (const flow::Port &port : ports) {
            for (const flow::Slot &slot : port.contents)
                lines.insert("slot " + type->name + ' ' + port.name + '.' + slot.name);
        }
        // A task's attributes are its options.
        for (size_t i = 0; i < type->attributes.size() && type->group != flow::ElementType::Group::Task; ++i)
            addOption(lines, "element " + type->name, type->attributes[i].option);
    }
    return lines;
}

QByteArray lacking(const Lines &from, const Lines &wanted) {
    QByteArray text;
    for (const std::string &line : wanted)
        text += from.contains(line) ? "" : QByteArray::fromStdString('\n' + line);
    return text;
}

} // namespace

class CompatibilityTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        registry.loadPlugins([](const Message &warning) { QFAIL(warning.text().c_str()); });
    }

    void keepsEveryFlagDefaultAndElement() {
        QFile file(SOURCE_DIR "/tests/compatibility/interface.txt");
        QVERIFY(file.open(QIODevice::ReadOnly));
        Lines promised;
        while (!file.atEnd())
            promised.insert(file.readLine().trimmed().toStdString());
        const Lines offered = interfaceOf(registry);
        const QByteArray gone = lacking(offered, promised), added = lacking(promised, offered);
        QVERIFY2(gone.isEmpty(), "these were released, and must keep working:" + gone);
        QFile news(BUILD_DIR "/tests/new-interface.txt");
        QVERIFY(news.open(QIODevice::WriteOnly) && news.write(added.mid(1) + '\n') > 0);
        QVERIFY2(added.isEmpty(), qPrintable("add the lines of " + news.fileName() + " to " + file.fileName()));
    }

    void opensEveryStoredWorkflow() {
        int opened = 0;
        for (QDirIterator files(SOURCE_DIR "/tests/compatibility", {"*.uwl"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext(); ++opened) {
            const flow::Graph graph(flow::loadWorkflow(files.next().toStdString()), flow::Catalog(registry));
            for (const flow::Problem &problem : graph.problems()) // Their inputs are left to flags.
                QVERIFY2(problem.attribute == "url-in", graph.describe(problem).text().c_str());
        }
        QVERIFY(opened > 1);
    }

private:
    Registry registry;
};

QTEST_GUILESS_MAIN(CompatibilityTest)
#include "compatibility_test.moc"
