#include "tests/ui/driver.h"
#include "ui/designer/designer_window.h"
#include "ui/designer/diagram.h"
#include "ui/designer/element_palette.h"
#include "ui/designer/script_editor.h"
#include "ui/startup.h"
#include "ui/text.h"

#include <QMenu>
#include <QProcess>
#include <QStatusBar>
#include <QTextBlock>
#include <QToolButton>

using namespace seqtrawl;
using namespace seqtrawl::ui;

namespace {

const QString kSamples = SOURCE_DIR "/examples/workflows/";

QString contentOf(const QString &path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QString();
}

/// Works the designer with mouse and keys.
class Desk : public Driver {
public:
    explicit Desk(const Registry &registry) : Driver(registry) {
        trigger("designer");
        designer = &find<DesignerWindow>();
        QVERIFY(QTest::qWaitForWindowExposed(designer));
        designer->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(designer));
        designer->draft().setOutputFolder(folder.path());
    }

    template <class Widget>
    Widget &part(const QString &name = {}) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        auto *found = designer->findChild<Widget *>(name);
        if (!found)
            qFatal("there is no %s", qPrintable(name));
        return *found;
    }
    const flow::Workflow &workflow() { return designer->draft().workflow(); }
    NodeItem &node(const std::string &id) { return *part<Diagram>().node(id); }

    static void drag(QWidget *widget, QPoint from, QPoint to) {
        QTest::mousePress(widget, Qt::LeftButton, {}, from);
        QTest::mouseMove(widget, (from + to) / 2);
        QTest::mouseMove(widget, to);
        QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
    }
    void dragInScene(QPointF from, QPointF to) {
        auto &diagram = part<Diagram>();
        drag(diagram.viewport(), diagram.mapFromScene(from), diagram.mapFromScene(to));
    }
    void place(const QString &type, QPoint where) {
        auto &palette = part<ElementPalette>();
        const QModelIndex index =
            palette.model()
                ->match(palette.model()->index(0, 0), ElementPalette::kTypeRole, type, 1, Qt::MatchExactly)
                .at(0);
        drag(palette.viewport(), palette.visualRect(index).center(),
             palette.viewport()->mapFromGlobal(part<Diagram>().viewport()->mapToGlobal(where)));
    }
    void link(const std::string &from, const std::string &to, const char *port) {
        dragInScene(node(from).outputPoint(), node(to).inputPoint(port));
    }
    void select(const std::string &id) {
        QTest::mouseClick(part<Diagram>().viewport(), Qt::LeftButton, {},
                          part<Diagram>().mapFromScene(node(id).pos() + QPointF(60, 10)));
    }
    void addFile(const QString &path) {
        expectFileDialog(path);
        QTest::mouseClick(part<QWidget>("url-in").findChild<QAbstractButton *>(), Qt::LeftButton);
    }
    void run() {
        part<QAction>("run").trigger();
        QTRY_VERIFY_WITH_TIMEOUT(part<QAction>("run").isEnabled(), 60'000);
    }
    QString status() { return designer->statusBar()->currentMessage(); }
    /// With SEQTRAWL_SCREENSHOTS set to a folder.
    void photograph(const QString &name) {
        if (const QString to = qEnvironmentVariable("SEQTRAWL_SCREENSHOTS");
            !to.isEmpty() && !QTest::qWaitFor([] { return false; }, 100))
            designer->grab().save(to + "/designer-" + name + ".png");
    }

    QTemporaryDir folder;
    DesignerWindow *designer = nullptr;
};

} // namespace

class DesignerTest : public QObject {
    Q_OBJECT

