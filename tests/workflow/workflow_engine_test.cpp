#include "host/registry.h"
#include "host/task_manager.h"
#include "host/workflow/engine.h"
#include "host/workflow/uwl.h"

#include <QTest>

using namespace seqtrawl;
using namespace seqtrawl::flow;

namespace {

constexpr const char *kReader = "r { type:count; name:Counter; }\n";

Workflow workflowOf(const std::string &body) {
    return parseWorkflow("#@UGENE_WORKFLOW\nworkflow {\n" + body + "\n}", "w.uwl");
}

std::atomic<int64_t> sentRecords, takenRecords;

/// `count` sends records of 1,000 bases, `stall` takes one and waits, and `drain` takes its two inputs in turn.
std::vector<ElementType> testElements(const Registry & /*registry*/) {
    const Port in{"in", {{"sequence"}}};
    return {{.name = "count",
             .output = Port{"out", {{"sequence"}}},
             .attributes = {{{"records", Option::Type::Integer, {}, "3"}}},
             .run =
                 [](ElementContext &context) {
                     for (int64_t i = 0; i < context.settings().number("records"); ++i, ++sentRecords)
                         context.sendValues(nullptr, makeRecord("r", std::string(1000, 'A'), Alphabet::Dna));
                 }},
            {.name = "stall",
             .inputs = {in},
             .run =
                 [](ElementContext &context) {
                     takenRecords += context.take().has_value();
                     while (!context.task().stopToken().stop_requested())
                         QThread::msleep(1);
                 }},
            {.name = "drain", .inputs = {{"first", {{"sequence"}}}, in}, .run = [](ElementContext &context) {
                 for (const size_t port : {0, 1}) {
                     while (context.take(port))
                         ++takenRecords;
                 }
             }}};
}

/// A task as a later plugin might register it.
TaskType lengthsTask() {
    struct Lengths final : Task {
        TaskInput input;
        [[nodiscard]] Message title() const override { return {}; }
        void run(TaskContext &context) override {
            while (const auto record = input.sequences->nextWholeRecord())
                context.publish(
                    Table{{"length"}, {{std::to_string(record->length * input.settings.number("times").value_or(0))}}});
        }
    };
    return {.name = "lengths",
            .options = {{.name = "target", .positional = true}, {"times", Option::Type::Integer, {}, "1", 1, 9}},
            .create = [](TaskInput input) {
                auto task = std::make_unique<Lengths>();
                task->input = std::move(input);
                return task;
            }};
}

} // namespace

class WorkflowEngineTest : public QObject {
    Q_OBJECT

    Registry registry;
    TaskManager manager;

    Graph graphOf(const std::string &body, const QString &folder = {}) {
        return {workflowOf(body), Catalog(registry), folder.toStdString()};
    }

private slots:
    void initTestCase() {
        registry.loadPlugins([](const Message &message) { QFAIL(message.text().c_str()); });
        registry.add(testElements);
        registry.add(lengthsTask());
    }

    void init() { sentRecords = takenRecords = 0; }

