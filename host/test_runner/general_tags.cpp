#include "host/test_runner/tag.h"
#include "io/location.h"
#include "io/sequence_file.h"
#include "io/text.h"

#include <QProcess>

#include <algorithm>
#include <filesystem>
#include <set>

namespace seqtrawl::xmltest {
namespace {

using std::filesystem::path;

void loadDocument(const Step &step, TestState &state) {
    const Environment &where = state.environment;
    const std::string file =
        path(step.find("dir") == "temp" ? where.tempFolder : where.commonFolder) / step.text("url");
    std::vector<RecordPtr> records = SequenceFile(file, {}).wholeRecords(state.task.stopToken());
    if (records.empty())
        throw Error("%1 holds no records", file);
    state.objects[step.find("index").value_or("")] = std::move(records);
}

void findObject(const Step &step, TestState &state) {
    const std::string name = step.text("name"), type = step.text("type");
    if (type != "OT_SEQUENCE" && type != "OT_ANNOTATIONS")
        throw Error("there are no objects of the type '%1'; give OT_SEQUENCE or OT_ANNOTATIONS", type);
    for (const RecordPtr &record : state.object(step, "doc")) {
        const std::string header = record->name + ' ' + record->description;
        const bool named = wordsOf(name) == wordsOf(header) || name == record->name ||
                           name == record->name + (type == "OT_SEQUENCE" ? " sequence" : " features");
        if (named && (type == "OT_SEQUENCE" || !record->features.empty())) {
            state.objects[step.find("index").value_or("")] = std::vector{record};
            return;
        }
    }
    throw Error("the document '%1' has no %2 called '%3'", step.text("doc"), type, name);
}

/// The locations of each table of a document.
std::vector<std::multiset<std::string>> tablesOf(const std::vector<RecordPtr> &records) {
    std::vector<std::multiset<std::string>> tables;
    for (const RecordPtr &record : records) {
        std::multiset<std::string> table;
        for (const Feature &feature : record->features) {
            if (feature.type != "comment")
                table.insert(formatLocation(feature.location, {record->length, record->circular}));
        }
        if (!table.empty())
            tables.push_back(std::move(table));
    }
    return tables;
}

void compareAnnotations(const Step &step, TestState &state, bool byLocation) {
    const std::string first = step.text("doc"), second = step.text("value");
    const std::vector<RecordPtr> &left = state.object(step, "doc"), &right = state.object(step, "value");
    auto got = tablesOf(left), wanted = tablesOf(right);
    if (step.find("compare-num-objects") != "false" && (left.size() != right.size() || got.size() != wanted.size()))
        throw Error("'%1' has %2 sequences and %3 tables of annotations, but '%4' has %5 and %6", first, left.size(),
                    got.size(), second, right.size(), wanted.size());
    if (got.empty() != wanted.empty())
        throw Error("'%1' has no annotations, but the other document has", got.empty() ? first : second);
    for (size_t i = 0; i < std::min(got.size(), wanted.size()); ++i) {
        if (got[i].size() != wanted[i].size())
            throw Error("table %1 has %2 annotations in '%3', but %4 in '%5'", i + 1, got[i].size(), first,
                        wanted[i].size(), second);
        std::vector<std::string> extra;
        std::set_difference(got[i].begin(), got[i].end(), wanted[i].begin(), wanted[i].end(),
                            std::back_inserter(extra));
        if (byLocation && !extra.empty())
            throw Error("table %1 has an annotation at %2 in '%3', but not in '%4'", i + 1, extra[0], first, second);
    }
}

std::string withFolders(const std::string &value, const Environment &where) {
    std::string folder, expanded;
    const std::vector<std::string_view> parts = split(value, ';');
    for (size_t i = 0; i < parts.size(); ++i) {
        std::string_view part = parts[i];
        for (const auto &[mark, place] :
             {std::pair("!common_data_dir!", where.commonFolder), std::pair("!tmp_data_dir!", where.tempFolder)}) {
            if (part.starts_with(mark)) {
                part.remove_prefix(std::string_view(mark).size());
                folder = place + '/';
            }
        }
        expanded.append(i > 0 ? ";" : "").append(part.empty() && parts.size() > 1 ? "" : folder).append(part);
    }
    return expanded;
}

QStringList commandWords(const Step &step, const Environment &where) {
    static const std::set<std::string_view> own{"working-dir", "message", "message2", "nomessage"};
    QStringList words;
    for (const auto &[name, value] : step.attributes) {
        if (!own.contains(name))
            words.insert(name == "task" ? 0 : words.size(),
                         QString::fromStdString("--" + name + '=' + withFolders(value, where)));
    }
    if (where.backendForced && step.find("task") == "find-sw" && !step.find("algo"))
        words << QString::fromStdString("--algo=" + where.backend);
    return words;
}

void runCommandLine(const Step &step, TestState &state) {
    const Environment &where = state.environment;
    const path folder = path(where.tempFolder) / withFolders(step.find("working-dir").value_or(""), where);
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const auto &[name, value] : where.variables)
        variables.insert(QString::fromStdString(name), QString::fromStdString(value));
    QProcess process;
    process.setProcessEnvironment(variables);
    process.setWorkingDirectory(QString::fromStdString(folder));
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(QString::fromStdString(std::filesystem::read_symlink("/proc/self/exe")), commandWords(step, where));
    if (!process.waitForStarted())
        throw Error("the program did not start in %1: %2", folder.string(), process.errorString().toStdString());
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(50)) {
        if (state.task.stopToken().stop_requested())
            process.kill();
    }
    throwIfCancelled(state.task.stopToken());
    const std::string output = process.readAll().toStdString();
    const std::string ending =
        asLine(trimmed(std::string_view(output).substr(output.size() - std::min<size_t>(output.size(), 1000))));
    for (const char *name : {"message", "message2"}) {
        if (const std::optional<std::string> text = step.find(name); text && !contains(output, *text))
            throw Error("the output lacks '%1'; it ends: %2", *text, ending);
    }
    if (const std::optional<std::string> text = step.find("nomessage"); text && contains(output, *text))
        throw Error("the output holds '%1'; it ends: %2", *text, ending);
    if (step.find("message") || step.find("nomessage"))
        return;
    if (process.exitStatus() != QProcess::NormalExit)
        throw Error("the program crashed: %1", ending);
    if (process.exitCode() != 0)
        throw Error("the program failed with status %1: %2", process.exitCode(), ending);
}

} // namespace

std::vector<Tag> generalTags() {
    return {{"load-document", loadDocument},
            {"find-object-by-name", findObject},
            {"run-cmdline", runCommandLine},
            {"compare-annotations-num-in-two-objects",
             [](const Step &step, TestState &state) { compareAnnotations(step, state, false); }},
            {"compare-annotations-locations-in-two-objects",
             [](const Step &step, TestState &state) { compareAnnotations(step, state, true); }}};
}

} // namespace seqtrawl::xmltest
