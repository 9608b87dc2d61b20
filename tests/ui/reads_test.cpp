#include "tests/ui/window_test.h"
#include "ui/designer/designer_window.h"
#include "ui/designer/draft.h"
#include "ui/panels/stack_view.h"
#include "ui/reads/dot_plot.h"
#include "ui/reads/read_model.h"
#include "ui/text.h"
#include "ui/theme.h"

#include <QCheckBox>
#include <QListWidget>
#include <QRandomGenerator>
#include <QTableView>
#include <QTreeWidget>

using namespace seqtrawl;
using namespace seqtrawl::ui;

namespace {

QByteArray randomBases(int count, quint32 seed) {
    QRandomGenerator random(seed);
    QByteArray bases(count, 'A');
    for (char &base : bases)
        base = "ACGT"[random.bounded(4)];
    return bases;
}

QByteArray withChange(QByteArray bases, int position) {
    bases[position] = complement(bases[position]);
    return bases;
}

const QByteArray kGenome = randomBases(6000, 1);
/// What was sequenced. It differs from the reference at base 3,001.
const QByteArray kSample = withChange(kGenome, 3000);

} // namespace

class ReadsTest : public WindowTest {
    Q_OBJECT

    QString reference() { return write("ref.fa", ">other\n" + randomBases(900, 2) + "\n>chr\n" + kGenome + '\n'); }

    /// Six of 2,000 bases from 1,500, 1,700, ... on alternating strands, each with an error of its own, and a stray.
    QString reads() {
        QByteArray fasta = ">stray\n" + randomBases(1000, 3) + '\n';
        for (int i = 0; i < 6; ++i) {
            const std::string read = withChange(kSample, 2910 + 11 * i).mid(1500 + 200 * i, 2000).toStdString();
            fasta += ">r" + QByteArray::number(i) + '\n' + (i % 2 ? reverseComplement(read) : read).c_str() + '\n';
        }
        return write("reads.fa", fasta);
    }

    QString mappedFile(const QString &name, const QString &flags) {
        QString path = folder->filePath(name);
        shell("seqtrawl map " + flags + " -o " + path + ' ' + reference() + ' ' + reads());
        return path;
    }

    const Project &project() { return user->window.workspace.project; }
    double depthAt(int64_t position) {
        return project()
            .readSets()
            .back()
            ->pileOn(*user->navigator().sequence())
            ->coverage.mean(position, position + 1);
    }
    const MultipleAlignment &stacked(const char *name) {
        return static_cast<StackView &>(user->find<QAbstractScrollArea>(name)).alignment();
    }
    /// The first point from the top at which a read is drawn, in the middle of the view.
    QPoint pointOnRead() {
        const LinearView &view = user->window.browser().tracks();
        QPoint point(view.width() / 2, 0);
        while (!view.itemAt(point).reads && point.y() < 1000)
            ++point.ry();
        return point + QPoint(0, 2);
    }

private slots:
    void mapsReadsAndExportsWhatTheCommandLineWrites() {
        user->open(reference());
        user->run("map", {"reads=" + reads(), "preset=map-hifi"});
        QVERIFY2(user->words().contains("6 of 7 reads placed"), qPrintable(user->words()));
        QCOMPARE(user->navigator().sequence()->record->name, "chr");
        QCOMPARE((QList{depthAt(1499), depthAt(1500), depthAt(3000), depthAt(4499), depthAt(4500)}),
                 (QList<double>{0, 1, 6, 1, 0}));
        for (const QString extension : {"paf", "sam", "bam"}) {
            user->save("export-reads", folder->filePath("out." + extension));
            QCOMPARE(contentsOf(folder->filePath("out." + extension)),
                     contentsOf(mappedFile("cli." + extension, "-c -x map-hifi")));
        }
        user->trigger("map");
        QCOMPARE(user->find<QComboBox>("preset").currentData(), "map-hifi");
    }

