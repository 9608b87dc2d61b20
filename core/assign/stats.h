#pragma once
#include "core/search/stats.h"

#include <mutex>

namespace seqtrawl {

/// Adds up the time in which at least one thread is at some work. Threads hold it as they would a shared lock.
class BusyClock {
public:
    void lock() {
        const std::lock_guard guard(mutex);
        if (busy++ == 0)
            watch.lap();
    }
    void unlock() {
        const std::lock_guard guard(mutex);
        if (--busy == 0)
            seconds += watch.seconds();
    }

    double seconds = 0;

private:
    std::mutex mutex;
    int busy = 0;
    Stopwatch watch;
};

/// `cells` holds neither padding, nor the work that identical sequences save, nor a second try with wider scores.
struct AssignStats : SearchStats {
    std::atomic<int64_t> alignedReads = 0;
    std::atomic<int64_t> winners = 0;
    std::atomic<int64_t> locatedOnDevice = 0;
    BusyClock scoring;
};

} // namespace seqtrawl
