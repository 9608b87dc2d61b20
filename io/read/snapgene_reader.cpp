#include "io/location.h"
#include "io/read/readers.h"
#include "io/text.h"

#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QtEndian>

#include <algorithm>

namespace seqtrawl {
namespace {

/// SnapGene keeps formatted text as HTML.
std::string withoutMarkup(QString text) {
    if (text.startsWith(u"<html>")) {
        static const QRegularExpression lineBreak("<br ?/?>|</p>"), tag("<[^<>]*+>");
        text.replace(lineBreak, " ").remove(tag);
        text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&apos;", "'");
        text.replace("&nbsp;", " ").replace("&amp;", "&");
    }
    return text.simplified().toStdString();
}

/// A file is a run of packets: a byte for the kind, four for the length, and the content.
class SnapGeneReader final : public WholeRecordReader {
public:
    using WholeRecordReader::WholeRecordReader;

    [[nodiscard]] bool annotated() const override { return true; }

private:
    enum Packet : char { kDna = 0, kNotes = 6, kFeatures = 10, kProtein = 21, kRna = 32 };

    struct Xml {
        QString text;
        int64_t where = 0;
    };

    std::optional<Record> nextWholeRecord() override {
        if (in.peek().empty())
            return {};
        Record record;
        Xml features, notes;
        while (!in.peek().empty()) {
            const int64_t where = in.where();
            const char kind = in.take(1)[0];
            const auto size = qFromBigEndian<uint32_t>(in.take(4).data());
            if ((kind == kDna || kind == kRna || kind == kProtein) && size > 0) {
                const std::string_view content = in.take(size);
                record.circular = kind != kProtein && (content[0] & 1);
                record.alphabet = kind == kProtein ? Alphabet::Protein : Alphabet::Dna;
                record.residues = sequence.clean(content.substr(1));
            } else if (kind == kFeatures || kind == kNotes) {
                std::string content(in.take(size));
                std::replace_if(content.begin(), content.end(), isControl, ' '); // XML forbids them; notes have them.
                (kind == kFeatures ? features : notes) = {QString::fromStdString(content), where};
            } else {
                in.skipTo(in.where() + size);
            }
        }
        if (record.residues.empty())
            throw in.error(
                Message("the SnapGene file ends without a sequence; save it again, or export it as GenBank"));
        readNotes(notes, record);
        readFeatures(features, record);
        return record;
    }

    static void readNotes(const Xml &notes, Record &record) {
        for (QXmlStreamReader xml(notes.text); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"Description")
                record.description = withoutMarkup(xml.readElementText(QXmlStreamReader::IncludeChildElements));
        }
    }

    void readFeatures(const Xml &features, Record &record) {
        QXmlStreamReader xml(features.text);
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"Feature")
                record.features.push_back(readFeature(xml, {std::ssize(record.residues), record.circular}));
        }
        if (xml.hasError() && !features.text.isEmpty())
            throw in.error(Message("the list of features is damaged; save the file again"), features.where);
    }

    static Feature readFeature(QXmlStreamReader &xml, RecordShape shape) {
        const auto attribute = [&xml](const char *name) { return xml.attributes().value(name).toString(); };
        const QString type = attribute("type"), direction = attribute("directionality"), label = attribute("name");
        Feature feature{type.isEmpty() ? "misc_feature" : type.toStdString()};
        feature.directed = direction == u"1" || direction == u"2";
        if (!label.isEmpty())
            feature.qualifiers.push_back({"label", label.toStdString()});
        QStringList ranges;
        while (xml.readNextStartElement()) {
            if (xml.name() == u"Q") {
                readQualifier(xml, feature);
                continue;
            }
            if (xml.name() == u"Segment" && attribute("type") != u"gap")
                ranges << attribute("range").remove('(').replace("-", "..");
            xml.skipCurrentElement();
        }
        const QString joined = ranges.size() > 1 ? "join(" + ranges.join(',') + ")" : ranges.join(',');
        feature.location =
            parseLocation((direction == u"2" ? "complement(" + joined + ")" : joined).toStdString(), shape);
        if (!feature.location.parts.empty())
            feature.location.written.clear();
        return feature;
    }

    static void readQualifier(QXmlStreamReader &xml, Feature &feature) {
        const std::string name = xml.attributes().value("name").toString().toStdString();
        const size_t before = feature.qualifiers.size();
        for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
            const QXmlStreamAttributes attributes = xml.attributes();
            std::string value; // A cross-reference has its database in `predef`, and the rest in `text`.
            for (const char *kind : {"predef", "text", "int"}) {
                if (attributes.hasAttribute(kind))
                    value += (value.empty() ? "" : ":") + withoutMarkup(attributes.value(kind).toString());
            }
            if (name == "translation")
                std::erase(value, ','); // It marks where segments meet.
            feature.qualifiers.push_back({name, value});
        }
        if (feature.qualifiers.size() == before)
            feature.qualifiers.push_back({name});
    }
};

} // namespace

ReaderPtr snapGeneReader(Scanner &in) {
    return std::make_unique<SnapGeneReader>(in);
}

} // namespace seqtrawl
