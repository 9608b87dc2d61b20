#include "core/pipeline.h"

#include <thread>

namespace seqtrawl {

void Pipeline::onAllThreads(const std::function<void(int)> &loop) {
    std::exception_ptr failure;
    const auto guarded = [&](int worker) {
        try {
            loop(worker);
        } catch (...) {
            const std::lock_guard lock(mutex);
            if (!failure)
                failure = std::current_exception();
            source.request_stop();
        }
    };
    {
        std::vector<std::jthread> others;
        for (int worker = 1; worker < threads; ++worker)
            others.emplace_back(guarded, worker);
        guarded(0);
    }
    if (failure)
        std::rethrow_exception(failure);
}

void Pipeline::awaitRoom() {
    std::unique_lock lock(mutex);
    collected.wait(lock, stopToken(), [this] { return readCount - collectedCount < mostUnderWay(collectedCount); });
    throwIfCancelled(stopToken());
}

} // namespace seqtrawl