    void linksTrackTableAndDotPlot() {
        user->open(reference());
        user->run("map", {"reads=" + reads(), "cigar=false"});
        user->goTo("2,001-4,000");
        QTest::mouseClick(&user->window.browser().tracks(), Qt::LeftButton, {}, pointOnRead());
        auto &table = user->find<QTableView>("read-table");
        QCOMPARE(table.selectionModel()->selectedRows().value(0).data(), "r0");
        QVERIFY(static_cast<DotPlot &>(user->find<QWidget>("dot-plot")).caption().contains("seeds, chain score"));

        const auto &model = *static_cast<ReadModel *>(table.model());
        table.sortByColumn(ReadModel::Name, Qt::DescendingOrder);
        QTRY_VERIFY(model.settled());
        QCOMPARE(model.index(0, ReadModel::Kind).data(), "not placed");
        QTest::keyClicks(&user->find<QLineEdit>("read-filter"), "R5");
        QTRY_COMPARE(model.rowCount(), 1);
        table.selectRow(0);
        QTRY_VERIFY(user->navigator().selection().range.begin >= 2500);
        QCOMPARE(user->navigator().selection().strand, Strand::Minus);

        user->find<QTreeWidget>("groups").topLevelItem(0)->setCheckState(0, Qt::Unchecked);
        QVERIFY(pointOnRead().y() >= 1000);
        user->trigger("close");
        QVERIFY(project().readSets().empty() && !table.isVisible());
    }

    void explainsMistakesBesideTheField_data() {
        QTest::addColumn<QString>("task");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("words");
        QTest::newRow("no reads") << "map"
                                  << "reads="
                                  << "Choose a file";
        QTest::newRow("missing reads") << "assign"
                                       << "reads=/no/such.fq"
                                       << "/no/such.fq";
        QTest::newRow("not reads") << "map"
                                   << "reads=" SOURCE_DIR "/docs/browser.png"
                                   << "browser.png";
        QTest::newRow("too little memory") << "map"
                                           << "memory=1K"
                                           << "raise “RAM limit”";
        QTest::newRow("no number") << "assign"
                                   << "min-score=high"
                                   << "“Least score”";
    }
    void explainsMistakesBesideTheField() {
        QFETCH(QString, task);
        QFETCH(QString, field);
        QFETCH(QString, words);
        user->open(reference());
        const QPointer<QDialog> dialog = user->submit(qPrintable(task), {"reads=" + reads(), field});
        const auto *notice =
            dialog->findChild<QWidget *>(field.section(u'=', 0, 0))->parentWidget()->findChild<QLabel *>();
        QTRY_VERIFY2(notice->isVisible() && notice->text().contains(words), qPrintable(user->words()));
        QVERIFY(user->window.workspace.tasks.running().empty());
    }

    void aCancelledMappingLeavesNoTrack() {
        user->open(reference());
        QObject::connect(&user->window.workspace.tasks, &TaskList::started,
                         [](const JobPtr &job) { job->handle->cancel(); });
        user->run("map", {"reads=" + write("many.fa", contentsOf(reads()).repeated(500))});
        QVERIFY(project().readSets().empty() && user->words().contains("Cancelled"));
    }

