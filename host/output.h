#pragma once
#include "core/result.h"
#include "host/settings.h"

namespace seqtrawl {

/// The options that say where results of this kind go, and in which format.
[[nodiscard]] std::vector<Option> outputOptions(ResultKind kind);

/// Writes a task's results as outputOptions() say. A file appears whole at finish(), or not at all.
class Output {
public:
    Output(ResultKind kind, const Settings &settings, MessageSink warn);
    ~Output();

    /// What the format needs to know of the targets.
    [[nodiscard]] RecordDetail detail() const;
    void write(const Result &result);
    void finish();

private:
    struct State;
    std::unique_ptr<State> state;
};

} // namespace seqtrawl
