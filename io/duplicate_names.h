#pragma once
#include "core/message.h"
#include "io/name_set.h"

namespace seqtrawl {

/// Warns when records share a name. It remembers the first two million names, in 32 MiB at most.
class DuplicateNames {
public:
    explicit DuplicateNames(MessageSink warn) : warn(std::move(warn)) {}

    /// `file` must live until finish().
    void add(const std::string &name, const std::string &file);
    /// Call it after the last name.
    void finish();

private:
    void settlePending();

    MessageSink warn;
    NameSet seen;
    int64_t repeats = 0;
    /// Names are looked up in batches, so that their cache misses overlap.
    std::string pendingText;
    std::vector<size_t> pendingEnds;
    const std::string *pendingFile = nullptr;
};

} // namespace seqtrawl
