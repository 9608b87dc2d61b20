#pragma once
#include "host/workflow/element.h"

namespace seqtrawl::flow {

/// How an element stands for a task.
struct TaskAdapter {
    /// Fills in the task's settings from the element's, for targets of this alphabet.
    std::function<void(const Settings &element, Alphabet targets, TaskInput &input)> configure;
    /// Sends the hits of one record, in answer to its message if there is one. They still lack their names and
    /// qualifiers.
    std::function<void(ElementContext &, const Settings &, const Packet *, AnnotationTable)> sendHits;
};

/// The element that a task's declaration gives: its options are attributes, its targets and patterns are inputs, and
/// its results are the output. `task` must outlive it.
[[nodiscard]] ElementType taskElementType(const TaskType &task);
/// Feeds the sequences of the last input to one running task, after reading patterns from the input before it, if any.
/// A new task starts where the alphabet or a scripted attribute changes.
void runTaskOnMessages(ElementContext &context, const TaskType &task, const TaskAdapter &adapter);

} // namespace seqtrawl::flow
