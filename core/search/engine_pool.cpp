#include "core/search/engine_pool.h"

namespace seqtrawl {

EnginePool::EnginePool(const EnginePlan &plan, SearchStats &stats, MessageSink warn)
    : plan(plan), stats(stats), warn(std::move(warn)), working(plan.placement.devices.size()) {
    for (const int device : plan.placement.devices)
        idle.push_back({device});
}

std::optional<EnginePool::Slot> EnginePool::take(const std::stop_token &stop) {
    std::unique_lock lock(mutex);
    changed.wait(lock, stop, [this] { return !idle.empty() || working == 0; });
    throwIfCancelled(stop);
    if (idle.empty())
        return {};
    Slot slot = std::move(idle.front());
    idle.pop_front();
    return slot;
}

void EnginePool::use(const std::stop_token &stop, const std::function<void(Engine &)> &work) {
    while (std::optional<Slot> slot = take(stop)) {
        try {
            if (!slot->engine) {
                const StageTimer timer(stats, Stage::Start);
                slot->engine = plan.placement.backend->open(slot->device, plan.shape);
                stats.gpuBytes += slot->device == plan.placement.devices.front() ? slot->engine->gpuBytes() : 0;
            }
            work(*slot->engine);
            const std::lock_guard lock(mutex);
            idle.push_back(std::move(*slot));
            changed.notify_one();
            return;
        } catch (const Error &failure) {
            retire(failure);
        }
    }
    work(*plan.host->open(0, plan.shape));
}

/// An engine that failed is not opened again. Short of memory, the others may well go on; a broken device fails them
/// all.
void EnginePool::retire(const Error &failure) {
    const Message onCpu = plan.fallBack(failure);
    const std::lock_guard lock(mutex);
    if (--working == 0)
        warn(onCpu);
    else if (working + 1 == plan.placement.devices.size())
        warn(Message("the %1 back end failed (%2); the batch is done again", plan.placement.backend->name(),
                     failure.message));
    onDevices = working > 0;
    changed.notify_all();
}

} // namespace seqtrawl
