#pragma once
#include "host/workflow/values.h"

namespace seqtrawl::flow {

/// What a reader knows of its files.
struct InputFacts {
    std::optional<int64_t> letters;
    bool annotated = false;
    double progress = 0;
    std::string path; ///< Of the file being read.
};

/// Messages from one element, which travel together so that threads seldom have to meet.
struct Bundle {
    size_t stage = 0;
    /// The messages that these answer, whose slots they carry along.
    std::shared_ptr<const Bundle> parent;
    std::vector<uint32_t> parentRows; ///< One for each message, also without a parent.
    size_t width = 0;
    std::vector<Value> values; ///< `width` for each message.
    int64_t bytes = 0;         ///< Without the parent's.
    InputFacts input;

    [[nodiscard]] size_t size() const { return parentRows.size(); }
};

using BundlePtr = std::shared_ptr<const Bundle>;

} // namespace seqtrawl::flow
