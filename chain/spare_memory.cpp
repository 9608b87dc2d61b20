#include "chain/spare_memory.h"

#include "core/memory.h"

namespace seqtrawl {

void SpareMemory::requireRoom(int64_t bytes, const std::string &readName) const {
    if (bytes > workerBytes + spareBytes)
        throw Error("the read '%1' needs %2 of RAM, but the limit leaves it %3; raise --memory, or use fewer --threads",
                    readName, mebibytes(bytes), mebibytes(workerBytes + spareBytes))
            .about("memory");
}

SpareMemory::Loan SpareMemory::borrow(int64_t bytes, const std::string &readName, const std::stop_token &stop) {
    requireRoom(bytes, readName);
    const int64_t lent = bytes - workerBytes;
    std::unique_lock lock(mutex);
    if (!returned.wait(lock, stop, [&] { return freeBytes >= lent; }))
        throwIfCancelled(stop);
    freeBytes -= lent;
    lock.unlock();
    return {nullptr, [this, lent](void *) {
                const std::lock_guard again(mutex);
                freeBytes += lent;
                returned.notify_all();
            }};
}

} // namespace seqtrawl
