#pragma once
#include "io/hts.h"
#include "io/write/unique_names.h"
#include "io/write/writer.h"

namespace seqtrawl {

/// Lines of SAM on their way to a sink, as they are or packed into BAM.
class SamStream {
public:
    SamStream(const Writer::Context &context, bool packed);

    /// Adds a target to the header, and returns the name that SAM allows it.
    std::string declare(const Record &target);
    /// Ends the declarations. `order` holds the tags of the `@HD` line that say how the lines are sorted.
    void writeHeader(std::string_view order);
    /// Whole lines, each with its line feed.
    void write(std::string_view lines);
    void close();

private:
    void require(bool good) const;

    Sink &out;
    MessageSink warn;
    const bool packed;
    const int threads;
    UniqueNames names;
    Sink targets; ///< There may be millions.

    std::string text;
    HtsPtr<htsFile> file;
    HtsPtr<sam_hdr_t> header;
    HtsPtr<bam1_t> entry{bam_init1()};
};

/// With `_` for each character that SAM does not allow there, and cut to its limit.
[[nodiscard]] std::string samQueryName(std::string_view name);
/// Along the target's plus strand.
[[nodiscard]] std::string samBases(std::string_view letters, Strand strand);

} // namespace seqtrawl
