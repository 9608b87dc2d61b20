#include "ui/search/command_line.h"

#include "ui/text.h"

#include <QRegularExpression>

#include <set>

namespace seqtrawl::ui {
namespace {

QString shellWord(QString word) {
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_.,:/+=@%-]+\z)");
    return plain.match(word).hasMatch() ? word : u'\'' + word.replace("'", R"('\'')") + u'\'';
}

} // namespace

std::optional<QString> commandLineOf(const SearchRequest &request, const QString &patternFile, const Project &project) {
    Settings settings = request.settings;
    QString command;
    const auto unnamed = [](const Pattern &pattern) { return upperCase(pattern.name) == upperCase(pattern.residues); };
    if (!patternFile.isEmpty()) {
        settings.set("patterns", patternFile.toStdString());
    } else if (std::all_of(request.patterns.begin(), request.patterns.end(), unnamed)) {
        for (const Pattern &pattern : request.patterns)
            settings.set("pattern", pattern.name);
    } else {
        // Names reach the command through a table on its standard input, where they may hold blanks.
        command = R"(printf '%s\t%s\n' name sequence)";
        for (const Pattern &pattern : request.patterns)
            command += u' ' + shellWord(qstring(pattern.name)) + u' ' + shellWord(qstring(pattern.residues));
        command += " | ";
        settings.set("patterns", "-");
    }
    const std::set<SequencePtr> targets(request.targets.begin(), request.targets.end());
    const auto isTarget = [&](const SequencePtr &sequence) { return targets.contains(sequence); };
    for (const DocumentPtr &document : project.documents()) {
        if (std::none_of(document->sequences.begin(), document->sequences.end(), isTarget))
            continue;
        settings.set("target", document->path.toStdString());
        if (targets.size() > 1 || document->sequences.size() == 1 || settings.has("region"))
            continue;
        const Record &record = *request.targets.front()->record;
        if (request.treatsAsCircular(record))
            return {};
        settings.set("region", record.name + ":1-" + std::to_string(record.length));
    }
    command += "seqtrawl search";
    for (const std::string &word : settings.arguments())
        command += u' ' + shellWord(qstring(word));
    return command;
}

} // namespace seqtrawl::ui
