#pragma once
#include "host/workflow/element.h"

namespace seqtrawl::flow {

/// A file on its way to being written. It appears at finish() or not at all.
class OpenFile {
public:
    virtual ~OpenFile() = default;
    virtual void write(ElementContext &context, const Packet &packet, const Settings &settings) = 0;
    virtual void finish() = 0;
};

struct FileRequest {
    std::string path;
    std::string format;
    const Settings &settings;
    MessageSink warn;
};

using FileOpener = std::unique_ptr<OpenFile> (*)(const FileRequest &);

/// The attributes that all writers share. The first format is the default; with `byExtension`, `url-out` may say it.
[[nodiscard]] std::vector<Attribute> writerAttributes(std::vector<std::string> formats, bool byExtension);
/// The format that those attributes choose.
[[nodiscard]] std::string formatFor(const Settings &settings);
/// Writes each message to the file that those attributes, and `accumulate`, name for it.
void writeMessages(ElementContext &context, FileOpener open);

} // namespace seqtrawl::flow
