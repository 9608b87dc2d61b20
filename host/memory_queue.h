#pragma once
#include "core/memory.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <vector>

namespace seqtrawl {

/// Admits tasks in the order they come, while their estimates fit together. A task alone always fits.
class MemoryQueue {
public:
    explicit MemoryQueue(std::optional<int64_t> budgetBytes) : budgetBytes(budgetBytes) {}

    /// Waits its turn. `need` stands for the task, and must stay where it is until leave().
    void enter(const MemoryEstimate &need, const std::stop_token &stop);
    void leave(const MemoryEstimate &need);

private:
    [[nodiscard]] bool fits(const MemoryEstimate &need) const;

    const std::optional<int64_t> budgetBytes;
    std::mutex mutex;
    std::condition_variable_any changed;
    std::deque<const MemoryEstimate *> line;
    std::vector<const MemoryEstimate *> running;
};

} // namespace seqtrawl
