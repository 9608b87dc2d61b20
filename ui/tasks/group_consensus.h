#pragma once
#include "host/task.h"
#include "ui/model/sequence_group.h"

namespace seqtrawl::ui {

/// Runs the task `type` on each part of the group, and joins what they give. Between windows that lie apart, it has N.
[[nodiscard]] Consensus consensusOf(const SequenceGroup &group, size_t most, const TaskType &type,
                                    const Settings &settings, TaskContext &context);

} // namespace seqtrawl::ui
