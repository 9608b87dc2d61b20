#include "core/memory.h"
#include "host/workflow/uwl.h"
#include "io/write/sink.h"

#include <QFile>
#include <QTextStream>

#include <filesystem>

namespace seqtrawl::flow {

std::string readSmallText(const std::string &path) {
    std::error_code ignored;
    // A pipe could not be read twice, and might block for ever.
    if (!std::filesystem::is_regular_file(path, ignored))
        throw Error("cannot read %1: there is no such file; check its name", path);
    QFile file(std::filesystem::absolute(path));
    if (!file.open(QIODevice::ReadOnly))
        throw Error("cannot read %1: %2", path, file.errorString().toStdString());
    QString text = QTextStream(&file).read(kMiB + 1);
    if (text.size() > kMiB)
        throw Error("%1 is over the limit of 1 MiB; check that it is the right file", path);
    return text.replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

Workflow loadWorkflow(const std::string &path) {
    Workflow workflow = parseWorkflow(readSmallText(path), path);
    workflow.folder = std::filesystem::path(path).parent_path();
    return workflow;
}

void saveWorkflow(const Workflow &workflow, const std::string &path) {
    const std::string text = formatWorkflow(workflow);
    Sink file(path);
    file << text;
    file.commit();
}

} // namespace seqtrawl::flow
