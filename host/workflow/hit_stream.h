#pragma once
#include "host/workflow/values.h"

namespace seqtrawl {
class ResultFile;
}

namespace seqtrawl::flow {

/// Turns annotations back into the batches that a search publishes, also where several searches made them.
class HitStream {
public:
    explicit HitStream(ResultFile &file) : file(file) {}

    /// Throws for an annotation that is no hit.
    void add(const AnnotationTable &table);
    void finish();

private:
    void follow(const std::shared_ptr<const SearchInfo> &search);
    void enter(const RecordPtr &record);
    void flush();

    ResultFile &file;
    std::shared_ptr<const SearchInfo> followed;
    int32_t firstPattern = 0; ///< Where the patterns of `followed` stand among those of the batch.
    HitBatch batch;
    int64_t heldBytes = 0;
    int64_t recordCount = 0;
};

} // namespace seqtrawl::flow
