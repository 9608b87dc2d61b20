#pragma once
#include "core/sequence.h"

namespace seqtrawl {

/// Features from files of their own, waiting for the records that they name.
class Annotations {
public:
    /// Adds a GFF3, GTF or BED file, or the features of any other file that has some.
    void load(const std::string &path, const MessageSink &warn);
    [[nodiscard]] bool empty() const { return files.empty(); }
    /// Adds to `record` the features given for its name.
    /// It warns at once of a name that only differs as `chr1` does from `1`.
    void attachTo(Record &record, const MessageSink &warn = {});
    /// After the last attachTo(): for each file that named none of the records, a message with both spellings.
    [[nodiscard]] std::vector<Message> mismatches() const;

private:
    struct File {
        std::string name;
        std::string firstSequence;
        /// Gives the features of a sequence, if the file names it.
        std::function<std::optional<Record>(const std::string &)> find;
        bool settled = false; ///< A name has matched, or the user has been told why not.
    };
    std::vector<File> files;
    std::string firstRecord;
};

} // namespace seqtrawl
