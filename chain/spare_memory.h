#pragma once
#include "core/error.h"

#include <condition_variable>
#include <memory>
#include <mutex>

namespace seqtrawl {

/// What is left of a job's budget, lent in turn to the workers that meet a read too large for their own share.
class SpareMemory {
public:
    /// Gives the bytes back when it goes.
    using Loan = std::shared_ptr<void>;

    SpareMemory(int64_t workerBytes, int64_t spareBytes)
        : workerBytes(workerBytes), spareBytes(spareBytes), freeBytes(spareBytes) {}

    /// Waits until a worker that has no loan may use so many bytes. Throws if it never could.
    [[nodiscard]] Loan borrow(int64_t bytes, const std::string &readName, const std::stop_token &stop);
    void requireRoom(int64_t bytes, const std::string &readName) const;

    const int64_t workerBytes; ///< What each may use without asking.

private:
    const int64_t spareBytes;
    std::mutex mutex;
    std::condition_variable_any returned;
    int64_t freeBytes;
};

} // namespace seqtrawl
