#pragma once
#include <QJsonArray>
#include <QJsonDocument>

#include <string>

namespace seqtrawl {

/// One value as JSON, which JavaScript also reads. Qt writes only whole documents.
[[nodiscard]] inline std::string asJsonText(const QJsonValue &value) {
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1).toStdString();
}

} // namespace seqtrawl