    Registry registry;

public:
    static void initMain() {
        static const QTemporaryDir home;
        qputenv("QT_QPA_PLATFORM", "offscreen");
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        for (const char *name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
            qputenv(name, home.path().toLocal8Bit());
    }

private slots:
    void initTestCase() {
        setUpApplication(qEnvironmentVariable("SEQTRAWL_SCREENSHOT_LANGUAGE", "en"));
        registry.loadPlugins([](const Message &message) { QFAIL(message.text().c_str()); });
    }

    void drawnWorkflowIsSavedReloadedAndFindsWhatTheOtherWaysDo() {
        const QString plasmid = kSamples + "plasmids/pDemo2.fa", primers = kSamples + "primers.fa";
        Desk desk(registry);
        desk.photograph("empty");
        desk.place("read-sequence", {110, 90});
        desk.addFile(primers);
        desk.place("read-sequence", {110, 260});
        desk.addFile(plasmid);
        desk.place("write-hits", {580, 170});
        QTest::keyClicks(&desk.part<QLineEdit>("url-out"), "drawn.tsv");
        desk.place("ssearch", {345, 170});
        QTest::keyClicks(&desk.part<QLineEdit>("min-score"), "800");
        QVERIFY(desk.words().contains("Incorrect value '800'"));
        desk.photograph("problems");
        QTest::keyClick(&desk.part<QLineEdit>("min-score"), Qt::Key_Backspace);

        desk.link("read-sequence", "write-hits", "in-annotations");
        QVERIFY2(desk.status().contains("does not send"), qPrintable(desk.status()));
        QVERIFY(desk.workflow().links.empty());
        desk.link("ssearch", "write-hits", "in-annotations");
        desk.link("read-sequence", "ssearch", "pattern");
        desk.link("read-sequence-2", "ssearch", "in-sequence");
        QCOMPARE(desk.part<QListWidget>("problems").count(), 0);

        const QPointF before = desk.node("ssearch").pos(), grip = before + QPointF(60, 10);
        desk.dragInScene(grip, grip + QPointF(0, 30));
        const QString path = desk.folder.filePath("drawn.uwl");
        desk.expectFileDialog(path);
        desk.part<QAction>("save").trigger();
        desk.part<QAction>("new").trigger();
        QVERIFY(desk.workflow().elements.empty());
        desk.expectFileDialog(path);
        desk.part<QAction>("open").trigger();
        QCOMPARE(desk.node("ssearch").pos(), before + QPointF(0, 30));

        desk.run();
        desk.select("ssearch");
        desk.photograph("run");
        QStringList counts;
        for (const LinkItem *link : desk.part<Diagram>().links())
            counts << link->count;
        QCOMPARE(counts, QStringList({"1", "3", "1"}));
        QProcess search;
        search.start(BUILD_DIR "/bin/seqtrawl", {"search", "--patterns", primers, "--min-percent", "80", plasmid});
        QVERIFY(search.waitForFinished());
        const QString expected = search.readAllStandardOutput();
        QCOMPARE(expected.count('\n'), 3);
        QCOMPARE(contentOf(desk.folder.filePath("drawn.tsv")), expected);

        desk.open(plasmid);
        desk.search(contentOf(primers), {"min-percent=80"});
        desk.expectFileDialog(desk.folder.filePath("dialog.tsv"));
        desk.trigger("export-all");
        desk.settle();
        QCOMPARE(contentOf(desk.folder.filePath("dialog.tsv")), expected);
    }

    void deletingIsUndoneWithLinksAndSlots() {
        Desk desk(registry);
        desk.part<QAction>("primer-sites.uwl").trigger();
        desk.select("find");
        QTest::keyClick(desk.designer, Qt::Key_Delete);
        QVERIFY(desk.workflow().links.empty() && desk.workflow().bindings.empty());
        desk.run();
        QVERIFY(desk.status().contains("cannot run"));
        QTest::keyClick(desk.designer, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.workflow().bindings.size(), 6);
        QCOMPARE(desk.part<QListWidget>("problems").count(), 0);
    }

    void samplesRunAndOpenInTheBrowser_data() {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("record");
        QTest::addColumn<int>("featureCount");
        QTest::newRow("genbank") << "primer-sites.uwl"
                                 << "primer-sites.gb"
                                 << "pDemo1" << 2;
        QTest::newRow("fasta") << "protein-in-six-frames.uwl"
                               << "protein-hits.fa"
                               << "pDemo1:322-345(+)" << 0;
        QTest::newRow("bed") << "hits-kept-by-script.uwl"
                             << "priming-sites.bed"
                             << "pDemo3" << 1;
    }
    void samplesRunAndOpenInTheBrowser() {
        QFETCH(QString, sample);
        QFETCH(QString, output);
        QFETCH(QString, record);
        QFETCH(int, featureCount);
        Desk desk(registry);
        desk.part<QAction>(sample).trigger();
        desk.run();
        desk.photograph(sample);
        auto &outputs = desk.part<QListWidget>("outputs");
        outputs.setCurrentItem(outputs.findItems(output, Qt::MatchEndsWith).at(0));
        QTest::keyClick(&outputs, Qt::Key_Return);
        desk.settle();
        QCOMPARE(qstring(desk.navigator().sequence()->record->name), record);
        QCOMPARE(desk.features().size(), featureCount);
    }

    void valueStaysTheSameWhenItBecomesAScript() {
        Desk desk(registry);
        desk.part<QAction>("primer-sites.uwl").trigger();
        const std::string writer = desk.workflow().elements.back().id;
        const QString name = "5\" \\tail}.out";
        desk.select(writer);
        desk.part<QLineEdit>("url-out").setText(name);
        desk.part<QToolButton>("more-url-out").menu()->actions().front()->trigger();
        QVERIFY(desk.part<QPlainTextEdit>("url-out").toPlainText().contains("tail"));
        desk.designer->draft().save(desk.folder.filePath("saved.uwl"));
        desk.designer->draft().load(desk.folder.filePath("saved.uwl"), false);
        desk.run();
        QCOMPARE(desk.status(), "Finished.");
        QVERIFY(QFile::exists(desk.folder.filePath(name)));
    }

    void scriptIsHighlightedCheckedAndStopped() {
        Desk desk(registry);
        desk.part<QAction>("hits-kept-by-script.uwl").trigger();
        desk.select("keep");
        desk.photograph("script");
        auto &editor = desk.part<QPlainTextEdit>("script");
        QVERIFY(!editor.document()->firstBlock().layout()->formats().empty());
        QVERIFY(!desk.designer->isWindowModified());
        QTest::keyClick(&editor, Qt::Key_Return);
        QTest::keyClicks(&editor, "for (;;;");
        QVERIFY2(desk.words().contains("Line 2 of the script: SyntaxError"), qPrintable(desk.words()));
        QTest::keyClick(&editor, Qt::Key_Backspace);
        QTest::keyClicks(&editor, ");");
        desk.part<QAction>("run").trigger();
        QTRY_VERIFY(desk.part<Diagram>().links().at(2)->count == "1" ||
                    desk.part<Diagram>().links().at(2)->count == "3");
        desk.part<QAction>("stop").trigger();
        QTRY_COMPARE_WITH_TIMEOUT(desk.status(), "Stopped.", 60'000);
        QVERIFY(QDir(desk.folder.path()).isEmpty());
    }
};

QTEST_MAIN(DesignerTest)
#include "designer_test.moc"
