#include "plugin/gpu_config.h"

#include "chain/dp/gpu/packed.h"
#include "core/error.h"
#include "io/json.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace seqtrawl {
namespace {

struct GpuConfigKey {
    const char *name;
    std::optional<int64_t> GpuChainConfig::*size;
    int64_t least, most;
};

constexpr GpuConfigKey kGpuConfigKeys[] = {
    {"streams", &GpuChainConfig::streams, 1, 64},
    {"micro-batch-anchors", &GpuChainConfig::microBatchAnchors, 1, GpuChainSizes::kMostAnchors},
    {"batch-anchors", &GpuChainConfig::batchAnchors, 1, GpuChainSizes::kMostAnchors},
    {"long-buffer-anchors", &GpuChainConfig::longBufferAnchors, 0, GpuChainSizes::kMostAnchors},
    {"short-segment-anchors", &GpuChainConfig::shortSegmentAnchors, 1, PackedLink::kLongestSegment},
    {"middle-segment-anchors", &GpuChainConfig::middleSegmentAnchors, 1, PackedLink::kLongestSegment},
};

QJsonObject readGpuConfigObject(const std::string &path) {
    constexpr int64_t kMostBytes = 1 << 16;
    QFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly))
        throw Error("cannot read %1: %2", path, file.errorString().toStdString());
    const QByteArray text = file.read(kMostBytes + 1);
    if (text.size() > kMostBytes)
        throw Error("%1 has over 64 KiB, so it is not a GPU configuration; check the path", path);
    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(text, &problem);
    if (problem.error != QJsonParseError::NoError)
        throw Error("%1, line %2: %3; it should be JSON in UTF-8, such as {\"streams\": 4}", path,
                    text.left(problem.offset).count('\n') + 1, problem.errorString().toStdString());
    if (!document.isObject())
        throw Error("%1 holds a list; it should hold an object, such as {\"streams\": 4}", path);
    return document.object();
}

const GpuConfigKey &gpuConfigKey(const std::string &path, const QString &name) {
    std::string names;
    for (const GpuConfigKey &key : kGpuConfigKeys) {
        if (name == QLatin1String(key.name))
            return key;
        names += key.name + std::string(", ");
    }
    throw Error("%1: there is no key %2; the keys are %3", path, asJsonText(name), names + "version");
}

GpuChainConfig toGpuConfig(const std::string &path, QJsonObject object) {
    if (const QJsonValue version = object.take("version"); !version.isUndefined() && version.toInteger() != 1)
        throw Error("%1 has version %2, and this seqtrawl reads version 1", path, asJsonText(version));
    GpuChainConfig config;
    for (auto entry = object.constBegin(); entry != object.constEnd(); ++entry) {
        const GpuConfigKey &key = gpuConfigKey(path, entry.key());
        const int64_t value = entry->toInteger(-1);
        if (value < key.least || value > key.most)
            throw Error("%1: \"%2\" cannot be %3; it takes a whole number from %4 to %5", path, key.name,
                        asJsonText(*entry), key.least, key.most);
        config.*key.size = value;
    }
    if (config.batchAnchors && config.microBatchAnchors > config.batchAnchors)
        throw Error("%1: \"micro-batch-anchors\" cannot be more than \"batch-anchors\"", path);
    if (config.middleSegmentAnchors && config.shortSegmentAnchors > config.middleSegmentAnchors)
        throw Error("%1: \"short-segment-anchors\" cannot be more than \"middle-segment-anchors\"", path);
    return config;
}

} // namespace

GpuChainConfig readGpuConfig(const std::string &path) {
    try {
        return toGpuConfig(path, readGpuConfigObject(path));
    } catch (Error &error) {
        throw std::move(error).usage("gpu-config");
    }
}

} // namespace seqtrawl