    void opensMappedFilesAsTracks_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("flags");
        QTest::addColumn<QString>("plot");
        QTest::newRow("PAF") << "a.paf"
                             << ""
                             << "Only the ends are known";
        QTest::newRow("PAF with CIGARs") << "a.paf"
                                         << "-c"
                                         << "From the alignment";
        QTest::newRow("SAM") << "a.sam"
                             << ""
                             << "From the alignment";
        QTest::newRow("BAM") << "a.bam"
                             << ""
                             << "From the alignment";
    }
    void opensMappedFilesAsTracks() {
        QFETCH(QString, name);
        QFETCH(QString, flags);
        const QString path = mappedFile(name, flags);
        user->window.workspace.open({path, reference(), path});
        user->settle();
        QCOMPARE(project().readSets().size(), 1U);
        QCOMPARE(depthAt(3000), 6);
        user->find<QTableView>("read-table").selectRow(0);
        QTRY_VERIFY(user->navigator().selection().reads);
        QTEST(static_cast<DotPlot &>(user->find<QWidget>("dot-plot")).caption(), "plot");
    }

    void findsAndDrawsMismatchesThatAFileCallsM() {
        user->open(write("a.fa", ">c\nAAAAACCCCCAAAAACCCCCAAAAACCCCC\n"));
        user->open(write("a.sam", "r\t16\tc\t1\t60\t2S20M5N5M\t*\t0\t0\tTTAAAAACCCCCAAAAAGCCCCCCCCC\t*\n"));
        const ReadSet &set = *project().readSets().back();
        QCOMPARE(set.places().front().mapping->alignment.cigar(), "15=1X4=5N5=");
        QCOMPARE((QList{depthAt(19), depthAt(20), depthAt(25)}), (QList<double>{1, 0, 1}));
        QCOMPARE(set.describe(0), "r\n1-30 (−), primary\nBases 1-25 of 27\nQuality 60, 96.0% identity");
        const QImage image = user->window.browser().tracks().grab().toImage();
        QCOMPARE(image.pixel(pointOnRead() + QPoint(3, 0)), colour::tint(colour::base('G'), 0.7F).rgb());
    }

    void explainsReadsThatFitNoOpenRecord_data() {
        QTest::addColumn<QByteArray>("open");
        QTest::addColumn<QByteArray>("more");
        QTest::addColumn<QString>("words");
        const QByteArray none, right = ">chr1\nACGTACGTAC\n";
        QTest::newRow("nothing open") << none << none << "Open their reference first";
        QTest::newRow("other name") << QByteArray(">1\nACGTACGTAC\n") << none
                                    << "it has “chr1” where the open record is “1”";
        QTest::newRow("other length") << QByteArray(">chr1\nACGTACGTACG\n") << none
                                      << "“chr1” has 10 bp, but the open one has 11 bp";
        QTest::newRow("some") << right << QByteArray("s\t5\t0\t5\t+\tchr2\t9\t0\t5\t5\t5\t60\n")
                              << "1 read on other records is left out";
        QTest::newRow("cut off") << right << QByteArray("s\t5\t0\t5\t+\tchr1\t10\t0") << "a.paf, line 2";
    }
    void explainsReadsThatFitNoOpenRecord() {
        QFETCH(QByteArray, open);
        QFETCH(QByteArray, more);
        QFETCH(QString, words);
        if (!open.isEmpty())
            user->open(write("a.fa", open));
        user->open(write("a.paf", "r\t5\t0\t5\t+\tchr1\t10\t0\t5\t5\t5\t60\n" + more));
        QVERIFY2(user->words().contains(words), qPrintable(user->words()));
        QCOMPARE(project().readSets().size(), size_t(words.contains("left out")));
    }

    void opensUnalignedBamAsSequences() {
        write("a.sam", "@HD\tVN:1.6\nlone\t4\t*\t0\t0\t*\t*\t0\t0\tACGTT\t*\n");
        QCOMPARE(shell("cd " + folder->path() + " && samtools view -b -o a.bam a.sam").status, 0);
        user->open(reference());
        user->open(folder->filePath("a.bam"));
        QCOMPARE(user->navigator().sequence()->record->residues, "ACGTT");
    }

    void assignsCountsAndStacksReads() {
        const QByteArray first = randomBases(70, 4), second = withChange(first, 60);
        const QString references = write("trna.fa", ">first\n" + first + "\n>second\n" + second + '\n');
        const QByteArray gapped = second.left(30) + "NN" + second.mid(30);
        const QString file = write("r.fa", ">whole\n" + second + "\n>gapped\n" + gapped + "\n>tied\n" +
                                               first.mid(5, 40) + "\n>junk\n" + randomBases(70, 5) + '\n');
        user->open(references);
        user->run("assign", {"reads=" + file, "min-score=40"});
        const QAbstractItemModel &counts = *user->find<QTableView>("counts").model();
        QCOMPARE((QVariantList{counts.index(0, 0).data(), counts.index(0, 1).data(), counts.index(0, 2).data()}),
                 (QVariantList{"second", "2", "2.50"}));
        QTRY_COMPARE(stacked("read-stack").rows.size(), 4U);
        QCOMPARE(stacked("read-stack").rows[0].letters.c_str(), second.left(30) + "--" + second.mid(30));
        QCOMPARE(stacked("read-stack").rows[2], (MultipleAlignment::Row{"gapped", gapped.toStdString()}));
        user->find<QTableView>("counts").selectRow(1);
        QTRY_COMPARE(stacked("read-stack").rows.size(), 2U);
        user->save("export-counts", folder->filePath("counts.tsv"));
        QCOMPARE(contentsOf(folder->filePath("counts.tsv")),
                 shell("seqtrawl assign --min-score 40 -o /dev/null --counts - --references " + references + ' ' + file)
                     .out);
    }

    void buildsTheConsensusOfReads_data() {
        QTest::addColumn<QString>("locus");
        QTest::addColumn<bool>("rows");
        QTest::addColumn<QByteArray>("expected");
        QTest::newRow("spanning the view") << "2,901-3,100" << false << kSample.mid(2900, 200);
        QTest::newRow("overlapping the view") << "chr" << false << kSample.mid(1500, 3000);
        QTest::newRow("selected") << "2,901-3,100" << true << kSample.mid(1500, 3000);
    }
    void buildsTheConsensusOfReads() {
        QFETCH(QString, locus);
        QFETCH(bool, rows);
        QFETCH(QByteArray, expected);
        user->window.workspace.open({reference(), mappedFile("a.bam", "")});
        user->settle();
        user->goTo(locus);
        auto &table = user->find<QTableView>("read-table");
        if (rows)
            table.selectionModel()->select({table.model()->index(0, 0), table.model()->index(5, 0)},
                                           QItemSelectionModel::Select | QItemSelectionModel::Rows);
        user->run("consensus");
        QCOMPARE(project().consensuses().back()->record.residues.c_str(), expected);
        QTRY_COMPARE(stacked("consensus-stack").rows.size(), 7U);
        user->save("export-msa", folder->filePath("msa.fa"));
        QCOMPARE(contentsOf(folder->filePath("msa.fa")).count('>'), 7);
    }

    void fillsWithNWhereNoReadLies() {
        user->open(write("a.fa", ">c\n" + kGenome.left(40) + '\n'));
        user->open(write(
            "a.sam", "r\t0\tc\t3\t60\t10M\t*\t0\t0\tACGTTGCAAC\t*\ns\t16\tc\t16\t60\t10M\t*\t0\t0\tGGATCCTTAG\t*\n"));
        user->run("consensus");
        QCOMPARE(project().consensuses().back()->alignment.rows,
                 (std::vector<MultipleAlignment::Row>{{"r", "ACGTTGCAAC-------------"},
                                                      {"s", "-------------GGATCCTTAG"},
                                                      {"consensus_c:1-40", "ACGTTGCAACNNNGGATCCTTAG"}}));
    }

    void buildsTheConsensusOfHitsAndSearchesForIt() {
        const QByteArray unit = randomBases(40, 6), gap(30, 'N');
        user->open(write("a.fa", ">c\n" + withChange(unit, 10) + gap +
                                     reverseComplement(withChange(unit, 20).toStdString()).c_str() + gap +
                                     QByteArray(unit).insert(25, "TT") + '\n'));
        user->search(withChange(unit, 30), {"min-percent=70"});
        QTRY_COMPARE(user->find<QTableView>("hits").model()->rowCount(), 3);
        user->find<QTableView>("hits").selectAll();
        user->run("consensus");
        QTRY_COMPARE(stacked("consensus-stack").rows.size(), 4U);
        QCOMPARE(stacked("consensus-stack").rows[0].letters.size(), 42U);
        user->find<QCheckBox>("hide-insertions").click();
        QTRY_COMPARE(stacked("consensus-stack").rows[0].letters.c_str(), unit);
        user->save("export-consensus", folder->filePath("c.fa"));
        QVERIFY(contentsOf(folder->filePath("c.fa")).endsWith(unit + '\n'));
        user->trigger("find-consensus");
        user->find<QDialog>().accept();
        QTRY_COMPARE(project().searches().size(), 2U);
        QCOMPARE(user->lastSearch().request.patterns.front().residues.c_str(), unit);
    }

    void aDrawnWorkflowPlacesReadsAndShowsThem_data() {
        QTest::addColumn<QString>("task");
        QTest::addColumn<QString>("attribute");
        QTest::newRow("map") << "map"
                             << "reference";
        QTest::newRow("assign") << "assign"
                                << "references";
    }
    void aDrawnWorkflowPlacesReadsAndShowsThem() {
        QFETCH(QString, task);
        QFETCH(QString, attribute);
        DesignerWindow &designer = DesignerWindow::showFor(user->window, user->window.workspace);
        Draft &draft = designer.draft();
        const auto add = [&](const QString &type, const QString &name, const QString &path) {
            return draft.addElement(type.toStdString(), {}, [&](flow::Workflow &workflow) {
                workflow.elements.back().body.setValue(name.toStdString(), path.toStdString());
            });
        };
        const std::string reader =
            add("read-sequence", "url-in", write("r.fa", ">r\n" + kGenome.mid(2800, 400) + '\n'));
        const std::string placer = add(task, attribute, reference());
        draft.link(reader, {placer, "in-sequence"});
        draft.link(placer, {add("write-mappings", "url-out", folder->filePath("out.bam")), "in-mappings"});
        user->trigger("run");
        auto &outputs = user->find<QListWidget>("outputs");
        QTRY_COMPARE(outputs.count(), 1);
        emit outputs.itemActivated(outputs.item(0));
        user->settle();
        QCOMPARE(project().readSets().size(), 1U);
        QCOMPARE(depthAt(3000), 1);
    }

    void saysThatPafHasNoLettersForAConsensus() {
        user->window.workspace.open({reference(), mappedFile("a.paf", "-c")});
        user->settle();
        user->submit("consensus");
        QTRY_VERIFY2(user->words().contains("no letters"), qPrintable(user->words()));
    }
};

QTEST_MAIN(ReadsTest)
#include "reads_test.moc"
