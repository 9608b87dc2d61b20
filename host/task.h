#pragma once
#include "core/matrix.h"
#include "core/memory.h"
#include "core/result.h"
#include "core/sequence_source.h"
#include "host/settings.h"

namespace seqtrawl {

class Task;

/// What a running task sees of the task manager. Its functions may be called from any thread.
class TaskContext {
public:
    virtual ~TaskContext() = default;

    [[nodiscard]] virtual std::stop_token stopToken() const = 0;
    /// From 0 to 1.
    virtual void setProgress(double fraction) = 0;
    /// Returns when the listener has taken the batch, so a slow listener slows the task rather than filling memory.
    virtual void publish(Result result) = 0;
    virtual void warn(const Message &message) = 0;
    /// Says something that is of interest only to a person who is watching.
    virtual void note(const Message &message) = 0;
    /// Says something beside the results that the user has asked for, such as statistics.
    virtual void report(const Message &message) { note(message); }
    /// Runs the tasks side by side and waits for them. They publish through this context and share the rest of its
    /// progress. The first to fail cancels the others, and its error is thrown here.
    virtual void runSubtasks(std::vector<std::unique_ptr<Task>> subtasks) = 0;
};

/// What a task will do, known before it starts.
struct TaskPlan {
    struct Fact {
        std::string key; ///< Stable, for programs: "threshold", "backend".
        Message value;
    };
    MemoryEstimate memory;
    std::vector<Fact> facts;
    std::vector<Message> warnings;
};

class Task {
public:
    virtual ~Task() = default;

    [[nodiscard]] virtual Message title() const = 0;
    /// Checks the input and decides how to run. It may open files and probe devices. The task manager calls it once,
    /// before run(); a dialog may call it on a task of its own, to preview the settings.
    [[nodiscard]] virtual TaskPlan plan() { return {}; }
    /// Throws Error on failure, and returns or throws soon after a stop is requested.
    virtual void run(TaskContext &context) = 0;
};

struct TaskInput {
    Settings settings;
    /// Sequences that stand in for the files named in the settings.
    std::shared_ptr<SequenceSource> sequences;
    /// Patterns that come before those named in the settings.
    std::vector<Pattern> patterns;
    RecordDetail detail = RecordDetail::Name;
    /// A matrix that stands in for the one named in the settings.
    std::optional<Matrix> matrix;
    /// Records that stand in for the file that reads are mapped or assigned to.
    std::vector<RecordPtr> references;
    /// Whether the listener needs what a task may otherwise skip: the paths of mappings, or a consensus's alignment.
    bool needsAlignments = false;
    /// Whether it draws the seeds of chains.
    bool needsSeeds = false;
};

/// A kind of task that a plugin offers. Each is a subcommand of `seqtrawl`.
struct TaskType {
    std::string name;
    Message summary;
    std::string examples;
    std::vector<Option> options;
    ResultKind resultKind = ResultKind::Table;
    /// Quick: it throws for options in conflict, and leaves files to Task::plan().
    std::function<std::unique_ptr<Task>(TaskInput)> create;
    /// A tool writes its own files and publishes only lines for a person (see publishLine). It has no output options,
    /// and is no workflow element. If it fails with an empty message, its lines have said why.
    bool tool = false;
    /// Further options that hang on the words of the command line, as a workflow's flags hang on its file.
    std::function<std::vector<Option>(const std::vector<std::string> &words)> moreOptions;
};

} // namespace seqtrawl
