#include "host/workflow/datasets.h"

#include "io/text.h"

#include <QDir>
#include <QDirIterator>

#include <algorithm>
#include <filesystem>

namespace seqtrawl::flow {
namespace {

std::string datasetName(size_t number) {
    return "Dataset " + std::to_string(number);
}

QStringList wildcardsOf(const std::string &filter) {
    return QString::fromStdString(filter).replace(',', ' ').replace(';', ' ').split(' ', Qt::SkipEmptyParts);
}

std::vector<std::string> filesUnder(const std::string &path, const InputEntry &entry) {
    const QStringList excluded = wildcardsOf(entry.exclude);
    std::vector<std::string> paths;
    for (QDirIterator files(QFile::decodeName(path.c_str()), wildcardsOf(entry.include), QDir::Files,
                            entry.recursive ? QDirIterator::Subdirectories : QDirIterator::NoIteratorFlags);
         files.hasNext();) {
        const QString file = files.next();
        if (!QDir::match(excluded, files.fileName()))
            paths.push_back(QFile::encodeName(file).toStdString());
    }
    if (paths.empty())
        throw Error("the folder %1 holds no file to read; check it and the name filters", path);
    std::sort(paths.begin(), paths.end());
    return paths;
}

} // namespace

std::string Folders::output(const std::string &path) const {
    return path == "-" ? path : (std::filesystem::path(working) / path).string();
}

std::string Folders::input(const std::string &path) const {
    std::error_code ignored;
    const std::string near = output(path), beside = std::filesystem::path(workflow) / path;
    return !std::filesystem::exists(near, ignored) && std::filesystem::exists(beside, ignored) ? beside : near;
}

std::vector<InputEntry> inputEntries(std::string_view list, int line) {
    std::vector<InputEntry> entries;
    size_t dataset = 1;
    for (const std::string_view path : split(list, ';')) {
        if (trimmed(path).empty())
            ++dataset;
        else
            entries.push_back({.dataset = datasetName(dataset), .path = std::string(trimmed(path)), .line = line});
    }
    return entries;
}

std::vector<InputEntry> inputEntries(const Element &element, std::string_view attribute) {
    std::vector<InputEntry> entries;
    size_t blocks = 0;
    for (const Property &block : element.body.children) {
        if (block.name != attribute)
            continue;
        if (block.form == Property::Form::Plain) {
            const std::vector<InputEntry> listed = inputEntries(block.value, block.line);
            entries.insert(entries.end(), listed.begin(), listed.end());
        }
        ++blocks;
        const std::string dataset = block.valueOf("dataset").empty() ? datasetName(blocks) : block.valueOf("dataset");
        for (const Property &item : block.children) {
            if (item.name != "dataset")
                entries.push_back({dataset, item.children.empty() ? item.value : item.valueOf("path"),
                                   item.name == "dir", item.valueOf("include-name-filter"),
                                   item.valueOf("exclude-name-filter"), item.valueOf("recursive") == "true",
                                   item.line});
        }
    }
    return entries;
}

void setInputEntries(Element &element, const std::string &attribute, const std::vector<InputEntry> &entries) {
    element.body.remove(attribute);
    std::vector<Property> &blocks = element.body.children;
    const std::string *dataset = nullptr;
    for (const InputEntry &entry : entries) {
        if (!dataset || *dataset != entry.dataset)
            blocks.push_back({attribute, "", Property::Form::Tree, {{"dataset", entry.dataset}}});
        dataset = &entry.dataset;
        Property item{entry.folder ? "dir" : "file", entry.path};
        if (entry.recursive || !entry.include.empty() || !entry.exclude.empty()) {
            item = {"dir",
                    "",
                    Property::Form::Tree,
                    {{"path", entry.path},
                     {"include-name-filter", entry.include},
                     {"exclude-name-filter", entry.exclude},
                     {"recursive", entry.recursive ? "true" : ""}}};
            std::erase_if(item.children, [](const Property &child) { return child.value.empty(); });
        }
        blocks.back().children.push_back(std::move(item));
    }
}

std::vector<InputEntry> listFiles(const std::vector<InputEntry> &entries, const Folders &folders) {
    std::vector<InputEntry> files;
    for (const InputEntry &entry : entries) {
        std::error_code ignored;
        const std::string path = folders.input(entry.path);
        for (std::string &file :
             std::filesystem::is_directory(path, ignored) ? filesUnder(path, entry) : std::vector{path})
            files.push_back({entry.dataset, std::move(file)});
    }
    return files;
}

} // namespace seqtrawl::flow
