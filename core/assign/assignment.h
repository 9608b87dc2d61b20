#pragma once
#include "core/assign/counts.h"
#include "core/assign/plan.h"
#include "core/assign/stats.h"

namespace seqtrawl {

struct AssignListener {
    /// Called in input order, by one thread at a time, with the progress from 0 to 1.
    std::function<void(MappingBatch, double)> publish;
    MessageSink warn;
    std::stop_token stop;
};

/// Aligns every read to every reference, and publishes all places that tie for its best score.
class Assignment {
public:
    /// Reads the references and makes the plan.
    Assignment(AssignSettings given, SequenceSource &referenceSource, std::shared_ptr<SequenceSource> readSource,
               const BackendList &backends, const RunSettings &run);

    /// Can be called once.
    void run(const AssignListener &listener);

    const AssignSettings settings;
    const References references;
    const std::shared_ptr<SequenceSource> reads;
    const AssignPlan plan;
    AssignStats stats;
    ReadCounts counts;
};

} // namespace seqtrawl
