#pragma once
#include "host/task.h"

namespace seqtrawl {

/// The options that name a task's sequences: the positional `target`, `alphabet`, and what else bears on reading them.
[[nodiscard]] std::vector<Option> targetOptions();
/// Throws unless there are sequences, or files that can be opened.
void checkTargets(const TaskInput &input);
/// What the option `alphabet` says.
[[nodiscard]] std::optional<Alphabet> statedAlphabet(const Settings &settings);
/// `input.sequences`, or else the files that targetOptions() name, as one source. A missing file is refused here.
/// All records have one alphabet, and a letter outside it is refused with its file and line.
[[nodiscard]] std::shared_ptr<SequenceSource> openTargets(const TaskInput &input, const MessageSink &warn);

/// The positional option `reads`. Declaring it gives a task's workflow element an input port.
[[nodiscard]] Option readsOption(Message help, std::string valueName = "READS");
/// `input.sequences`, or else the files of readsOption(), as one source of nucleotides. Empty reads are kept.
[[nodiscard]] std::shared_ptr<SequenceSource> openReads(const TaskInput &input, const MessageSink &warn);
/// `input.references`, or else the files of the option `name`, as one source of nucleotides.
[[nodiscard]] std::shared_ptr<SequenceSource> openReferences(const TaskInput &input, const std::string &name,
                                                             const MessageSink &warn);

/// The options `pattern` and `patterns`.
[[nodiscard]] std::vector<Option> patternOptions();
/// `input.patterns`, then those that patternOptions() give. Their letters are not held to an alphabet.
[[nodiscard]] std::vector<Pattern> readPatterns(const TaskInput &input, const MessageSink &warn);

} // namespace seqtrawl
