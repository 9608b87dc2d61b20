#include "core/search/top_hits.h"

#include "core/search/hits.h"

#include <algorithm>

namespace seqtrawl {

TopHits::TopHits(const Panel &panel, int64_t count) : count(count), heaps(panel.size()), thresholds(panel.size()) {
    for (int32_t p = 0; p < panel.size(); ++p)
        thresholds[p] = panel.query(p).threshold;
}

bool TopHits::earlier(const Entry &a, const Entry &b) {
    return a.recordIndex != b.recordIndex ? a.recordIndex < b.recordIndex : comesBefore(a.hit, b.hit);
}

bool TopHits::better(const Entry &a, const Entry &b) {
    return a.hit.score != b.hit.score ? a.hit.score > b.hit.score : earlier(a, b);
}

void TopHits::add(const RecordPtr &record, int64_t recordIndex, Hit hit) {
    const int32_t pattern = hit.pattern;
    std::vector<Entry> &heap = heaps[pattern];
    heap.push_back({record, recordIndex, std::move(hit)});
    std::push_heap(heap.begin(), heap.end(), better);
    if (std::ssize(heap) > count) {
        std::pop_heap(heap.begin(), heap.end(), better);
        heap.pop_back();
    }
    if (std::ssize(heap) == count)
        thresholds[pattern] = heap.front().hit.score;
}

std::vector<RecordHits> TopHits::take() {
    std::vector<Entry> all;
    for (std::vector<Entry> &heap : heaps) {
        std::move(heap.begin(), heap.end(), std::back_inserter(all));
        heap = {};
    }
    std::sort(all.begin(), all.end(), earlier);
    std::vector<RecordHits> records;
    for (Entry &entry : all) {
        if (records.empty() || records.back().recordIndex != entry.recordIndex)
            records.push_back({entry.record, entry.recordIndex});
        records.back().hits.push_back(std::move(entry.hit));
    }
    return records;
}

} // namespace seqtrawl
