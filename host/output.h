#pragma once
#include "core/result.h"
#include "host/settings.h"

namespace seqtrawl {

class ResultFile;

/// The options that say where results of this kind go, and in which format.
[[nodiscard]] std::vector<Option> outputOptions(ResultKind kind);

/// Writes a task's results as outputOptions() say. Its files appear whole at finish(), or not at all.
class Output {
public:
    Output(ResultKind kind, const Settings &settings, const MessageSink &warn);
    ~Output();

    /// What the format needs to know of the targets.
    [[nodiscard]] RecordDetail detail() const;
    /// Whether any of its files needs TaskInput::needsAlignments.
    [[nodiscard]] bool needsAlignments() const { return aligned; }
    void write(const Result &result);
    void finish();

private:
    bool aligned = false;
    std::vector<std::unique_ptr<ResultFile>> files; ///< The main one first.
};

} // namespace seqtrawl
