#pragma once
#include "core/error.h"

#include <condition_variable>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

namespace seqtrawl {

/// Takes batches through three steps on several threads. Reading and collecting admit one worker at a time and go in
/// input order; the work between them overlaps. The first failure stops all workers, and run() throws it.
class Pipeline {
public:
    Pipeline(int threads, const std::stop_token &stop)
        : threads(threads), forward(stop, [this] { source.request_stop(); }) {}

    /// Set by the caller's stop or by a failure. The steps should watch this one.
    [[nodiscard]] std::stop_token stopToken() const { return source.get_token(); }
    /// The most batches that are read and not yet collected, given how many have been collected.
    std::function<int64_t(int64_t)> mostUnderWay = [this](int64_t) { return 2 * threads; };

    /// `read(worker)` gives an optional batch, and is not asked again after none or a throw. `work(worker, batch)`
    /// gives what `collect(outcome)` takes. `worker` numbers the threads from 0, for their scratch space.
    template <class Read, class Work, class Collect>
    void run(Read read, Work work, Collect collect) {
        using Batch = typename std::invoke_result_t<Read, int>::value_type;
        std::map<int64_t, std::invoke_result_t<Work, int, Batch>> waiting;
        onAllThreads([&](int worker) {
            for (;;) {
                std::unique_lock reading(readMutex);
                awaitRoom();
                auto batch = std::exchange(exhausted, true) ? std::nullopt : read(worker);
                if (!batch)
                    return;
                exhausted = false;
                const int64_t index = readCount++;
                reading.unlock();
                handIn(waiting, index, work(worker, std::forward<Batch>(*batch)), collect);
            }
        });
    }

private:
    void onAllThreads(const std::function<void(int)> &loop);
    void awaitRoom();

    template <class Outcome, class Collect>
    void handIn(std::map<int64_t, Outcome> &waiting, int64_t index, Outcome outcome, Collect &collect) {
        std::unique_lock lock(mutex);
        waiting.emplace(index, std::move(outcome));
        // The next batch is out of the map while it is being collected, which keeps other workers from joining in.
        while (auto next = waiting.extract(collectedCount)) {
            lock.unlock();
            throwIfCancelled(stopToken());
            collect(std::move(next.mapped()));
            next = {};
            lock.lock();
            ++collectedCount;
            collected.notify_all();
        }
    }

    const int threads;
    std::stop_source source;
    std::stop_callback<std::function<void()>> forward;

    std::mutex readMutex;
    int64_t readCount = 0;
    bool exhausted = false;

    std::mutex mutex;
    std::condition_variable_any collected;
    int64_t collectedCount = 0;
};

} // namespace seqtrawl
