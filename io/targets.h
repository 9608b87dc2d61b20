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

/// The files' reads, one after another. They are nucleotides, and may be empty or share a name.
[[nodiscard]] std::shared_ptr<SequenceSource> openReadFiles(const std::vector<std::string> &paths,
                                                            const MessageSink &warn);
/// The same records, unless they are protein.
[[nodiscard]] std::shared_ptr<SequenceSource> asNucleotides(std::shared_ptr<SequenceSource> records);

} // namespace seqtrawl
