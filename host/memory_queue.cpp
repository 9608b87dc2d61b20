#include "host/memory_queue.h"

#include "core/error.h"
#include "core/machine.h"

namespace seqtrawl {

void MemoryQueue::enter(const MemoryEstimate &need, const std::stop_token &stop) {
    std::unique_lock lock(mutex);
    line.push_back(&need);
    const bool admitted = changed.wait(lock, stop, [&] { return line.front() == &need && fits(need); });
    std::erase(line, &need);
    changed.notify_all();
    if (!admitted)
        throwIfCancelled(stop);
    running.push_back(&need);
}

void MemoryQueue::leave(const MemoryEstimate &need) {
    const std::lock_guard lock(mutex);
    std::erase(running, &need);
    changed.notify_all();
}

bool MemoryQueue::fits(const MemoryEstimate &need) const {
    if (running.empty())
        return true;
    int64_t ramBytes = need.ramBytes;
    for (const MemoryEstimate *other : running) {
        // A plan may count on all of a GPU's free memory, and one task keeps a GPU busy anyway.
        if (need.gpuBytes > 0 && other->gpuBytes > 0)
            return false;
        ramBytes += other->ramBytes;
    }
    return ramBytes <= (budgetBytes ? *budgetBytes : freeRamBytes());
}

} // namespace seqtrawl
