#pragma once
#include "core/search/plan.h"
#include "core/search/stats.h"

#include <condition_variable>
#include <mutex>

namespace seqtrawl {

/// Lends a search's engines to its workers, opening each when it is first needed.
class EnginePool {
public:
    EnginePool(const SearchPlan &plan, SearchStats &stats);

    /// Calls `work` with an engine that no other thread is using, waiting for one if it must.
    void use(const std::function<void(Engine &)> &work);

private:
    struct Slot {
        int device = 0;
        std::unique_ptr<Engine> engine;
    };

    const SearchPlan &plan;
    SearchStats &stats;
    std::mutex mutex;
    std::condition_variable returned;
    std::vector<Slot> idle;
};

} // namespace seqtrawl
