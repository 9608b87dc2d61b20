#include "host/registry.h"
#include "host/task_manager.h"

#include <QTemporaryDir>
#include <QTest>

#include <thread>

using namespace seqtrawl;

namespace {

using Body = std::function<void(TaskContext &)>;

std::unique_ptr<Task> taskOf(Body body, int64_t ramBytes = 0) {
    struct Simple final : Task {
        Body body;
        int64_t ramBytes = 0;

        [[nodiscard]] Message title() const override { return Message("test"); }
        TaskPlan plan() override { return {{ramBytes}}; }
        void run(TaskContext &context) override { body(context); }
    };
    auto task = std::make_unique<Simple>();
    task->body = std::move(body);
    task->ramBytes = ramBytes;
    return task;
}

void runUntilStopped(TaskContext &context) {
    while (!context.stopToken().stop_requested())
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    throwIfCancelled(context.stopToken());
}

std::unique_ptr<Task> parentOf(const Body &first, const Body &second) {
    return taskOf([=](TaskContext &context) {
        std::vector<std::unique_ptr<Task>> subtasks;
        subtasks.push_back(taskOf(first));
        subtasks.push_back(taskOf(second));
        context.runSubtasks(std::move(subtasks));
    });
}

std::string failureOf(TaskHandle &handle) {
    handle.wait();
    return handle.error().value_or(Error("none")).what();
}

} // namespace

class HostTest : public QObject {
    Q_OBJECT

private slots:
    void publishesInOrderOffTheCallingThread() {
        std::vector<std::string> seen;
        std::thread::id thread;
        const auto handle = TaskManager().start(taskOf(runUntilStopped));
        QCOMPARE(handle->state(), TaskState::Cancelled);

        TaskManager manager;
        const auto body = [&thread](TaskContext &context) {
            thread = std::this_thread::get_id();
            context.publish(Table{{"first"}});
            context.warn(Message("careful with %1", "%2"));
            context.publish(Table{{"second"}});
        };
        const auto second =
            manager.start(taskOf(body), {.onResult = [&](Result r) { seen.push_back(std::get<Table>(r).columns[0]); },
                                         .onWarning = [&](const Message &m) { seen.push_back(m.text()); },
                                         .onFinished = [&] { seen.emplace_back("end"); }});
        second->wait();
        QCOMPARE(seen, (std::vector<std::string>{"first", "careful with %2", "second", "end"}));
        QCOMPARE(second->state(), TaskState::Succeeded);
        QVERIFY(thread != std::this_thread::get_id());
    }

    void sharesProgressAndCancelsSubtasks() {
        TaskManager manager;
        const auto halfway = [](TaskContext &context) {
            context.setProgress(0.5);
            runUntilStopped(context);
        };
        const auto handle = manager.start(parentOf([](TaskContext &) {}, halfway));
        QTRY_COMPARE(handle->progress(), 0.75);
        QVERIFY(handle->secondsLeft().has_value());
        handle->cancel();
        handle->wait();
        QCOMPARE(handle->state(), TaskState::Cancelled);
    }

    void reportsTheFirstFailure() {
        TaskManager manager;
        QCOMPARE(failureOf(*manager.start(parentOf(runUntilStopped, [](TaskContext &) { throw Error("bad %1", 7); }))),
                 std::string("bad 7"));
        QVERIFY(failureOf(*manager.start(taskOf([](TaskContext &) {
                    throw std::bad_alloc();
                }))).starts_with("out of memory"));
        const auto publishing = [](TaskContext &context) { context.publish(Table()); };
        QCOMPARE(failureOf(*manager.start(taskOf(publishing), {[](const Result &) { throw Error("disk full"); }})),
                 std::string("disk full"));
    }

    void queuesTasksThatDoNotFitTogether() {
        TaskManager manager(100);
        const auto first = manager.start(taskOf(runUntilStopped, 60));
        QTRY_COMPARE(first->state(), TaskState::Running);
        const auto small = manager.start(taskOf(runUntilStopped, 30));
        QTRY_COMPARE(small->state(), TaskState::Running);
        const auto large = manager.start(taskOf([](TaskContext &) {}, 60));
        QVERIFY(!large->wait(100));
        QCOMPARE(large->state(), TaskState::Waiting);
        first->cancel();
        QTRY_COMPARE(large->state(), TaskState::Succeeded);
    }

    void searchesOnABackEndFromAnotherPlugin() {
        const QTemporaryDir broken;
        QFile file(broken.filePath("broken.so"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("no library") > 0 && file.flush());
        qputenv("SEQTRAWL_PLUGIN_PATH", BUILD_DIR "/tests/plugins:" + broken.path().toUtf8());
        Registry registry;
        std::vector<std::string> warnings;
        registry.loadPlugins([&](const Message &message) { warnings.push_back(message.text()); });
        QVERIFY(warnings.size() == 1 && warnings[0].find("broken.so is skipped") != std::string::npos);

        const TaskType &type = registry.taskType("search");
        TaskInput input{Settings(type.options),
                        sourceOf({std::make_shared<Record>(Record{.name = "r", .residues = "CCGATTACAGGCTT"})})};
        input.settings.set("backend", "flag-all").set("no-prune").set("pattern", "GATTACAGGC");
        std::vector<Interval> found;
        const auto collect = [&found](const Result &result) {
            for (const RecordHits &record : std::get<HitBatch>(result).records)
                found.push_back(record.hits.at(0).range);
        };
        TaskManager manager;
        QCOMPARE(failureOf(*manager.start(type.create(input), {collect})), std::string("none"));
        QCOMPARE(found, (std::vector<Interval>{{2, 12}}));
    }

    void readsNumbersAsTyped_data() {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("text");
        QTest::addColumn<qint64>("value");
        QTest::newRow("decimal") << "percent"
                                 << "92.5" << qint64(92'500'000);
        QTest::newRow("decimal comma") << "percent"
                                       << "92,5" << qint64(-1);
        QTest::newRow("over the range") << "percent"
                                        << "100.1" << qint64(-1);
        QTest::newRow("size") << "size"
                              << "1.5g" << (qint64(3) << 29);
        QTest::newRow("size with its unit") << "size"
                                            << "64 MiB" << (qint64(64) << 20);
        QTest::newRow("unknown unit") << "size"
                                      << "64Q" << qint64(-1);
    }
    void readsNumbersAsTyped() {
        QFETCH(QString, option);
        QFETCH(QString, text);
        QFETCH(qint64, value);
        Settings settings({{"percent", Option::Type::Decimal, {}, "", 0, 100}, {"size", Option::Type::Size}});
        if (value < 0)
            QVERIFY_THROWS_EXCEPTION(Error, settings.set(option.toStdString(), text.toStdString()));
        else
            QCOMPARE(settings.set(option.toStdString(), text.toStdString()).number(option.toStdString()).value_or(0),
                     value);
    }
};

QTEST_GUILESS_MAIN(HostTest)
#include "host_test.moc"
