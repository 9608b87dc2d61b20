#pragma once
#include "core/error.h"
#include "core/memory.h"

#include <mutex>

namespace seqtrawl::poa {

/// What a group needs shows only while it is aligned. So half of the RAM is divided among the workers, and the other
/// half is lent to one of them at a time.
class RamShare {
public:
    RamShare(int64_t budgetBytes, int workers, std::mutex &reserve)
        : ownBytes(budgetBytes / 2 / workers), mostBytes(ownBytes + budgetBytes / 2), loan(reserve, std::defer_lock) {}

    /// Returns when the worker may hold this much in all. False if it never may.
    [[nodiscard]] bool claim(int64_t bytes) {
        if (bytes > ownBytes && bytes <= mostBytes && !loan)
            loan.lock();
        return bytes <= mostBytes;
    }
    [[nodiscard]] bool borrows() const { return loan.owns_lock(); }
    void repay() {
        if (loan)
            loan.unlock();
    }

    const int64_t ownBytes;
    const int64_t mostBytes;

private:
    std::unique_lock<std::mutex> loan;
};

} // namespace seqtrawl::poa
