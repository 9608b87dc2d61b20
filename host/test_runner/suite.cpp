#include "host/test_runner/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <algorithm>
#include <filesystem>

namespace seqtrawl::xmltest {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> testFiles(const std::string &folder, const std::string &wildcard, bool recursive) {
    std::vector<std::string> files;
    for (QDirIterator found(QString::fromStdString(folder), {QString::fromStdString(wildcard)}, QDir::Files,
                            recursive ? QDirIterator::Subdirectories : QDirIterator::NoIteratorFlags);
         found.hasNext();)
        files.push_back(QDir::cleanPath(found.next()).toStdString());
    std::sort(files.begin(), files.end());
    return files;
}

/// A file that cannot be read is taken for a test, which then fails with the reason.
std::optional<Step> readSuite(const std::string &file) {
    try {
        Step root = readXml(file);
        return root.tag == "suite" ? std::optional(std::move(root)) : std::nullopt;
    } catch (const Error &) {
        return {};
    }
}

/// Here `*` also matches `/`.
bool matchesAny(const std::string &wildcards, const std::string &name) {
    for (const QString &wildcard : QString::fromStdString(wildcards).split(',')) {
        const QString pattern = QRegularExpression::escape(wildcard.trimmed()).replace("\\*", ".*").replace("\\?", ".");
        if (QRegularExpression(QRegularExpression::anchoredPattern(pattern))
                .match(QString::fromStdString(name))
                .hasMatch())
            return true;
    }
    return false;
}

std::optional<Message> exclusionOf(const Step &suite, const Step &folder, const fs::path &base, const fs::path &file) {
    const std::string under = file.lexically_relative((base / folder.text("path")).lexically_normal());
    if (matchesAny(folder.find("exclude").value_or("") + ',' + folder.find("exclude_64").value_or(""), under))
        return Message("the suite excludes it");
    for (const Step &step : suite.children) {
        const QString platform = QString::fromStdString(step.find("platform").value_or("linux")).toLower();
        if (step.tag == "excluded" && (platform.isEmpty() || platform.contains("linux") || platform.contains("unix")) &&
            ((base / step.text("test")).lexically_normal() == file || step.text("test") == under))
            return step.find("reason") ? Message::verbatim(step.text("reason")) : Message("the suite excludes it");
    }
    return {};
}

std::vector<TestCase> suiteTests(const std::string &file, const Step &suite) {
    const fs::path base = fs::path(file).parent_path();
    TestCase common{file, suite.find("name").value_or(file)};
    if (suite.find("test-timeout"))
        common.timeoutSeconds = suite.number("test-timeout");
    for (const Step &step : suite.children) {
        if (step.tag == "env-var") {
            const std::string name = step.text("name");
            common.variables[name] =
                name.ends_with("_DATA_DIR") ? (base / step.text("value")).string() : step.text("value");
        } else if (step.tag != "test-dir" && step.tag != "excluded") {
            throw Error("line %1: <%2> is an unknown tag in a suite", step.line, step.tag);
        }
    }
    std::vector<TestCase> tests;
    for (const Step &step : suite.children) {
        if (step.tag != "test-dir")
            continue;
        const std::string folder = (base / step.text("path")).lexically_normal();
        if (std::error_code ignored; !fs::is_directory(folder, ignored))
            throw Error("line %1: there is no folder %2", step.line, folder);
        if (step.find("test-format").value_or("XML") != "XML")
            throw Error("line %1: tests cannot be in the format '%2'; give XML", step.line, step.text("test-format"));
        for (const std::string &path :
             testFiles(folder, step.find("test-ext").value_or("*.xml"), step.find("recursive") != "false")) {
            if (readSuite(path))
                continue;
            tests.push_back(common);
            tests.back().path = path;
            tests.back().exclusion = exclusionOf(suite, step, base, path);
        }
    }
    return tests;
}

} // namespace

std::vector<TestCase> collectTests(const std::string &path) {
    std::vector<TestCase> tests;
    try {
        if (std::error_code ignored; fs::is_directory(path, ignored)) {
            // The suites in a folder would only repeat its tests.
            for (const std::string &file : testFiles(path, "*.xml", true)) {
                if (!readSuite(file))
                    tests.push_back({file, path});
            }
        } else {
            const std::optional<Step> suite = readSuite(path);
            tests = suite ? suiteTests(path, *suite) : std::vector<TestCase>{{path, path}};
        }
        if (tests.empty())
            throw Error("it holds no test");
    } catch (const Error &error) {
        return {{.path = path, .suite = path, .failure = error.message}};
    }
    return tests;
}

} // namespace seqtrawl::xmltest
