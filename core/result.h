#pragma once
#include "core/consensus.h"
#include "core/hit.h"
#include "core/mapping.h"
#include "core/table.h"

#include <variant>

namespace seqtrawl {

/// The next whole records.
struct RecordBatch {
    std::vector<RecordPtr> records;
};

/// What a task publishes, batch by batch.
using Result = std::variant<HitBatch, Table, RecordBatch, MappingBatch, ConsensusBatch>;
/// Mappings and assignments both come as MappingBatch, and differ in the files that they are written to.
enum class ResultKind { Hits, Table, Records, Mappings, Assignments, Consensus };

} // namespace seqtrawl
