#pragma once
#include "core/sequence_source.h"
#include "io/annotations.h"

namespace seqtrawl {

/// The files' records, one after another, with `annotations` attached. All have one alphabet: `alphabet`, or else the
/// first file's. Files that are missing, empty or of another alphabet are refused here, before any record is taken.
[[nodiscard]] std::shared_ptr<SequenceSource> openTargetFiles(const std::vector<std::string> &paths,
                                                              std::optional<Alphabet> alphabet, Annotations annotations,
                                                              const MessageSink &warn);
/// The same for records that come from elsewhere.
[[nodiscard]] std::shared_ptr<SequenceSource> asTargets(std::shared_ptr<SequenceSource> records,
                                                        std::optional<Alphabet> alphabet, Annotations annotations,
                                                        const MessageSink &warn);

} // namespace seqtrawl
