#pragma once
#include "core/search/panel.h"

#include <atomic>

namespace seqtrawl {

/// Each pattern's best hits so far. Once a pattern has enough, the worst of them is a threshold for the rest of the
/// search: filters take the better candidates first, so no candidate below it can change which hits win.
class TopHits {
public:
    TopHits(const Panel &panel, int64_t count);

    void add(const RecordPtr &record, int64_t recordIndex, Hit hit);
    /// It may be read while another thread adds.
    [[nodiscard]] int32_t threshold(int32_t pattern) const { return thresholds[pattern]; }
    /// The winners in output order.
    [[nodiscard]] std::vector<RecordHits> take();

private:
    struct Entry {
        RecordPtr record;
        int64_t recordIndex;
        Hit hit;
    };
    static bool earlier(const Entry &a, const Entry &b);
    static bool better(const Entry &a, const Entry &b);

    int64_t count;
    std::vector<std::vector<Entry>> heaps; ///< The worst in front.
    std::vector<std::atomic<int32_t>> thresholds;
};

} // namespace seqtrawl
