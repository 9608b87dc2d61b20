#include "core/error.h"
#include "io/mapping_file.h"
#include "io/sequence_file.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <fmt/format.h>

using namespace seqtrawl;

namespace {

/// "read/length=LETTERS [role target/length:begin-end strand readBegin-readEnd cigar] | ...", or the error.
QString placesIn(const QString &path) {
    std::string text;
    try {
        const auto file = MappingFile::open(path.toStdString(), {});
        if (!file)
            return "none";
        while (const std::optional<MappingBatch> batch = file->next()) {
            for (const auto &[read, mappings, ties] : batch->reads) {
                text += fmt::format("{}{}/{}={}", text.empty() ? "" : " | ", read.name, read.length, read.residues);
                for (const Mapping &m : mappings) {
                    const Record &target = *batch->info->targets.at(m.target);
                    text += fmt::format(" [{} {}/{}:{}-{}{} {}-{} {}]", "PUS"[int(m.role)], target.name, target.length,
                                        m.range.begin, m.range.end, "+-"[int(m.strand)], m.readRange.begin,
                                        m.readRange.end, m.alignment.runs.empty() ? "." : m.alignment.cigar());
                }
            }
        }
    } catch (const Error &error) {
        return QString(error.what()).section(u'/', -1);
    }
    return QString::fromStdString(text);
}

} // namespace

class MappingFileTest : public QObject {
    Q_OBJECT

    /// Blanks stand for tabs.
    QString write(QString text) {
        QFile file(folder.filePath("in"));
        file.open(QIODevice::WriteOnly);
        file.write(text.replace(u' ', u'\t').toUtf8());
        return file.fileName();
    }
    QString made(const QString &command) {
        QProcess::execute("sh", {"-c", "cd " + folder.path() + " && { " + command + "; } > out"});
        return folder.filePath("out");
    }

    QTemporaryDir folder;

private slots:
    void reads_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QString &text, const QString &expected) {
            QTest::newRow(name) << text << expected;
        };
        const QString paf = "r 9 1 8 - c 99 10 16 5 7 60", sq = "@SQ SN:c LN:99\n";
        row("PAF", paf + " cg:Z:3M1I3M\n", "r/9= [P c/99:10-16- 1-8 3M1I3M]");
        row("PAF from Windows", "\xef\xbb\xbf# lambda\r\n" + paf + "\r\n\r\n", "r/9= [P c/99:10-16- 1-8 .]");
        row("PAF roles", paf + "\n" + paf + " tp:A:P\n" + paf + " tp:A:S",
            "r/9= [P c/99:10-16- 1-8 .] [U c/99:10-16- 1-8 .] [S c/99:10-16- 1-8 .]");
        row("PAF without a place", "r 9 0 0 * * 0 0 0 0 0 0\n", "r/9=");
        row("PAF cut off", paf + "\nr 9 1 8 - c 9",
            "in, line 2: this PAF line is damaged or cut off; repair or remove it");
        for (const QString cigar : {"3M1I", "3M1I3", "3M1Q3M", "99999999999M"})
            row(qPrintable("PAF with CIGAR " + cigar), paf + " cg:Z:" + cigar,
                "in, line 1: the CIGAR on this PAF line is damaged or cut off; repair or remove it");
        row("PAF past the read", "r 9 1 10 - c 99 10 16 5 7 60",
            "in, line 1: the positions on this PAF line do not fit its lengths; repair or remove it");
        row("PAF of two references", paf + "\ns 9 1 8 - c 98 10 16 5 7 60",
            "in, line 2: 'c' has 98 bases here, but 99 above; keep each reference's reads in a file of their own");
        row("SAM on the minus strand", sq + "r 16 c 11 60 1S2M1D1M2S * 0 0 AACCGT *\n",
            "r/6=ACGGTT [P c/99:10-14- 2-5 2M1D1M]");
        row("SAM roles",
            sq + "r 0 c 1 60 4M2S * 0 0 AACCGT *\nr 2048 c 51 60 4H2M * 0 0 GT *\nr 256 c 71 0 6M * 0 0 * *\n",
            "r/6=AACCGT [P c/99:0-4+ 0-4 4M] [U c/99:50-52+ 4-6 2M] [S c/99:70-76+ 0-6 6M]");
        row("SAM with a piece apart", sq + "r 2064 c 51 60 1H1S2M4H * 0 0 AGT *\n", "r/3=ACT [U c/99:50-52- 0-2 2M]");
        row("SAM mates, one without a place", sq + "r 73 c 1 60 2M * 0 0 AC *\nr 133 c 1 0 * * 0 0 GG *\n",
            "r/1/2=AC [P c/99:0-2+ 0-2 2M] | r/2/2=GG");
        row("SAM without a header", "r 0 c 1 60 2M * 0 0 AC *\r\n", "r/2=AC [P c/0:0-2+ 0-2 2M]");
        row("SAM cut off", sq + "r 0 c 1 60 4M * 0 0 AC",
            "in, line 2: this SAM line is damaged or cut off; repair or remove it");
        row("FASTA", ">r\nACGT\n", "none");
    }
    void reads() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(placesIn(write(text)), expected);
        QCOMPARE(placesIn(made("gzip < in")).replace("out,", "in,"), expected);
        if (text.startsWith('@') && !expected.startsWith("in,"))
            QCOMPARE(placesIn(made("samtools view -b in")), expected);
    }

    void keepsAReadWholeAcrossBatches() {
        QString text;
        for (int i = 0; i < 5000; ++i)
            text += QString("r%1 9 1 8 - c%1 99 10 16 5 7 60\n").arg(i).repeated(2);
        const QString places = placesIn(write(text));
        QCOMPARE(places.count("[P"), 5000);
        QVERIFY(places.endsWith("r4999/9= [P c4999/99:10-16- 1-8 .] [U c4999/99:10-16- 1-8 .]"));
    }

    void refusesCutOffArchives() {
        write("@SQ SN:c LN:99\nr 0 c 1 60 2M * 0 0 AC *\n");
        QVERIFY(placesIn(made("samtools view -b in | head -c -28")).contains("cut off"));
        QVERIFY(placesIn(made("gzip < in | head -c -9")).contains("cut off"));
    }

    void pafIsNotTakenForLetters() {
        QVERIFY_THROWS_EXCEPTION(Error, SequenceFile(write("r 9 1 8 - c 99 10 16 5 7 60\n").toStdString(), {}));
    }
};

QTEST_APPLESS_MAIN(MappingFileTest)
#include "mapping_file_test.moc"
