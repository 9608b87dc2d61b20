#include "host/test_runner/tag.h"

#include "io/paths.h"
#include "io/text.h"

#include <QFile>
#include <QXmlStreamReader>

#include <cmath>
#include <filesystem>

namespace seqtrawl::xmltest {
namespace {

constexpr int kMaxXmlDepth = 64;

Step readStep(QXmlStreamReader &xml, int depth) {
    Step step{.tag = xml.name().toString().toStdString(), .line = xml.lineNumber()};
    for (const QXmlStreamAttribute &attribute : xml.attributes())
        step.attributes.emplace_back(attribute.name().toString().toStdString(),
                                     attribute.value().toString().toStdString());
    if (depth > kMaxXmlDepth)
        xml.raiseError(QString::fromStdString(Message("tags nest more than %1 deep", kMaxXmlDepth).text()));
    while (xml.readNextStartElement())
        step.children.push_back(readStep(xml, depth + 1));
    return step;
}

} // namespace

Step readXml(const std::string &path) {
    requireReadable(path);
    QFile file(std::filesystem::absolute(path));
    file.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&file);
    Step root = xml.readNextStartElement() ? readStep(xml, 1) : Step();
    while (!xml.atEnd())
        xml.readNext();
    if (xml.hasError())
        throw Error("%1, line %2: %3", path, xml.lineNumber(), xml.errorString().toStdString());
    return root;
}

int64_t wholeNumber(std::string_view text, std::string_view what) {
    bool numeric = false;
    const double value = QByteArray(text.data(), qsizetype(text.size())).toDouble(&numeric);
    if (!numeric || std::floor(value) != value || std::abs(value) > 1e15)
        throw Error("'%1' in %2 is no whole number", excerpt(text), what);
    return int64_t(value);
}

std::optional<std::string> Step::find(std::string_view name) const {
    for (const auto &[key, value] : attributes) {
        if (key == name)
            return value;
    }
    return {};
}

std::string Step::text(std::string_view name) const {
    if (const std::optional<std::string> value = find(name))
        return *value;
    throw Error("<%1> lacks the attribute %2", tag, name);
}

int64_t Step::number(std::string_view name) const {
    return wholeNumber(text(name), name);
}

const std::vector<RecordPtr> &TestState::object(const Step &step, std::string_view attribute) const {
    const auto found = objects.find(step.text(attribute));
    if (found == objects.end())
        throw Error("no earlier step has the index '%1'", step.text(attribute));
    return found->second;
}

} // namespace seqtrawl::xmltest
