#pragma once
#include "host/workflow/bundle.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <stop_token>

namespace seqtrawl::flow {

/// The queue on one link. Both ends throw when the task is cancelled.
class Channel {
public:
    explicit Channel(bool bounded) : bounded(bounded) {}

    /// Waits while a bounded queue is full.
    void push(BundlePtr bundle, const std::stop_token &stop);
    /// Says that all was sent. A sender that fails never does, so nothing downstream takes a part for the whole.
    void close();
    /// Null at the end.
    BundlePtr pop(const std::stop_token &stop);

private:
    const bool bounded;
    std::mutex mutex;
    std::condition_variable_any changed;
    std::deque<BundlePtr> queue;
    int64_t heldBytes = 0;
    bool closed = false;
};

} // namespace seqtrawl::flow
