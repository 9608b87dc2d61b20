#pragma once
#include "core/hit.h"

#include <variant>

namespace seqtrawl {

/// The next rows of a table. Every batch of one task has the same columns.
struct Table {
    std::vector<std::string> columns;
    std::vector<std::vector<std::string>> rows;
};

/// The next whole records.
struct RecordBatch {
    std::vector<RecordPtr> records;
};

/// What a task publishes, batch by batch.
using Result = std::variant<HitBatch, Table, RecordBatch>;
enum class ResultKind { Hits, Table, Records };

} // namespace seqtrawl
