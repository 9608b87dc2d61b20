#include "io/result_file.h"
#include "tests/ui/window_test.h"
#include "ui/panels/hit_model.h"
#include "ui/panels/stack_view.h"
#include "ui/settings_dialog.h"
#include "ui/tasks/background.h"
#include "ui/text.h"

#include <QClipboard>
#include <QMimeData>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSettings>
#include <QSvgRenderer>
#include <QTableView>
#include <QTextBrowser>
#include <QToolButton>
#include <QTreeWidget>

#include <csignal>
#include <sys/resource.h>

using namespace seqtrawl;
using namespace seqtrawl::ui;

namespace {

const char *const kExample = SOURCE_DIR "/examples/leptospira.gb.gz";
/// Bases 6,761-6,784 of the example, in rpsB, with the twelfth changed.
const char *const kPrimer = "CTCGTAAATGGCATCCTAAAATGG";

} // namespace

class BrowserTest : public WindowTest {
    Q_OBJECT
    /// 60 bases, with a gene across the origin and a spliced one on the minus strand.
    QString plasmid() {
        return write("ring.gb", "LOCUS       ring 60 bp DNA circular\nFEATURES             Location/Qualifiers\n"
                                "     CDS             join(55..60,1..6)\n                     /gene=\"wrap\"\n"
                                "     CDS             complement(join(21..23,31..36))\n"
                                "                     /gene=\"spliced\"\nORIGIN\n"
                                "        1 aaataacgtc gatcgcgtta ttaccgtagc ccacatgact cagtgcatcg tacgatggcc\n//\n");
    }

private slots:
    void opensFromDialogDropAndRecentFiles() {
        user->expectFileDialog(kExample);
        user->trigger("open");
        user->settle();
        QCOMPARE(user->find<QLineEdit>("locus").text(), "NZ_AHMY02000032:1-29,332");
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(plasmid())});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&user->window, &enter);
        QCoreApplication::sendEvent(&user->window, &drop);
        user->settle();
        QCOMPARE(user->find<QLineEdit>("locus").text(), "ring:1-60");
        QCOMPARE(user->find<QTableView>("records").model()->rowCount(), 4);
        QCOMPARE(QSettings().value("recent-files").toStringList(), QStringList({plasmid(), kExample}));
        user->trigger("close");
        QCOMPARE(user->find<QLineEdit>("locus").text(), "NZ_AHMY02000032:1-29,332");
    }

    void explainsAFileThatCannotBeOpened() {
        user->open(write("cut.fastq", "@read\nACGT\n+\nII"));
        QVERIFY(!user->navigator().sequence());
        QVERIFY2(user->words().contains("cut.fastq, line"), qPrintable(user->words()));
    }

    void addsAnnotationsFromTheirOwnFile() {
        user->open(write("a.fa", ">chr1\nACGTACGTACGTACGTACGT\n"));
        user->open(write("wrong.bed", "1\t2\t9\tpeak\n"));
        QVERIFY(user->words().contains("it has “1” where the open record is “chr1”"));
        user->open(write("right.bed", "chr1\t2\t9\tpeak\n"));
        user->goTo("peak");
        QCOMPARE(user->navigator().selection().range, (Interval{2, 9}));
        QVERIFY(!user->window.isWindowModified());
    }

    void joinsTheExonsOfATranscript() {
        user->open(write("a.fa", ">c\nGGTTACCAAAAACATCC\n"));
        user->open(write("a.gff3", "##gff-version 3\nc\t.\tmRNA\t1\t17\t.\t-\t.\tID=t;Name=isoform\n"
                                   "c\t.\texon\t1\t8\t.\t-\t.\tParent=t\nc\t.\texon\t13\t17\t.\t-\t.\tParent=t\n"
                                   "c\t.\tCDS\t3\t8\t.\t-\t0\tParent=t\nc\t.\tCDS\t13\t15\t.\t-\t0\tParent=t\n"));
        QCOMPARE(
            shownFeatures(*user->navigator().sequence()->annotations, {0, 17}, user->window.workspace.project).size(),
            1U);
        user->goTo("isoform");
        QCOMPARE(user->navigator().selectedLetters(), "GGATGTGGTAACC");
        QCOMPARE(user->navigator().selectedTranslation(), "MW*");
    }

    void goesToLocus_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("shown");
        QTest::addColumn<QString>("problem");
        QTest::newRow("name and range") << "NZ_AHMY02000032:1,000-2,000"
                                        << "NZ_AHMY02000032:1,000-2,000"
                                        << "";
        QTest::newRow("other separators") << "nz_ahmy02000032: 1.000..2 000"
                                          << "NZ_AHMY02000032:1,000-2,000"
                                          << "";
        QTest::newRow("range alone") << "11-40"
                                     << "ring:11-40"
                                     << "";
        QTest::newRow("gene in another record") << "RPSB"
                                                << "NZ_AHMY02000032:6,615-7,672"
                                                << "";
        QTest::newRow("unknown gene") << "lacZ"
                                      << ""
                                      << "No record or feature";
        QTest::newRow("unknown record") << "chr1:1-5"
                                        << ""
                                        << "No open record is named “chr1”";
        QTest::newRow("past the end") << "ring:1-61"
                                      << ""
                                      << "from 1 to 60";
        QTest::newRow("backwards") << "NZ_AHMY02000032:9-2"
                                   << ""
                                   << "not circular";
    }
    void goesToLocus() {
        QFETCH(QString, typed);
        QFETCH(QString, shown);
        QFETCH(QString, problem);
        user->open(kExample);
        user->open(plasmid());
        const QString said = user->window.goTo(typed);
        QVERIFY2(problem.isEmpty() ? said.isEmpty() : said.contains(problem), qPrintable(said));
        QCOMPARE(user->find<QLineEdit>("locus").text(), shown.isEmpty() ? "ring:1-60" : shown);
    }

    void pansZoomsSelectsAndGoesBack() {
        user->open(kExample);
        user->goTo("1,001-2,000");
        LinearView &view = user->window.browser().tracks();
        const Navigator &navigator = user->navigator();
        QTest::keyClick(&view, Qt::Key_PageDown);
        QCOMPARE(navigator.visible(), (Interval{2000, 3000}));
        QWheelEvent wheel({0, 99}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&view, &wheel);
        QCOMPARE(navigator.visible(), (Interval{2000, 2715}));
        const auto drag = [&](int y) {
            QTest::mousePress(&view, Qt::LeftButton, {}, {view.width() / 2, y});
            QTest::mouseMove(&view, {0, y});
            QTest::mouseRelease(&view, Qt::LeftButton, {}, {0, y});
        };
        drag(5);
        QCOMPARE(navigator.selection().range.begin, 2000);
        QVERIFY(std::abs(navigator.selection().range.end - 2357) < 3);
        drag(view.height() - 5);
        QVERIFY(std::abs(navigator.visible().begin - 2357) < 3);
        user->trigger("back");
        QCOMPARE(navigator.visible(), (Interval{0, 29332}));
        user->trigger("forward");
        QVERIFY(std::abs(navigator.visible().begin - 2357) < 3);
    }

    void copiesSelection_data() {
        QTest::addColumn<QString>("gene");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("copied");
        QTest::newRow("across the origin") << "wrap"
                                           << "copy"
                                           << "ATGGCCAAATAA";
        QTest::newRow("reverse complement") << "wrap"
                                            << "copy-reverse"
                                            << "TTATTTGGCCAT";
        QTest::newRow("spliced translation") << "spliced"
                                             << "copy-translation"
                                             << "MW*";
    }
    void copiesSelection() {
        QFETCH(QString, gene);
        QFETCH(QString, command);
        user->open(plasmid());
        user->goTo(gene);
        user->trigger(qPrintable(command));
        QTEST(QGuiApplication::clipboard()->text().toUpper(), "copied");
    }

    void findsTheHitsOfTheCommandLine_data() {
        QTest::addColumn<QString>("patterns");
        QTest::addColumn<QStringList>("fields");
        QTest::addColumn<QString>("flags");
        const QString primer = kPrimer, flag = "--pattern " + primer;
        QTest::newRow("paste and Enter") << primer << QStringList() << flag;
        QTest::newRow("two lines, low threshold") << primer + "\n5'-GAT TAC AGG-3'" << QStringList{"min-percent=62.5"}
                                                  << flag + " --pattern GATTACAGG --min-percent 62.5";
        QTest::newRow("a protein turns translation on")
            << "HQTRKWNPKM" << QStringList() << "--pattern HQTRKWNPKM --translate";
        QTest::newRow("a protein rich in A, G and T") << "MKRISTTITTTITITTGNGAG" << QStringList{"min-percent=25"}
                                                      << "--pattern MKRISTTITTTITITTGNGAG --translate --min-percent 25";
        QTest::newRow("range and strand")
            << "GATTAC" << QStringList{"scope=range", "region=2,001-19,000", "strand=minus"}
            << "--pattern GATTAC --region NZ_AHMY02000032:2001-19000 --strand minus";
        QTest::newRow("advanced") << primer
                                  << QStringList{"dna-matrix=nuc.4.4", "gap-open=2", "min-score=60", "filter=none",
                                                 "backend=reference"}
                                  << flag + " --matrix nuc.4.4 --gap-open 2 --min-score 60 --filter none";
        QTest::newRow("mismatches") << "GATTACAGGC"
                                    << QStringList{"way=max-mismatches", "max-mismatches=2", "exact-3prime=3"}
                                    << "--pattern GATTACAGGC --max-mismatches 2 --exact-3prime 3";
        QTest::newRow("edits ignore the scoring")
            << primer << QStringList{"gap-open=3", "way=max-edits", "max-edits=6"} << flag + " --max-edits 6";
        QTest::newRow("whole") << primer << QStringList{"mode=whole", "min-percent=45"}
                               << flag + " --mode whole --min-percent 45";
        QTest::newRow("top keeps the threshold on show")
            << primer << QStringList{"top=3"} << flag + " --top 3 --min-percent 90";
    }
    void findsTheHitsOfTheCommandLine() {
        QFETCH(QString, patterns);
        QFETCH(QStringList, fields);
        QFETCH(QString, flags);
        const Run expected = shell("seqtrawl search " + flags + " '" + kExample + "'");
        QVERIFY2(expected.out.count('\n') > 1, expected.err);
        user->open(kExample);
        user->search(patterns, fields);
        user->expectFileDialog(folder->filePath("hits"));
        user->trigger("export-all");
        user->settle();
        QCOMPARE(contentsOf(folder->filePath("hits.tsv")), expected.out);

        QGuiApplication::clipboard()->clear();
        user->trigger("find");
        user->find<QPushButton>("copy-command").click();
        QTRY_VERIFY(!QGuiApplication::clipboard()->text().isEmpty());
        QCOMPARE(shell(QGuiApplication::clipboard()->text()).out, expected.out);
    }

    void exportsEveryFormatAsTheCommandLineDoes() {
        user->open(kExample);
        user->open(plasmid());
        user->search(">it's\nGATGGCCAAATAAC\n>second\nGATTACAG", {"scope=all"});
        QCOMPARE(user->lastSearch().hits().back().hit->range, (Interval{53, 67}));
        QGuiApplication::clipboard()->clear();
        user->trigger("find");
        user->find<QPushButton>("copy-command").click();
        QTRY_VERIFY(!QGuiApplication::clipboard()->text().isEmpty());
        user->find<QDialog>().reject();
        for (const OutputFormat &format : outputFormats(ResultKind::Hits)) {
            const QString path = folder->filePath("out." + qstring(format.extensions.front()));
            user->expectFileDialog(path);
            user->trigger("export-all");
            user->settle();
            QCOMPARE(contentsOf(path),
                     shell(QGuiApplication::clipboard()->text() + " --format " + qstring(format.name)).out);
        }
    }

    void explainsMistakesBesideTheField_data() {
        QTest::addColumn<QString>("patterns");
        QTest::addColumn<QStringList>("fields");
        QTest::addColumn<QString>("beside");
        QTest::addColumn<QString>("words");
        QTest::newRow("bad letter") << "ACGTACGTQACGT" << QStringList() << "pattern-notice"
                                    << "'Q'";
        QTest::newRow("range") << kPrimer << QStringList{"scope=range", "region=5-99999"} << "region"
                               << "1 to 29,332";
        QTest::newRow("hidden field") << kPrimer << QStringList{"top=few"} << "top"
                                      << "whole number";
        QTest::newRow("a flag is called by its field") << kPrimer << QStringList{"backend=cpu", "device=0"} << "device"
                                                       << "“GPU number” chooses a GPU, but “Back end: cpu";
        QTest::newRow("matrix file") << kPrimer << QStringList{"dna-matrix=file", "matrix=/no/such"} << "matrix"
                                     << "/no/such";
    }
    void explainsMistakesBesideTheField() {
        QFETCH(QString, patterns);
        QFETCH(QStringList, fields);
        QFETCH(QString, beside);
        QFETCH(QString, words);
        user->open(kExample);
        user->fillDialog(patterns, fields);
        auto *notice = qobject_cast<QLabel *>(&user->find<QWidget>(beside));
        notice = notice ? notice : user->find<QWidget>(beside).parentWidget()->findChild<QLabel *>();
        QTRY_VERIFY2(notice->isVisible() && notice->text().contains(words), qPrintable(user->words()));
        QTest::keyClick(&user->find<QPlainTextEdit>("pattern"), Qt::Key_Return);
        finishBackgroundWork();
        QCoreApplication::processEvents();
        QVERIFY(user->find<QDialog>().isVisible());
        QVERIFY(user->window.workspace.project.searches().empty());
    }

    void searchesEveryRecordOfTheFileAtFirst() {
        user->open(plasmid());
        user->open(write("contigs.fa", ">a\nCCCCCCCCCCCCCCCCCCCC\n>b\nTTGATCGCGTTATTATT\n"));
        user->search("GATCGCGTTATTA");
        QCOMPARE(user->lastSearch().request.targets.size(), 2U);
        QCOMPARE(user->lastSearch().hits().size(), 1U);
    }

    void aProteinSetsAsideWhatSuitedAGuide() {
        user->open(kExample);
        user->search("CTCGTAAATGGCATCCTAAANGG", {"way=max-mismatches", "exact-3prime=3"});
        user->search("HQTRKWNPKM");
        const Settings &settings = user->lastSearch().request.settings;
        QVERIFY(settings.has("translate") && !settings.has("max-mismatches") && !settings.has("exact-3prime"));
    }

    void previewsAndRemembersSettings() {
        user->open(kExample);
        user->fillDialog(kPrimer, {"min-percent=80"});
        QTRY_VERIFY2(user->words().contains("at least 96") && user->words().contains("MiB of RAM"),
                     qPrintable(user->words()));
        user->find<QDialog>().accept();
        QTRY_VERIFY(!user->find<QDialog>().isVisible());
        user.emplace(registry);
        user->open(kExample);
        user->search(kPrimer);
        QCOMPARE(user->lastSearch().request.settings.text("min-percent"), "80");
    }

    void linksTableViewAndAlignment() {
        user->open(kExample);
        user->search(QString(kPrimer) + "\nAGATACAAAGGATTCATCGCCGGC", {"min-percent=85"});
        auto &table = user->find<QTableView>("hits");
        QTRY_COMPARE(table.model()->rowCount(), 2);
        QCOMPARE(table.model()->index(0, HitModel::Features).data(), "rpsB");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(1, HitModel::Start)).center());
        QTRY_COMPARE(user->navigator().selection().range, (Interval{7902, 7924}));
        QVERIFY(user->navigator().visible().contains((Interval{7902, 7924})) && user->navigator().span() < 5000);
        const QString shown = user->find<QTextBrowser>("alignment").toPlainText();
        QVERIFY2(shown.contains("AGATACAAAGGATTCATCGCCGGC 3′") && shown.contains("7,924 AGATACAAAGGATTCATCGCCGCG") &&
                     shown.contains("2 unaligned") && shown.contains("3′ end does not match"),
                 qPrintable(shown));

        user->goTo("6,751-6,794");
        LinearView &view = user->window.browser().tracks();
        QPoint point(view.width() / 2, 0);
        while (!view.itemAt(point).search && point.y() < 400)
            point.ry() += 4;
        QTest::mouseClick(&view, Qt::LeftButton, {}, point);
        QCOMPARE(table.selectionModel()->selectedRows(), QModelIndexList{table.model()->index(0, 0)});
        QVERIFY(user->find<QTextBrowser>("alignment").toPlainText().contains("|||||||||||×||||||||||||"));
    }

    void sortsFiltersStacksAndExportsTheSelected() {
        user->open(kExample);
        user->search(kPrimer, {"min-percent=50"});
        auto &table = user->find<QTableView>("hits");
        const auto &model = *static_cast<HitModel *>(table.model());
        table.sortByColumn(HitModel::Score, Qt::DescendingOrder);
        QTRY_VERIFY(model.settled());
        const int all = model.rowCount();
        QVERIFY(all > 3);
        for (int row = 1; row < all; ++row)
            QVERIFY(model.index(row - 1, HitModel::Score).data().toInt() >=
                    model.index(row, HitModel::Score).data().toInt());
        table.sortByColumn(HitModel::Features, Qt::AscendingOrder);
        QTRY_VERIFY(model.settled());
        const auto geneAt = [&](int row) { return model.index(row, HitModel::Features).data().toString().toLower(); };
        for (int row = 1; row < all; ++row)
            QVERIFY(geneAt(row - 1) <= geneAt(row));
        table.sortByColumn(HitModel::Score, Qt::DescendingOrder);
        QTRY_VERIFY(model.settled());
        user->find<QTabBar>("pages").setCurrentIndex(1);
        const auto &stack = static_cast<StackView &>(user->find<QAbstractScrollArea>("stack"));
        QTRY_COMPARE(int(stack.alignment().rows.size()), all + 1);
        QCOMPARE(stack.alignment().rows[1].name, "NZ_AHMY02000032:6761-6784(+)");
        QTest::keyClicks(&user->find<QLineEdit>("hit-filter"), "RPSB");
        QTRY_VERIFY(model.settled());
        QVERIFY(model.rowCount() > 0 && model.rowCount() < all);
        table.selectRow(0);
        user->expectFileDialog(folder->filePath("one.bed"));
        user->trigger("export-selected");
        user->settle();
        const QByteArray bed = contentsOf(folder->filePath("one.bed"));
        QVERIFY2(bed.count('\n') == 1 && bed.contains("\t6760\t6784\t"), bed);
    }

    void reportsAsTheCommandLineDoes_data() {
        QTest::addColumn<int>("page");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("flag");
        QTest::addColumn<int>("selectedEnd");
        QTest::newRow("summary") << 2 << "summary"
                                 << "--summary" << 6784;
        QTest::newRow("products") << 3 << "products"
                                  << "--pairs" << 7924;
    }
    void reportsAsTheCommandLineDoes() {
        QFETCH(int, page);
        QFETCH(QString, name);
        QFETCH(QString, flag);
        const QString primers = SOURCE_DIR "/examples/leptospira-primers.fa";
        user->open(kExample);
        user->fillDialog(contentsOf(primers));
        QTRY_VERIFY(user->find<QLabel>("hint").isVisible());
        emit user->find<QLabel>("hint").linkActivated({});
        user->find<QDialog>().accept();
        QTRY_VERIFY(!user->find<QDialog>().isVisible());
        user->find<QTabBar>("pages").setCurrentIndex(page);
        auto &table = user->find<QTableView>(name);
        QTRY_VERIFY(table.model()->rowCount() >= 2);
        table.selectRow(0);
        QTEST(int(user->navigator().selection().range.end), "selectedEnd");
        user->expectFileDialog(folder->filePath("report.tsv"));
        table.parentWidget()->findChild<QPushButton *>()->click();
        user->settle();
        QCOMPARE(contentsOf(folder->filePath("report.tsv")), shell("seqtrawl search --max-mismatches 2 " + flag +
                                                                   " --patterns '" + primers + "' '" + kExample + "'")
                                                                 .out);
    }

    void listsDevicesInTheSettings() {
        SettingsDialog dialog(user->window.workspace, &user->window);
        user->settle();
        const QAbstractItemModel &devices = *dialog.findChild<QTableView *>("devices")->model();
        QCOMPARE(devices.rowCount(), shell("seqtrawl devices").out.count('\n') - 1);
        QVERIFY(!devices.match(devices.index(0, 0), Qt::DisplayRole, "cpu").empty());
    }

    void offersTheBestMatchesWhenThereIsNoHit() {
        user->open(kExample);
        user->search("GGGGCCCCGGGGCCCCGGGGCCCC");
        QTRY_VERIFY(user->words().contains("No hit reaches the threshold."));
        QTest::mouseClick(&user->find<QPushButton>("show-best"), Qt::LeftButton);
        QTRY_COMPARE(user->find<QTableView>("hits").model()->rowCount(), 5);
    }

    void writesOneAlignmentFileAHit() {
        user->open(kExample);
        const QStringList fields = {"destination=alignments", "folder=" + folder->path()};
        user->search(QString(">fw\n") + kPrimer, fields);
        user->search(QString(">fw\n") + kPrimer, fields);
        QCOMPARE(QDir(folder->path()).entryList(QDir::Files), QStringList({"fw_NZ_1.aln", "fw_NZ_1_2.aln"}));
        const QByteArray text = contentsOf(folder->filePath("fw_NZ_1.aln")).simplified();
        QVERIFY2(text.contains("NZ_6761_6784 CTCGTAAATGGAATCCTAAAATGG fw_1_24 " + QByteArray(kPrimer)), text);
    }

    void cancelsOneOfTwoSearches() {
        QByteArray letters(20'000'000, 'A');
        QRandomGenerator random(1);
        for (char &letter : letters)
            letter = "ACGT"[random.bounded(4)];
        user->open(write("long.fa", ">long\n" + letters));
        user->startSearch(letters.left(5000), {"backend=reference", "min-percent=50", "threads=1"});
        const Search &slow = user->lastSearch();
        QToolButton &cancel = *user->window.findChildren<QToolButton *>("cancel").back();
        user->startSearch(letters.left(30), {"backend=auto", "min-percent=100"});
        QTRY_COMPARE_WITH_TIMEOUT(user->lastSearch().state(), Search::State::Succeeded, 60'000);
        QCOMPARE(slow.state(), Search::State::Running);
        QTest::mouseClick(&cancel, Qt::LeftButton);
        user->settle();
        QCOMPARE(slow.state(), Search::State::Cancelled);
        QVERIFY(user->words().contains("Cancelled"));
    }

    void undoesEditsOfAnnotations() {
        user->open(plasmid());
        std::vector<std::vector<Feature>> states = {user->features()};
        user->expectPrompt("range", "58-3");
        user->trigger("select-range");
        user->expectPrompt("name", "junction");
        user->trigger("add");
        QCOMPARE(user->features().back().location.parts, (std::vector<LocationPart>{{{57, 60}}, {{0, 3}}}));
        states.push_back(user->features());
        user->goTo("wrap");
        user->expectPrompt("name", "renamed");
        user->trigger("rename");
        QCOMPARE(labelOf(user->features().front()), "renamed");
        states.push_back(user->features());
        user->goTo("spliced");
        user->trigger("delete");
        QCOMPARE(user->features().size(), 2U);
        states.push_back(user->features());
        user->search("GATCGCGTTATTA", {"destination=annotations", "annotation-group=primers", "annotation-range=true"});
        QCOMPARE(user->features().back().value("pattern_match_len"), "13");
        QCOMPARE(user->find<QTreeWidget>("groups").findItems("primers", Qt::MatchExactly).size(), 1);
        for (; !states.empty(); states.pop_back()) {
            QVERIFY(user->window.isWindowModified());
            user->trigger("undo");
            QCOMPARE(user->features(), states.back());
        }
        QVERIFY(!user->window.isWindowModified());
    }

    void asksBeforeLosingWorkAndSavesIt() {
        user->open(plasmid());
        user->search("GATCGCGTTATTA");
        user->goTo("wrap");
        user->trigger("delete");
        user->expectQuestion(QMessageBox::Cancel);
        QVERIFY(!user->window.close());
        user->expectQuestion(QMessageBox::Save);
        user->expectQuestion(QMessageBox::Yes);
        user->expectFileDialog(folder->filePath("saved.gb"));
        user->window.close();
        QTRY_VERIFY(!user->window.isVisible());
        user.emplace(registry);
        user->open(folder->filePath("saved.gb"));
        QCOMPARE(user->features().size(), 2U);
        QCOMPARE(labelOf(user->features().front()), "spliced");
        QCOMPARE(user->features().back().value("score"), "65");
    }

    void failedSaveLeavesTheOldFileWhole() {
        user->open(kExample);
        const QString path = folder->filePath("saved.gb");
        user->expectFileDialog(path);
        user->trigger("save");
        user->settle();
        const QByteArray before = contentsOf(path);
        user->goTo("rpsB");
        user->trigger("delete");
        // The disk seems to fill up halfway.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{rlim_t(before.size() / 2), usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        user->trigger("save");
        user->window.workspace.tasks.running().front()->handle->wait();
        setrlimit(RLIMIT_FSIZE, &usual);
        user->settle();
        QVERIFY(user->find<QMessageBox>().text().contains("saved.gb"));
        QCOMPARE(contentsOf(path), before);
        QVERIFY(user->window.isWindowModified());
    }

    void exportsImagesWithoutADisplay() {
        const QString command = "env -u DISPLAY -u QT_QPA_PLATFORM seqtrawl-gui '" + QString(kExample) +
                                "' --export-image " + folder->path();
        QCOMPARE(shell(command + "/near.png --locus NZ_AHMY02000032:6,751-6,800").status, 0);
        QCOMPARE(shell(command + "/far.png").status, 0);
        QVERIFY(QImage(folder->filePath("near.png")).height() > QImage(folder->filePath("far.png")).height() + 100);
        QCOMPARE(shell(command + "/gene.svg --locus rpsB").status, 0);
        QVERIFY(QSvgRenderer(folder->filePath("gene.svg")).isValid());
        QVERIFY(contentsOf(folder->filePath("gene.svg")).contains(">rpsB<"));
        const Run lost = shell(command + "/none.png --locus nowhere");
        QVERIFY(lost.status == 1 && lost.err.contains("nowhere") && !QFile::exists(folder->filePath("none.png")));
    }

    void followsTheLocale_data() {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("caption");
        QTest::newRow("Russian") << "ru_RU.UTF-8"
                                 << "Аннотации";
        QTest::newRow("Turkish") << "tr_TR.UTF-8"
                                 << "Açıklamalar";
        QTest::newRow("untranslated") << "de_DE.UTF-8"
                                      << "Annotations";
    }
    void followsTheLocale() {
        QFETCH(QString, locale);
        QFETCH(QString, caption);
        const QString image = folder->filePath("view.svg");
        // In Turkish, the capital of i is not I, and a comma is the decimal point.
        const Run run = shell("LANGUAGE= LC_ALL=" + locale + " seqtrawl-gui " + plasmid() + " '" + kExample +
                              "' --locus RING:1-60 --export-image " + image);
        QVERIFY2(run.status == 0, run.err);
        QVERIFY(contentsOf(image).contains((u'>' + caption + u'<').toUtf8()));
        QVERIFY(contentsOf(image).contains(">spliced<"));
    }
};

QTEST_MAIN(BrowserTest)
#include "browser_test.moc"
