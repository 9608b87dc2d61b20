#pragma once
#include "core/message.h"

#include <cstdint>

namespace seqtrawl {

/// Warns when records share a name. It remembers 64-bit hashes of the first two million names, in 32 MiB at most.
class DuplicateNames {
public:
    explicit DuplicateNames(MessageSink warn) : warn(std::move(warn)) {}

    /// `file` must live until finish().
    void add(const std::string &name, const std::string &file);
    /// Call it after the last name.
    void finish();

private:
    void settlePending();
    void settle(uint64_t hash, std::string_view name);
    uint64_t &slotOf(uint64_t hash);

    MessageSink warn;
    std::vector<uint64_t> hashes = std::vector<uint64_t>(64);
    size_t used = 0;
    int64_t repeats = 0;
    /// Names are looked up in batches, so that their cache misses overlap.
    std::string pendingText;
    std::vector<size_t> pendingEnds;
    const std::string *pendingFile = nullptr;
};

} // namespace seqtrawl
