#include "io/read/byte_stream.h"

#include <algorithm>
#include <array>
#include <condition_variable>
#include <thread>

namespace seqtrawl {
namespace {

class ReadAheadStream final : public ByteStream {
public:
    explicit ReadAheadStream(std::shared_ptr<ByteStream> source) : source(std::move(source)) {}

    size_t read(std::span<char> bytes) override {
        if (direct > 0) {
            const size_t count = source->read(bytes);
            direct -= int64_t(count);
            return count;
        }
        if (unread.empty())
            unread = takeBlock();
        const size_t count = std::min(unread.size(), bytes.size());
        std::copy_n(unread.data(), count, bytes.data());
        unread = unread.subspan(count);
        return count;
    }

    std::span<char> lend(size_t room) override {
        return direct <= 0 && unread.empty() && room <= kRoomBytes ? takeBlock() : std::span<char>();
    }

private:
    static constexpr size_t kRoomBytes = 64 << 10;
    static constexpr size_t kAheadBytes = 256 << 10;

    void produce(const std::stop_token &stop) {
        std::exception_ptr thrown;
        try {
            for (size_t next = 0;; ++next) {
                if (std::unique_lock lock(mutex);
                    !changed.wait(lock, stop, [&] { return next - released < blocks.size(); }))
                    return;
                std::string &block = blocks[next % blocks.size()];
                block.resize(kRoomBytes + kAheadBytes);
                block.resize(kRoomBytes + source->read(std::span(block).subspan(kRoomBytes)));
                if (block.size() == kRoomBytes)
                    break;
                const std::lock_guard lock(mutex);
                filled = next + 1;
                changed.notify_all();
            }
        } catch (...) {
            thrown = std::current_exception();
        }
        const std::lock_guard lock(mutex);
        failure = thrown;
        ended = true;
        changed.notify_all();
    }

    std::span<char> takeBlock() {
        if (!worker.joinable())
            worker = std::jthread([this](const std::stop_token &stop) { produce(stop); });
        std::unique_lock lock(mutex);
        released = std::max<size_t>(taken, 1) - 1;
        changed.notify_all();
        changed.wait(lock, [this] { return taken < filled || ended; });
        if (taken == filled && failure)
            std::rethrow_exception(failure);
        return taken < filled ? std::span(blocks[taken++ % blocks.size()]).subspan(kRoomBytes) : std::span<char>();
    }

    std::shared_ptr<ByteStream> source;
    int64_t direct = 1 << 20; ///< A small file does not repay a thread.
    std::array<std::string, 6> blocks;
    std::span<char> unread;
    size_t taken = 0;

    std::mutex mutex;
    std::condition_variable_any changed;
    size_t filled = 0;
    size_t released = 0;
    bool ended = false;
    std::exception_ptr failure;
    std::jthread worker; ///< Last, so that it is joined first.
};

} // namespace

std::shared_ptr<ByteStream> readAhead(std::shared_ptr<ByteStream> source) {
    return std::make_shared<ReadAheadStream>(std::move(source));
}

} // namespace seqtrawl
