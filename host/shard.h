#pragma once
#include "host/task.h"

// `--shard K/N` gives a run the Kth of N equal stretches of its patterns or reads, for N jobs of a cluster.
namespace seqtrawl {

/// A task that declares it gets only its shard from readPatterns() and openReads().
[[nodiscard]] Option shardOption(Message help);

[[nodiscard]] std::vector<Pattern> shardOfPatterns(std::vector<Pattern> patterns, const Settings &settings);
/// The files are read twice, the first time to count their reads.
[[nodiscard]] std::shared_ptr<SequenceSource> shardOfReads(const std::vector<std::string> &paths,
                                                           const Settings &settings, const MessageSink &warn);

} // namespace seqtrawl
