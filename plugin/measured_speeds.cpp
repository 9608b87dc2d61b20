#include "plugin/measured_speeds.h"

#include "core/error.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>
#include <QStandardPaths>
#include <QSysInfo>

namespace seqtrawl {
namespace {

/// A file for each host, since the nodes of a cluster share a home folder.
QString speedsPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/seqtrawl/speeds-" +
           QSysInfo::machineHostName() + ".json";
}

} // namespace

MeasuredSpeeds loadMeasuredSpeeds() {
    MeasuredSpeeds speeds;
    QFile file(speedsPath());
    if (!file.open(QIODevice::ReadOnly))
        return speeds;
    // They only steer `auto`, so what cannot be read is left out.
    const QJsonObject stored = QJsonDocument::fromJson(file.read(1 << 16))["gcups"].toObject();
    for (auto entry = stored.begin(); entry != stored.end(); ++entry) {
        if (entry->toDouble() > 0)
            speeds[entry.key().toStdString()] = entry->toDouble() * 1e9;
    }
    return speeds;
}

std::string saveMeasuredSpeeds(const MeasuredSpeeds &speeds) {
    QJsonObject gcups;
    for (const auto &[backend, cellsPerSecond] : speeds)
        gcups[QString::fromStdString(backend)] = cellsPerSecond / 1e9;
    QSaveFile file(speedsPath());
    if (!QFileInfo(file.fileName()).dir().mkpath(".") || !file.open(QIODevice::WriteOnly) ||
        file.write(QJsonDocument(QJsonObject{{"version", 1}, {"gcups", gcups}}).toJson()) < 0 || !file.commit())
        throw Error("the speeds cannot be saved in %1; check that its folder can be written",
                    file.fileName().toStdString());
    return file.fileName().toStdString();
}

} // namespace seqtrawl
