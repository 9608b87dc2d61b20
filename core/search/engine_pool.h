#pragma once
#include "core/search/plan.h"
#include "core/search/stats.h"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace seqtrawl {

/// Lends a job's engines to its workers, opening each when it is first needed. The engines of several devices
/// stand in one queue, so each device takes batches as fast as it finishes them.
class EnginePool {
public:
    EnginePool(const EnginePlan &plan, SearchStats &stats, MessageSink warn);

    /// Calls `work` with an engine that no other thread is using, waiting for one if it must. When a device fails and
    /// the plan allows it, `work` is called again with another, and at last with an engine on the CPU.
    void use(const std::stop_token &stop, const std::function<void(Engine &)> &work);
    /// Whether engines that can trace are left.
    [[nodiscard]] bool traces() const { return plan.shape.traces && onDevices; }

private:
    struct Slot {
        int device = 0;
        std::unique_ptr<Engine> engine;
    };

    /// Absent when the work belongs on the CPU.
    std::optional<Slot> take(const std::stop_token &stop);
    void retire(const Error &failure);

    const EnginePlan &plan;
    SearchStats &stats;
    const MessageSink warn;
    std::mutex mutex;
    std::condition_variable_any changed;
    std::deque<Slot> idle;
    size_t working = 0; ///< Slots that have not failed.
    std::atomic<bool> onDevices = true;
};

} // namespace seqtrawl
