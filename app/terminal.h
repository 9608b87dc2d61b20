#pragma once
#include "core/message.h"

#include <mutex>
#include <optional>

namespace seqtrawl {

/// Standard error. Notes and the progress bar appear only when it is a terminal. Any thread may use it.
class Terminal {
public:
    Terminal();

    void error(const Message &message);
    void warning(const Message &message);
    void note(const Message &message);
    void report(const Message &message) { print("", message); }
    void showProgress(double fraction, std::optional<double> secondsLeft);
    /// Runs `write`, which prints to standard output, with the bar out of its way.
    void aroundOutput(const std::function<void()> &write);
    void clearProgress();

private:
    void print(const char *prefix, const Message &message);
    void eraseBar();

    const bool interactive;
    const bool sharedWithOutput;
    std::recursive_mutex mutex; ///< A writer may warn.
    bool barShown = false;
};

} // namespace seqtrawl
