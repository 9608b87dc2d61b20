#include "core/feature_index.h"
#include "io/location.h"
#include "io/patterns.h"
#include "io/read/detect.h"
#include "io/result_file.h"
#include "io/sequence_file.h"
#include "tests/io/dribble.h"

#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace seqtrawl;

namespace {

std::vector<Record> recordsOf(SequenceFile &&file) {
    std::vector<Record> records;
    while (std::optional<Record> record = file.nextWholeRecord())
        records.push_back(std::move(*record));
    return records;
}

/// "name=ACGT circular {gene 1..3 /note=x} | next=..." or the error, and then any warnings.
QString summaryOf(const QByteArray &bytes, size_t step) {
    std::string text, warnings;
    const MessageSink warn = [&](const Message &message) { warnings += " !" + message.text(); };
    try {
        const InputFormat format = openBytes("in.txt", bytes.toStdString(), {})->format;
        Scanner in("in.txt", std::make_shared<Dribble>(bytes.toStdString(), step), warn);
        in.startText();
        for (const Record &r :
             recordsOf(SequenceFile(std::make_unique<OpenedInput>(OpenedInput{std::move(in), format})))) {
            text += (text.empty() ? "" : " | ") + r.name + '=' + r.residues + (r.circular ? " circular" : "") +
                    (r.alphabet == Alphabet::Protein ? " protein" : "");
            for (const Feature &feature : r.features) {
                text += " {" + feature.type + ' ' + formatLocation(feature.location, {r.length, r.circular});
                for (const auto &[name, value] : feature.qualifiers)
                    text += " /" + name + (value ? '=' + *value : "");
                text += '}';
            }
        }
    } catch (const Error &error) {
        text = error.what();
    }
    return QString::fromLatin1(text + warnings);
}

QString patternsIn(const QByteArray &bytes) {
    std::string text, warnings;
    try {
        for (const Pattern &p :
             parsePatterns(bytes.toStdString(), "in", [&](const Message &m) { warnings += " !" + m.text(); }))
            text += (text.empty() ? "" : " ") + (p.name == p.residues ? "" : p.name + '=') + p.residues;
    } catch (const Error &error) {
        text = error.what();
    }
    return QString::fromStdString(text + warnings);
}

/// An expected text that ends in "..." is the start of the actual one.
QString cutLike(const QString &actual, const QString &expected) {
    return expected.endsWith("...") ? actual.left(expected.size() - 3) + "..." : actual;
}

void addTextColumns() {
    QTest::addColumn<QByteArray>("input");
    QTest::addColumn<QString>("expected");
}

void row(const char *name, const QByteArray &input, const char *expected) {
    QTest::newRow(name) << input << QString::fromUtf8(expected);
}

QByteArray genBank(const QByteArray &features) {
    return "LOCUS       p 8 bp DNA circular\nFEATURES             Location/Qualifiers\n" + features +
           "ORIGIN\n        1 acgtacgt\n//\n";
}

class RandomRecords {
public:
    Record next() {
        Record record{"r" + std::to_string(++count), "word " + letters("abc>;\"", 1 + below(200)), Alphabet::Dna,
                      below(2) == 0};
        record.residues = letters(below(2) ? "ACGT" : "ACGTNacgtnRY", 10 + below(count % 20 ? 300 : 200'000));
        record.length = std::ssize(record.residues);
        for (size_t n = below(5); n > 0; --n)
            record.features.push_back(feature(record.length));
        return record;
    }

private:
    size_t below(size_t limit) { return random() % limit; }

    std::string letters(std::string_view alphabet, size_t length) {
        std::string text;
        while (text.size() < length)
            text += alphabet[below(alphabet.size())];
        return text;
    }

    Feature feature(int64_t length) {
        Feature feature{letters("abc_'", 1 + below(20))};
        for (size_t n = 1 + below(12); n > 0; --n) {
            const auto begin = int64_t(below(size_t(length)));
            feature.location.parts.push_back({{begin, begin + 1 + int64_t(below(size_t(length - begin)))},
                                              Strand(below(2)),
                                              below(9) == 0,
                                              below(9) == 0});
        }
        for (size_t n = below(4); n > 0; --n) {
            feature.qualifiers.push_back({letters("abcD_", 1 + below(20))});
            if (below(8) > 0)
                feature.qualifiers.back().value = letters("abcd1.   \"/=;,%\xe9", below(300));
        }
        return feature;
    }

    std::mt19937 random{20240607};
    int count = 0;
};

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void readsRecords_data() {
        addTextColumns();
        row("FASTA with all line ends", ">a x\r\nAC\rgt\n>b\r\rTT", "a=ACgt | b=TT");
        row("title, comments, digits and gaps", "Title\n;c\n>a\n;c\n1 AC-G.T 4 ;c\n#also c\n", "a=ACGT");
        row("stop and protein", ">a\nMEFL*\n", "a=MEFL* protein");
        row("one letter in ten is still DNA", ">a\nACGTACGTAE\n", "a=ACGTACGTAE");
        row("the alphabet is the file's", ">a\nACGT\n>b\nEEEE\n", "a=ACGT protein | b=EEEE protein");
        row("joined files with marks", "\xef\xbb\xbf>a\nAC\xc2\xa0GT\n\xef\xbb\xbf>b\nT\n", "a=ACGT | b=T");
        row("UTF-16", QByteArray("\xff\xfe>\0a\0\r\0\n\0A\0C\0", 14), "a=AC");
        row("empty record and missing name", ">a\n>\nAC\n", "a= | in_2=AC");
        row("stated topology", ">a [topology=circular]\nAC\n", "a=AC circular");
        row("letters above the header", "ACGTACGTACGTACGT\n>a\nAC\n", "a=AC !in.txt, line 1: letters above...");
        row("foreign sign", ">a\nACGT\n\nAC?T\n", "in.txt, line 4: '?' cannot stand in a sequence...");
        row("header inside a line", ">a\nACGT>b\nAC\n", "in.txt, line 2: '>' stands inside...");
        row("long name", '>' + QByteArray(10'001, 'a') + "\nAC\n", "in.txt, line 1: the name...");
        row("bare", "  1 acgt acgt\n  9 ac\n//\n", "in=acgtacgtac");
        row("prose", "Dear colleague\n", "in.txt, line 1: 'Dear colleague' is neither...");
        row("blank", " \n\n", "in.txt is empty...");
        row("alignment", "CLUSTAL W\n\na ACGT\n", "in.txt: this alignment format is not read...");

        row("FASTQ over lines", "@a\nAC\nGT\n+a\n@@\n++\n@b\n\n+\n\n@c\nA.C\n+\nIII", "a=ACGT | b= | c=AC");
        row("FASTQ cut off", "@a\nACGT\n+\nII", "in.txt, line 4: the record 'a' is cut off...");
        row("FASTQ short of qualities", "@a\nACGT\n+\nIII\n@b\nA\n+\nI\n", "in.txt, line 4: 'a' has 4 bases...");
        row("FASTQ bad quality", "@a\nACGT\n+\nI II\n", "in.txt, line 4: a quality is not...");
        row("FASTQ names differ", "@a\nA\n+b\nI\n", "in.txt, line 3: '+b' follows '@a'...");
        row("SAM as sequenced", "r\t80\tc\t1\t9\t3M\t*\t0\t0\tAAC\t*\nr\t256\tc\t5\t9\t3M\t*\t0\t0\tGTT\t*\n",
            "r/1=GTT");
        row("SAM cut off", "@HD\tVN:1.6\nr\t4\t*\t0\n", "in.txt, line 2: this SAM line is damaged...");

        row("LOCUS with blanks in the name", "LOCUS my map 2bp CIRCULAR\nORIGIN\n1 ac\n//", "my map=ac circular");
        row("LOCUS without a name", "LOCUS     2 aa\nORIGIN\n1 ac\n//", "in=ac protein");
        row("stale length", "LOCUS p 9 bp\nORIGIN\n1 ac\n//",
            "p=ac !in.txt, line 1: the record states 9 residues and has 2...");
        row("whole without //", "LOCUS p 2 bp\nORIGIN\n1 ac\n", "p=ac");
        row("cut in the sequence", "LOCUS p 9 bp\nORIGIN\n1 ac",
            "in.txt, line 4: the record that starts on line 1 is cut off...");
        row("cut in the header", "LOCUS p 9 bp\nFEATURES\n",
            "in.txt, line 2: the record that starts on line 1 is cut off...");
        row("record quoted in a comment",
            "LOCUS p 1 bp\nCOMMENT     x\n            ORIGIN\n            1 tt\n            //\nORIGIN\n1 a\n//",
            "p=a");
        row("key with blanks, location over lines",
            genBank("     my key 2    join(1..2,\n                     4..5)\n"),
            "p=acgtacgt circular {my key 2 join(1..2,4..5)}");
        row("values",
            genBank(
                "     CDS 1\n\t\t/a=\"x \"\"y\"\"\n\t\t/z\xe9\"\n\t\t/b\n\t\t/translation=\"M\n\t\tK\"\n\t\t/c=1=2\n"),
            "p=acgtacgt circular {CDS 1 /a=x \"y\" /zé /b /translation=MK /c=1=2}");
        row("unclosed quotes", genBank("     CDS 1\n\t\t/a=\"x\n\t\t/b=\"5\" end\"\n\t\t/c=\"y\n     gene 2..3\n"),
            "p=acgtacgt circular {CDS 1 /a=x /b=5\" end /c=y} {gene 2..3}");
        row("line break in a note", genBank("     CDS 1\n\t\t/a=\"x\nNOTE y\"\n"),
            "p=acgtacgt circular {CDS 1 /a=x NOTE y}");
        row("no-break spaces", genBank(QByteArray("\xc2\xa0").repeated(5) + "gene\xc2\xa0 1..2\n"),
            "p=acgtacgt circular {gene 1..2}");
        row("binary", QByteArray("\x7f\0\1\2\3", 5), "in.txt is in no format...");
        row("deep nesting", genBank("     CDS " + QByteArray("join(").repeated(99) + "1\n"),
            "in.txt, line 3: the location is nested more than 64 deep...");
        row("EMBL",
            "ID   X1; SV 1; circular; DNA; 2 BP.\nFT   gene   1..2\nFT              /gene=\"g\"\nSQ\n  ac  2\n//\n",
            "X1=ac circular {gene 1..2 /gene=g}");
        row("old Swiss-Prot",
            "ID   A_B  Reviewed;  2 AA.\nFT   CHAIN  ?  >2  One\nFT              two.\nFT              /FTId=P.\nSQ\n  "
            "AC\n//\n",
            "A_B=AC protein {CHAIN ?..>2 /note=One two. /FTId=P.}");

        row("GFF3 across the origin",
            "##gff-version 3\nc\t.\tregion\t1\t4\t.\t.\t.\tIs_circular=true\nc\t.\tgene\t3\t5\t.\t-\t.\tName=a%3Bb, "
            "5%;Alias=x,y\n"
            "##FASTA\n>c\nACGT\n",
            "c=ACGT circular {region 1..4 /Is_circular=true} {gene complement(join(3..4,1)) /Name=a;b, 5% /Alias=x "
            "/Alias=y}");
        row("GTF", "c\tme\tCDS\t1\t3\t.\t+\t2\tgene_id \"a;b=c\"; level 2;\n",
            "c= {CDS 1..3 /gene_id=a;b=c /level=2 /source=me /phase=2}");
        row("GFF3 cut off", "##gff-version 3\nc\t.\tgene\t3", "in.txt, line 2: a GFF3 or GTF line needs...");
        row("BED blocks", "browser x\ntrack y\nc 10 20 n 0 - 0 0 0 2 2,3 0,7\nd\t1\t1\n",
            "c= {region complement(join(11..12,18..20)) /Name=n /score=0} | d= {region 1^2}");
        row("BED backwards", "c\t1\t2\nc\t5\t2\n", "in.txt, line 2: a BED line needs...");
    }
    void readsRecords() {
        QFETCH(QByteArray, input);
        QFETCH(QString, expected);
        for (const size_t step : {1 << 20, 1, 7})
            QCOMPARE(cutLike(summaryOf(input, step), expected), expected);
    }

    void readsPatterns_data() {
        addTextColumns();
        row("one a line", "ACGTTGCA\r\n\r\n# note\r\n5'-ACG TTG-3'\r\n", "ACGTTGCA ACGTTG");
        row("word processor's marks", "5′–ACG\xc2\xa0TTG–3’\n", "ACGTTG");
        row("list under a title", "My primers, June 2024\nsequence\nACGTTGCA\nGATTACA\n", "ACGTTGCA GATTACA");
        row("peptides", "DYKD DDDK\nACGTACGTAC\nmkvle\n", "DYKDDDDK ACGTACGTAC mkvle");
        row("names before a blank", "M13: GTAAAACGACGG\nrev CAG GAA ACA GC\n", "M13=GTAAAACGACGG rev=CAGGAAACAGC");
        row("named peptide", "his6 HHHHHH\n", "his6=HHHHHH");
        row("name or residues", "FLAG DYKDDDDK\n", "in, line 1: 'FLAG' could be a name...");
        row("name or base", "A ACGTACGTAC\n", "in, line 1: 'A' could be a name...");
        row("headings twice", "name,sequence\nf,ACGTTGCA\nname,sequence\nr,TTGGCCAA\n", "f=ACGTTGCA r=TTGGCCAA");
        row("stray quotes", "f,ACGTTGCA,\"a\nr,TTGGCCAA,3\" b\n", "f=ACGTTGCA r=TTGGCCAA");
        row("names like FASTQ", "@f,ACGTTGCA\n+r,TTGGCCAA\n", "@f=ACGTTGCA +r=TTGGCCAA");
        row("title or peptide", "Epitopes\nDYKDDDDK\n", "DYKDDDDK !in, line 1: 'Epitopes' is taken for a title...");
        row("FASTA with marks", ">f one\n5'-ACG\nTTG-3'\n>r\nAA\n", "f=ACGTTG r=AA");
        row("GenBank", genBank(""), "p=acgtacgt");
        row("comma", "f,ACGTTGCA\nr,TTGGCCAA\n", "f=ACGTTGCA r=TTGGCCAA");
        row("sequence first", "ACGTTGCA\tGATA\nTTGGCCAA\tACTB\n", "GATA=ACGTTGCA ACTB=TTGGCCAA");
        row("short sequences", "name,sequence\npam,NGG\nEcoRI,GAATTC\n", "pam=NGG EcoRI=GAATTC");
        row("spreadsheet",
            "\xef\xbb\xbfOrder 7, June;;;\n;;;\nWell;Sequence (5'-3');Tm;Name\nA1;ACG TTG "
            "CA;55,5;\"f;\"\"1\"\"\"\n;;;\nA2;TTGGCCAA;56,1;r\n",
            "f;\"1\"=ACGTTGCA r=TTGGCCAA");
        row("serial numbers", "Seq,Name,Oligo\n1,f,ACGTTGCA\n", "f=ACGTTGCA");
        row("foreign headings", "Bezeichnung;Sequenz\nf;ACGTTGCA\n", "f=ACGTTGCA");
        row("numbers like BED", "f\t8\t55\tACGTTGCA\n", "f=ACGTTGCA");
        row("cell over two lines", "f,ACGTTGCA,\"a\nb\"\nr,TTGGCCAA,c\nx,AC?T,d\n",
            "in, line 4: '?' in 'AC?T' is not a residue...");
        row("peptide table", "Tag,Peptide\nFLAG,DYKDDDDK\nHA,YPYDVPDYA\n", "FLAG=DYKDDDDK HA=YPYDVPDYA");
        row("typing error in the first row", "f,ACGTTGCAOT\nr,TTGGCCAA\n", "f=ACGTTGCAOT r=TTGGCCAA");
        row("modification", "f,/5Phos/ACGTTGCAACGTTGCA\nr,TTGGCCAA\n", "in, line 1: '/' in...");
        row("two columns of sequences", "gene,fwd,rev\na,ACGTTGCA,TTGGCCAA\n", "in: columns 2 and 3 could both be...");
        row("the heading decides", "name,context,sequence\na,ACGTTGCA,TTGGCCAA\n", "a=TTGGCCAA");
        row("row without a sequence", "f,ACGTTGCA\nr,\ns,TTGGCCAA\n",
            "f=ACGTTGCA s=TTGGCCAA !in, line 2: this row has no...");
        row("repeated name", "f,ACGTTGCA\nf,TTGGCCAA\n", "f=ACGTTGCA f=TTGGCCAA !in: the name 'f' is used...");
        row("backwards", "3'-ACGTTGCA-5'\n", "in, line 1: '3'-ACGTTGCA-5'' runs from 3' to 5'...");
        row("only headings", "name,sequence,tm\n", "in holds no pattern...");
        row("name without a sequence", ">f\n>r\nAC\n", "in, line 1: the pattern 'f' has no sequence...");
        row("xlsx", "PK\3\4", "in: this is a zip archive, as .xlsx...");
    }
    void readsPatterns() {
        QFETCH(QByteArray, input);
        QFETCH(QString, expected);
        QCOMPARE(cutLike(patternsIn(input), expected), expected);
    }

    void placesLocations_data() {
        addTextColumns();
        const std::pair<const char *, const char *> cases[] = {
            {"7", "+6:7"},
            {"<1..>9", "+<0:9>"},
            {"complement(join(1..2,5..6))", "-4:6 -0:2"},
            {"join(complement(5..6),complement(complement(1..2)))", "-4:6 +0:2"},
            {"order(1,3)", "+0:1 +2:3"},
            {"5^6", "+5:5"},
            {"100^1", "+100:100"},
            {"3.9", "+2:9"},
            {"(3.5)..one-of(9,12)", "+2:12"},
            {"complement(90..10)", "-0:10 -89:100"},
            {"join(1..2,J00194.1:100..202)", "+0:2"},
            {"J00194.1:1..2", ""},
            {"200..300", ""},
            {"join(1..2", ""},
            {"99999999999999999999", ""},
        };
        for (const auto &[text, parts] : cases)
            row(text, text, parts);
    }
    void placesLocations() {
        QFETCH(QByteArray, input);
        const RecordShape shape{100, true};
        const Location location = parseLocation(input.toStdString(), shape);
        QStringList parts;
        for (const auto &[range, strand, openBegin, openEnd] : location.parts)
            parts << QString::asprintf("%c%s%d:%d%s", "+-"[int(strand)], openBegin ? "<" : "", int(range.begin),
                                       int(range.end), openEnd ? ">" : "");
        QTEST(parts.join(' '), "expected");
        QCOMPARE(formatLocation(location, shape), input.toStdString());
    }

    void readsBackWhatItWrote_data() {
        QTest::addColumn<QString>("format");
        for (const char *format : {"fasta", "genbank", "gff3"})
            QTest::newRow(format) << format;
    }
    void readsBackWhatItWrote() {
        QFETCH(QString, format);
        RandomRecords random;
        std::vector<RecordPtr> written(300);
        for (RecordPtr &record : written)
            record = std::make_shared<Record>(random.next());
        const QTemporaryDir folder;
        const std::string path = folder.filePath("records").toStdString();
        writeRecords(written, format.toStdString(), path, {});
        const std::vector<Record> read = recordsOf(SequenceFile(path, {}));
        QCOMPARE(read.size(), written.size());
        for (size_t i = 0; i < read.size(); ++i) {
            QCOMPARE(read[i].name, written[i]->name);
            QVERIFY(read[i].description.starts_with(written[i]->description));
            QCOMPARE(read[i].circular, written[i]->circular);
            QVERIFY(read[i].residues == written[i]->residues);
            if (format == "genbank")
                QVERIFY(read[i].features == written[i]->features);
            if (format == "gff3")
                QVERIFY(partsOf(read[i]) == partsOf(*written[i]));
        }
    }

    void findsTheFeaturesThatAScanFinds() {
        RandomRecords random;
        size_t total = 0;
        for (int64_t i = 0; i < 500; ++i) {
            const Record record = random.next();
            const Interval range{i % record.length, i % record.length + 1 + i % 40};
            std::vector<size_t> expected;
            for (size_t f = 0; f < record.features.size(); ++f) {
                bool overlaps = false;
                for (const LocationPart &part : record.features[f].location.parts) {
                    for (int64_t at = range.begin; at < range.end; ++at)
                        overlaps = overlaps || part.range.contains(record.circular ? at % record.length : at);
                }
                if (overlaps)
                    expected.push_back(f);
            }
            QCOMPARE(FeatureIndex(record).overlapping(range), expected);
            total += expected.size();
        }
        QVERIFY(total > 100);
    }

private:
    /// What GFF3 keeps of the features, where each part is a line.
    static std::vector<std::tuple<std::string, Interval, Strand>> partsOf(const Record &record) {
        std::vector<std::tuple<std::string, Interval, Strand>> parts;
        for (const Feature &feature : record.features) {
            for (const LocationPart &part : feature.location.parts) {
                if (!describesRecord(feature))
                    parts.emplace_back(feature.type, part.range, part.strand);
            }
        }
        return parts;
    }
};

QTEST_APPLESS_MAIN(ReadingTest)
#include "reading_test.moc"
