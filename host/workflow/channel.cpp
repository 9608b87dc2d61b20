#include "host/workflow/channel.h"

#include "core/error.h"
#include "core/memory.h"

namespace seqtrawl::flow {
namespace {

constexpr int64_t kChannelBytes = 2 * kMiB;

int64_t bytesKeptAlive(const Bundle *bundle) {
    int64_t bytes = 0;
    for (; bundle; bundle = bundle->parent.get())
        bytes += bundle->bytes;
    return bytes;
}

} // namespace

void Channel::push(BundlePtr bundle, const std::stop_token &stop) {
    std::unique_lock lock(mutex);
    changed.wait(lock, stop, [this] { return !bounded || heldBytes < kChannelBytes; });
    throwIfCancelled(stop);
    heldBytes += bytesKeptAlive(bundle.get());
    queue.push_back(std::move(bundle));
    lock.unlock();
    changed.notify_all();
}

void Channel::close() {
    const std::lock_guard lock(mutex);
    closed = true;
    changed.notify_all();
}

BundlePtr Channel::pop(const std::stop_token &stop) {
    std::unique_lock lock(mutex);
    changed.wait(lock, stop, [this] { return closed || !queue.empty(); });
    throwIfCancelled(stop);
    if (queue.empty())
        return nullptr;
    BundlePtr bundle = std::move(queue.front());
    queue.pop_front();
    heldBytes -= bytesKeptAlive(bundle.get());
    lock.unlock();
    changed.notify_all();
    return bundle;
}

} // namespace seqtrawl::flow
