#pragma once
#include "core/mapping.h"

namespace seqtrawl {

/// The reads of a PAF, SAM or BAM file, with their places. Problems are thrown as an Error that names the file and
/// line.
///
/// Neighbouring lines of one read make one MappedRead. A line that stands apart from the rest of its read, as in a
/// sorted file, makes one of its own, with just the letters that it holds.
class MappingFile {
public:
    /// Null for a file in another format, and for BAM that lists no target.
    [[nodiscard]] static std::unique_ptr<MappingFile> open(const std::string &path, const MessageSink &warn);
    virtual ~MappingFile() = default;

    /// Absent after the last. Each batch's targets start with those of the batch before; a length of 0 is unknown.
    [[nodiscard]] virtual std::optional<MappingBatch> next() = 0;
    /// Whether a header has named all targets, rather than the lines as they come.
    [[nodiscard]] virtual bool listsTargets() const = 0;
    /// Whether SequenceFile reads it too.
    [[nodiscard]] virtual bool holdsLetters() const = 0;
    /// From 0 to 1.
    [[nodiscard]] virtual double progress() const = 0;
};

} // namespace seqtrawl