    void refusesWithElementAttributeAndLine_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("expected");
        const QString reader = kReader, turn = "t { type:reverse-complement; name:Turn; }\n";
        const QString linked = reader + turn + ".actor-bindings { r.out->t.in-sequence }\n";
        QTest::newRow("unknown element") << "m { type:muscle; name:Align; }"
                                         << "w.uwl, line 3: type of Align: there is no element 'muscle'";
        QTest::newRow("bad value") << "r { type:count; name:Counter;\n records:many; }"
                                   << "line 4: records of Counter: Incorrect value 'many'";
        QTest::newRow("no name") << "r { type:count; }"
                                 << "line 3: the element 'r' has no name";
        QTest::newRow("id twice") << reader + reader << "line 4: the id 'r' is taken, on line 3";
        QTest::newRow("open quote") << "r { name:\"x; }"
                                    << "line 3: a quotation mark is never closed";
        QTest::newRow("open brace") << "r { type:count; name:x;"
                                    << "line 2: this { is never closed";
        QTest::newRow("space in a value") << "r { name:two words; }"
                                          << "line 3: 'words' stands alone";
        QTest::newRow("input without a link") << turn << "Turn: nothing is linked to its input 'in-sequence'";
        QTest::newRow("slot without a source") << linked << "sequence of Turn: this slot of its input";
        QTest::newRow("unknown port") << reader + turn + ".actor-bindings { r.out->t.in }"
                                      << "line 5: Turn: it has no input 'in'";
        QTest::newRow("unknown slot") << linked + "r.msa->t.in-sequence.sequence"
                                      << "line 6: Counter: it has no slot 'msa'";
        QTest::newRow("source not upstream")
            << linked + "q { type:count; name:Other; } q.sequence->t.in-sequence.sequence"
            << "Other is not upstream";
        QTest::newRow("wrong type")
            << reader + "w { type:write-msa; name:W; } .actor-bindings { r.out->w.in-msa }\nr.sequence->w.in-msa.msa"
            << "line 5: msa of W: it takes an alignment, but r.sequence holds a sequence";
        QTest::newRow("cycle") << turn + "u { type:reverse-complement; name:U; } .actor-bindings { "
                                         "t.out-sequence->u.in-sequence\nu.out-sequence->t.in-sequence }"
                               << "line 5: Turn: the link u.out-sequence->t.in-sequence makes a cycle";
        QTest::newRow("deep blocks") << ".meta { visual {" + QString("a {").repeated(100'000)
                                     << "nest more than 100 deep";
        QTest::newRow("deep script") << "r { s {" + QString("{").repeated(100'000) << "nest more than 100 deep";
        QTest::newRow("script syntax") << "r { type:count; name:Counter; records {\n1;\n2 +* 2 } }"
                                       << "line 5: records of Counter: SyntaxError";
        QTest::newRow("conflict") << "s { type:ssearch; name:S; circular:true; linear:true; }"
                                  << "linear of S: --circular and --linear";
        QTest::newRow("option of a task") << "l { type:lengths; name:L; times:10; }"
                                          << "times of L: Incorrect value '10'; give a whole number from 1 to 9";
        QTest::newRow("tool as element") << "s { type:script; name:S; }"
                                         << "there is no element 'script'";
    }
    void refusesWithElementAttributeAndLine() {
        QFETCH(QString, body);
        QFETCH(QString, expected);
        QString message;
        try {
            graphOf(body.toStdString()).requireValid();
        } catch (const Error &error) {
            message = error.what();
        }
        QVERIFY2(message.contains(expected), qPrintable(message));
    }

    void savingKeepsWhatItDoesNotUse() {
        const std::string script = "\n  if (a) { b = \"}\"; } // }\n  ", wizard = " page { id:1; title:\"a } b\"; } ";
        const Workflow first = workflowOf(
            "# why\nr { type:count; name:\"A; b\"; novel:\"x y\"; records {" + script +
            "}; }\n"
            ".port-aliases { r.out { alias:o; } } r.sequence -> r.in.sequence { path-through:\"a, b\"; }\n"
            ".meta { visual { r { pos:\"-7 8.5\"; out.angle:3; } r.out->r.in { text-pos:\"1 2\"; } } wizard {" +
            wizard + "} }");
        const std::string text = formatWorkflow(first);
        const Workflow again = parseWorkflow(text, "again");
        QCOMPARE(formatWorkflow(again), text);
        QCOMPARE(again.elements.at(0).name, "A; b");
        QCOMPARE(again.elements[0].body.comments, "# why\n");
        QCOMPARE(again.elements[0].body.valueOf("novel"), "x y");
        QCOMPARE(again.elements[0].body.valueOf("records"), script);
        QCOMPARE(again.bindings.at(0).entry.valueOf("path-through"), "a, b");
        QCOMPARE(again.otherEntries.at(0).value, " r.out { alias:o; } ");
        QCOMPARE(again.otherMeta.at(0).value, wizard);
        QCOMPARE(again.visual.children.at(0).valueOf("pos"), "-7 8.5");
        QCOMPARE(again.visual.children.at(1).valueOf("text-pos"), "1 2");
    }

    void checkingRunsNoScript() {
        QVERIFY(graphOf("r { type:count; name:R; records { for (;;) {} } }").problems().at(0).warning);
    }

    void aStalledElementHoldsUpItsSenderUntilCancelled() {
        const auto handle =
            manager.start(makeWorkflowTask(graphOf("r { type:count; name:R; records:1000000; } s { type:stall; name:S; "
                                                   "} .actor-bindings { r.out->s.in } r.sequence->s.in.sequence")));
        QTRY_COMPARE(takenRecords.load(), 1);
        QVERIFY(!handle->wait(300));
        QVERIFY(sentRecords < 10'000);
        handle->cancel();
        handle->wait();
        QCOMPARE(handle->state(), TaskState::Cancelled);
    }

    void oneReaderFeedsBothInputsWithoutDeadlock() {
        Graph graph = graphOf("r { type:count; name:R; records:20000; } d { type:drain; name:D; } .actor-bindings { "
                              "r.out->d.first r.out->d.in }"
                              "r.sequence->d.first.sequence r.sequence->d.in.sequence");
        const auto monitor = std::make_shared<RunMonitor>(graph.workflow());
        QVERIFY(manager.start(makeWorkflowTask(std::move(graph), monitor))->wait(60'000));
        QCOMPARE(takenRecords.load(), 40'000);
        QCOMPARE(monitor->count(1), 20'000);
    }

    void anEndlessScriptIsCancelled() {
        const auto handle = manager.start(makeWorkflowTask(
            graphOf("r { type:count; name:R; records { for (;;) { try { for (;;); } catch (e) {} } } }")));
        QVERIFY(!handle->wait(300));
        handle->cancel();
        QVERIFY(handle->wait(60'000));
        QCOMPARE(handle->state(), TaskState::Cancelled);
    }

    void aLaterTaskBecomesAnElement() {
        const QTemporaryDir folder;
        const auto handle = manager.start(makeWorkflowTask(graphOf(
            std::string(kReader) + "l { type:lengths; name:L; times:2; } w { type:write-table; name:W; url-out:t.tsv; }"
                                   ".actor-bindings { r.out->l.in-sequence l.out-table->w.in-table } "
                                   "r.sequence->l.in-sequence.sequence l.table->w.in-table.table",
            folder.path())));
        handle->wait();
        QCOMPARE(readSmallText(folder.filePath("t.tsv").toStdString()), "length\n2000\n2000\n2000\n");
    }
};

QTEST_GUILESS_MAIN(WorkflowEngineTest)
#include "workflow_engine_test.moc"
