#include "core/search/engine_pool.h"

namespace seqtrawl {

EnginePool::EnginePool(const SearchPlan &plan, SearchStats &stats) : plan(plan), stats(stats) {
    for (auto device = plan.placement.devices.rbegin(); device != plan.placement.devices.rend(); ++device)
        idle.push_back({*device});
}

void EnginePool::use(const std::function<void(Engine &)> &work) {
    std::unique_lock lock(mutex);
    returned.wait(lock, [this] { return !idle.empty(); });
    Slot slot = std::move(idle.back());
    idle.pop_back();
    lock.unlock();

    std::exception_ptr failure;
    try {
        if (!slot.engine) {
            const StageTimer timer(stats, Stage::Start);
            slot.engine = plan.placement.backend->open(slot.device, plan.shape);
        }
        work(*slot.engine);
    } catch (...) {
        failure = std::current_exception();
        slot.engine.reset();
    }
    lock.lock();
    idle.push_back(std::move(slot));
    returned.notify_one();
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace seqtrawl
