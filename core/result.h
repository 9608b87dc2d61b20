#pragma once
#include "core/hit.h"
#include "core/table.h"

#include <variant>

namespace seqtrawl {

/// The next whole records.
struct RecordBatch {
    std::vector<RecordPtr> records;
};

/// What a task publishes, batch by batch.
using Result = std::variant<HitBatch, Table, RecordBatch>;
enum class ResultKind { Hits, Table, Records };

} // namespace seqtrawl
